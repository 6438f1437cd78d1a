"""`anglers.json`."""

import pytest
from msgspec.structs import replace

from game.storage.anglers.roster import Angler
from game.storage.info import Seat
from game.storage.library import Library
from tests.storage.helpers import lessons_game, restarted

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


def test_a_stale_copy_changes_only_its_own_fields(library):
    add(library, ANN)
    stale = Library(library.home)
    add(library, replace(ANN, name="Anna", head_start=2, auto_spin=False))
    add(stale, replace(ANN, portrait="mei"))
    both = replace(ANN, name="Anna", head_start=2, auto_spin=False, portrait="mei")
    assert stale.anglers.roster.present == [both]
    assert library.notices() == [] and library.anglers.roster.present == [both]


@pytest.mark.parametrize(
    "change",
    [
        lambda roster: roster.removing("ann"),
        lambda roster: roster.merge("ann", "bob"),
        lambda roster: roster.put(replace(ANN, name="Anna")),
    ],
)
def test_a_stale_copy_that_adds_the_same_angler_undoes_nothing(library, change):
    stale = Library(library.home)
    add(library, ANN)
    add(library, BOB)
    library.anglers.change(change)
    add(stale, ANN)
    assert Library(library.home).anglers.roster == library.anglers.roster


def as_guest(library, lake):
    lessons_game(
        library, "lost", lake, seats=[Seat("", "guest", angler=library.anglers.roster.guest)]
    )


def claim_for(library, id):
    guests = library.logbook().result().guests
    library.anglers.change(lambda roster: roster.claim(guests, id))


def results(library):
    """By the name on each page that the logbook shows."""
    library.adopt(logbook := library.logbook().result())
    roster = library.anglers.roster
    shown = {roster.guest: "Guest"} | {each.id: each.name for each in roster.present}
    return {
        name: len(logbook.pages[id].credits) for id, name in shown.items() if id in logbook.pages
    }


@pytest.mark.parametrize("fault", ["damaged", "missing", "older"])
@pytest.mark.parametrize(
    ("ann_plays", "found"), [(True, {"Ann": 2, "Guest": 1}), (False, {"Guest": 2})]
)
def test_every_result_is_on_a_page_when_a_claim_is_lost(library, home, fault, ann_plays, found):
    add(library, BOB)
    older = (file := home / "anglers.json").read_bytes()
    as_guest(library, 1)
    add(library, ANN)
    claim_for(library, "ann")
    as_guest(library, 2)
    if ann_plays:
        lessons_game(library, "lost", 3, seats=[ANN.seat()])
    library.close()
    file.unlink()
    if fault != "missing":
        file.write_bytes(older if fault == "older" else older[:20])
    library = Library(home)
    assert results(library) == found
    add(library, replace(BOB, name="Bob"))
    claim_for(library, "bob")
    expected = {name.replace("Guest", "Bob"): count for name, count in found.items()}
    assert results(restarted(library)) == expected


def test_games_follow_their_angler_through_two_merges(library):
    for angler in (ANN, BOB, replace(ANN, id="cy", name="Cy")):
        add(library, angler)
    game = lessons_game(library, "won", seats=[ANN.seat()])
    library.anglers.change(lambda roster: roster.merge("ann", "bob").merge("bob", "cy"))
    pages = library.logbook().result().pages
    assert list(pages) == ["cy"]
    assert [credit.summary.id for credit in pages["cy"].credits] == [game.info.id]
