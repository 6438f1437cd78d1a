"""`anglers.json`."""

import pytest

from game.storage.anglers.roster import Angler
from game.storage.library import Library
from tests.storage.helpers import restarted

ANN, BOB = Angler("ann", "Ann", "maya"), Angler("bob", "../{Bob}", "ben", "red")


def add(library, angler):
    library.anglers.change(lambda roster: roster.put(angler))


def test_two_running_copies_lose_no_angler(library):
    other = Library(library.home)
    add(library, ANN)
    add(other, BOB)
    assert restarted(library).anglers.roster.present == [ANN, BOB]


@pytest.mark.parametrize("damage", [b"", b'{"anglers": 3}', b"\xff\xfe["])
def test_a_damaged_file_is_named_and_set_aside(library, home, damage):
    home.mkdir()
    (home / "anglers.json").write_bytes(damage)
    library = restarted(library)
    assert "anglers.json" in library.notices()[0]
    add(library, ANN)
    assert [path.read_bytes() for path in home.glob("anglers-unreadable-*")] == [damage]
    assert restarted(library).anglers.roster.present == [ANN]


def test_a_newer_file_is_never_overwritten(library, home):
    home.mkdir()
    (home / "anglers.json").write_text(newer := '{"format": 99}')
    add(library, ANN)
    assert "newer version" in library.notices()[0]
    assert library.anglers.roster.present == [ANN]
    assert (home / "anglers.json").read_text() == newer
