"""The family's results, worked out from the records."""

from collections import Counter

from msgspec.structs import replace

from game.engine.hooked.species import catch_length
from game.storage.anglers.roster import id_for_name
from game.storage.hooked.cup import Cup, Series
from game.storage.hooked.honours import finished_cups, record_holders
from game.storage.hooked.log import HookedLog
from game.storage.info import Seat
from game.storage.logbook.pace import Pace
from game.storage.logbook.pages import Logbook
from game.storage.logbook.rivals import rivalries
from tests.engine.helpers import hooked
from tests.storage.helpers import SEATS, advance, finished_cup, hooked_game

OWNERS = [id_for_name(seat.name) for seat in SEATS]


def test_head_to_head_and_record_fish_agree_with_the_games(library):
    ahead, lengths = Counter(), {}
    hooked_game(library, 0, box=2)  # So that one game below is a second try, which adds nothing.
    for seed in range(20):
        match = hooked_game(library, seed, box=2).match
        scores = match.rules.scores(match.state)
        if scores[0] != scores[1]:
            ahead[OWNERS[scores.index(max(scores))]] += 1
        for n, angler in enumerate(match.state.anglers):
            for place, fish in enumerate(angler.box):
                length = catch_length(seed, n + 1, place, fish)
                lengths.setdefault(fish, {}).setdefault(length, set()).add(OWNERS[n])
    pages = library.logbook().result().pages
    [(owners, counts)] = rivalries(pages)
    assert dict(zip(owners, counts, strict=True)) == ahead and counts[0] >= counts[1]
    records = record_holders({id: page.of(HookedLog) for id, page in pages.items()})
    assert {fish: set(ids) for fish, ids in records.items()} == {
        fish: by_length[max(by_length)] for fish, by_length in lengths.items()
    }


def test_a_game_that_all_win_or_lose_together_makes_no_rivals(library):
    hooked_game(library)
    logbook = library.logbook().result()
    [game] = logbook.games
    assert rivalries(logbook.pages)
    for winners in ((), (1, 2)):
        together = replace(game, result=replace(game.result, winners=winners))
        assert not rivalries(Logbook([together], logbook.roster, {"hooked": []}, Pace()).pages)


def test_a_cup_is_listed_once_even_if_a_computer_wins_it(library):
    last = finished_cup(library, [SEATS[0], Seat("Robot", "sam", "expert")])
    [(game, champions)] = finished_cups(library.logbook().result().games)
    assert game.id == last.info.id and [game.seats[n - 1].name for n in champions] == ["Robot"]


def test_the_rivals_with_the_most_games_come_first(library):
    nana = Seat("Nana", "nana")
    hooked_game(library, 1)
    for seed in range(2, 6):
        hooked_game(library, seed, [SEATS[0], nana])
    most, fewest = rivalries(library.logbook().result().pages)
    assert {*most.owners} == {OWNERS[0], id_for_name(nana.name)} and {*fewest.owners} == {*OWNERS}


def test_a_cup_is_won_over_all_its_games(library):
    last = Cup(Series(("lake", "pond", "ice"), earlier=((9, 1), (9, 1))))
    game = library.begin(hooked(1, {"box": 2}), SEATS, last)
    first, second = advance(library, game, 10_000).info.result.scores
    [cup] = finished_cups(library.logbook().result().games)
    assert first < second and cup.champions == [1]
