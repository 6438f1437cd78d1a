"""Medals and lengths, worked out from the records."""

import shutil
from itertools import count
from pathlib import Path

import pytest

from game.engine import make_rules, new_match
from game.engine.hooked.species import SPECIES, catch_length
from game.storage.anglers.roster import FIRST_GUEST, id_for_name
from game.storage.games import KEEPERS
from game.storage.hooked.log import HookedLog
from game.storage.info import Seat
from game.storage.lessons.daily import DailyLake
from game.storage.sets.shelf import bundled_sets
from tests.engine.helpers import HOOKED, hooked, lessons, play
from tests.storage.helpers import SEATS, finish, hooked_game, lessons_game

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-1" / "folder"


def medals(library, owner):
    page = library.logbook().result().page(owner)
    return {id: summary.id for (_game, id), summary in page.medals.items()}


def test_old_games_earn_medals(library, home):
    shutil.copytree(RELEASED, home)
    pages = library.logbook().result().pages
    assert ("lessons", "first-win") in pages.pop(FIRST_GUEST).medals
    assert pages and all(("hooked", "first-game") in page.medals for page in pages.values())


def test_hookeds_medals_come_with_the_game_that_earns_them(library):
    seats, wanted = [SEATS[0], Seat("Robot", "sam", "expert")], {}
    kept, wins, longest, sets = [], 0, {}, bundled_sets("hooked")
    for seed in range(90):
        match = play(new_match(make_rules(sets[seed % 5].set, HOOKED), seed), seed)
        id, box = library.begin(match, seats).info.id, match.state.anglers[0].box
        ours, theirs = match.rules.scores(match.state)
        kept, wins = [*kept, *box], wins + (ours >= theirs)
        for place, fish in enumerate(box):
            longest[fish] = max(longest.get(fish, 0), catch_length(seed, 1, place, fish))
        for medal, earned in {
            "first-game": True,
            "first-win": wins,
            "photo-finish": ours == theirs + 1,
            "expert": ours > theirs,
            "wins": wins >= 10,
            "hundred": len(kept) >= 100,
            "giant": max(longest.values(), default=0) >= 200,
            "traveller": len({SPECIES[fish].water for fish in kept}) == 5,
            "page": any({fish.id for fish in each.set.fish} <= set(kept) for each in sets),
            "album": set(kept) == set(SPECIES),
        }.items():
            if earned:
                wanted.setdefault(medal, id)
    owner = id_for_name(SEATS[0].name)
    assert medals(library, owner) == wanted and len(wanted) == 10
    albums = [
        own.album for own in library.logbook().result().page(owner).of(HookedLog).sets.values()
    ]
    assert {id: fish.longest for album in albums for id, fish in album.items()} == longest


def test_a_medal_goes_with_its_game(library):
    game, owner = hooked_game(library), id_for_name(SEATS[0].name)
    assert medals(library, owner)["first-game"] == game.info.id
    library.delete(game.info.id)
    assert medals(library, owner) == {}


@pytest.mark.parametrize("helped", [False, True])
def test_the_challenges_need_a_win_with_no_help(library, helped):
    options = {"difficulty": "hard", "night_fishing": True, "boat_ramp": True}
    tries = (play(lessons(seed, **options), seed) for seed in range(100_000))
    match = next(match for match in tries if match.state.result == "won")
    match.assisted = helped
    library.begin(match)
    unaided = set() if helped else {"night", "ramp", "hard", "hardest"}
    assert set(medals(library, FIRST_GUEST)) == {"first-win", *unaided}


def test_a_week_of_daily_lakes(library):
    for day in range(1, 8):
        assert "week" not in medals(library, FIRST_GUEST)
        lessons_game(library, "won", day, way=DailyLake(f"2030-03-0{day}"))
    finish(library, library.begin(lessons(lake_number=8), way=DailyLake("2030-03-08")), "lost")
    assert "week" in medals(library, FIRST_GUEST)


def test_the_running_logbook_keeps_up_without_being_built_again(library):
    def earned(survey):
        pages = survey.result().pages.items()
        return {id: (len(page.credits), set(page.medals)) for id, page in pages}

    first = hooked_game(library)
    (running := library.running_logbook()).result()
    for seed in range(2, 6):
        hooked_game(library, seed, [SEATS[0], Seat("Newcomer", "sam")])
        lessons_game(library, "won", seed)
    assert library.running_logbook() is running and running.pace.progress == pytest.approx(1)
    assert earned(running) == earned(library.logbook())
    library.delete(first.info.id)
    assert earned(library.running_logbook()) == earned(library.logbook()) != earned(running)


def test_progress_is_the_longest_streak_in_whatever_order_the_days_were_won(library):
    [week] = [medal for medal in KEEPERS["lessons"].medals() if medal.id == "week"]
    for day, longest in ((1, 1), (3, 1), (4, 2), (2, 4), (9, 4)):
        lessons_game(library, "won", day, way=DailyLake(f"2030-03-0{day}"))
        assert week.progress(library.logbook().result().page(FIRST_GUEST)) == (longest, 7)


def test_a_whisker_is_the_lead_over_the_runner_up(library):
    def scores(match):
        return match.rules.scores(match.state)

    games = (play(hooked(seed, {"box": 2}, players=3), seed) for seed in count())
    close = next(each for each in games if scores(each)[0] - 1 == scores(each)[1] > scores(each)[2])
    library.begin(close, [*SEATS, Seat("Nana", "nana")])
    assert "photo-finish" in medals(library, id_for_name(SEATS[0].name))
