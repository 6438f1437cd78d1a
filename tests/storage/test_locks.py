"""A lock keeps others out for as long as it is held."""

import errno
import os

import pytest

from game.storage.disk import files
from tests.storage.helpers import hooked_game, restarted


def test_a_held_lock_is_given_up_on_in_words_and_is_free_afterwards(home, monkeypatch):
    monkeypatch.setattr(files, "_LOCK_PATIENCE", 0.01)
    path = home / "games.lock"
    with files.locked(path), pytest.raises(TimeoutError, match="another copy"), files.locked(path):
        pass
    with files.locked(path):
        pass


@pytest.mark.parametrize("answer", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_drive_without_locks_is_still_saved_to(library, monkeypatch, answer):
    def refuse(*_arguments):
        raise OSError(answer, os.strerror(answer))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    game = hooked_game(library)
    assert restarted(library).load(game.info.id).match.steps == game.match.steps
    assert library.notices() == []
