"""What each answer of the system to a request for a lock leads to."""

import errno

import pytest

from game.storage.disk import files


@pytest.mark.parametrize(
    ("number", "requests"),
    [(errno.EAGAIN, 3), (errno.EACCES, 3), (0, 3), (errno.ENOLCK, 1)],
    ids=["held on Linux", "held on Windows", "held under Wine", "a drive without locks"],
)
def test_a_held_lock_is_waited_for_but_a_missing_one_is_not(
    tmp_path, monkeypatch, number, requests
):
    asked = []

    def refuse_twice(descriptor, held):
        asked.append(held)
        if len(asked) < 3:
            raise OSError(number, "refused")

    monkeypatch.setattr(files, "_set_lock", refuse_twice)
    with files.locked(tmp_path / "games.lock"):
        assert asked == [True] * requests
