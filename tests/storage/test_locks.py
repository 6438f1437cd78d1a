"""A lock keeps others out for as long as it is held."""

import pytest

from game.storage.disk import files


def test_a_held_lock_is_given_up_on_in_words_and_is_free_afterwards(home, monkeypatch):
    monkeypatch.setattr(files, "_LOCK_PATIENCE", 0.01)
    path = home / "games.lock"
    with files.locked(path), pytest.raises(TimeoutError, match="another copy"), files.locked(path):
        pass
    with files.locked(path):
        pass
