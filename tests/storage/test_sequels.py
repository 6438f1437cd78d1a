"""A Cup's next game is worked out from the last, so no kill or rollback loses or doubles it."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.storage.hooked.cup import Cup, Series
from game.storage.importing import import_file
from game.storage.library import Library
from tests.storage.helpers import SEATS, advance, game_file, hooked, hooked_game, restarted

CUT_SHORT = Path(__file__).parent.parent / "fixtures" / "faults" / "cup-cut-short"
WHOLE = 10_000


def first_game(library, decisions=WHOLE):
    cup = Cup(Series(("lake", "ice", "pond")))
    return advance(library, library.begin(hooked(1, {"box": 2}), SEATS, cup), decisions)


def waiting(library):
    return [(each.water, each.steps) for each in library.to_continue()]


def test_a_cup_that_release_1_1_cut_short_continues(tmp_path):
    library = Library(shutil.copytree(CUT_SHORT, tmp_path / "home"))
    [summary] = library.to_continue()
    game = library.load(summary.id)
    assert (summary.water, [seat.name for seat in game.info.seats]) == ("ice", ["Ben", "Maya"])
    assert game.way.series.earlier == ((11, 24),) and not game.info.assisted
    advance(library, game)
    assert [each.id for each in restarted(library).to_continue()] == [summary.id]


@pytest.mark.parametrize("cache", ["kept", "deleted"])
def test_the_last_move_is_the_only_write_that_a_cup_needs(library, cache):
    for seed in range(25):
        hooked_game(library, seed + 2, box=1)
    first_game(library)
    assert len(list((library.home / "games").iterdir())) == 26
    if cache == "deleted":
        shutil.rmtree(library.home / "index")
        library.logbook().result()
    assert waiting(restarted(library)) == [("ice", 0)]


def test_a_rollback_leaves_one_next_game_with_its_moves(library):
    game = first_game(library, decisions=2)
    earlier = game_file(library, game).read_bytes()
    second = advance(library, library.sequel(advance(library, game, WHOLE)), 3)
    game_file(library, game).write_bytes(earlier)
    again = advance(library, library.load(game.info.id), WHOLE, seed=5)
    assert library.sequel(again).match.steps == second.match.steps
    assert waiting(library) == [("ice", len(second.match.steps))]


@pytest.mark.parametrize("decisions", [0, 1])
def test_an_abandoned_cup_stays_abandoned(library, decisions):
    game = first_game(library)
    if decisions:
        advance(library, library.sequel(game), decisions)
    library.abandon(library.to_continue()[0].id)
    library = restarted(library)
    assert len(library.logbook().result().games) == 1
    assert waiting(library) == [] and library.sequel(game) is None


def test_deleting_a_game_from_the_logbook_keeps_the_rest_of_its_cup(library):
    library.delete(first_game(library).info.id)
    assert waiting(restarted(library)) == [("ice", 0)]


def test_a_next_game_that_release_1_1_wrote_is_not_made_again(library):
    game = first_game(library)
    sequel = library.sequel(game)
    written = library.begin(sequel.match, sequel.info.seats, sequel.way)
    assert [each.id for each in restarted(library).to_continue()] == [written.info.id]


def test_a_friends_cup_stays_the_friends_in_its_next_game(library, tmp_path):
    with closing(Library(tmp_path / "friend")) as friend:
        theirs = import_file(library, friend.export(first_game(friend, decisions=2).info.id))
    advance(library, library.sequel(advance(library, theirs, WHOLE)), WHOLE)
    logbook = library.logbook().result()
    assert len(logbook.games) == 2 and logbook.pages == {}
