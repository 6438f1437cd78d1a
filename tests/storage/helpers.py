"""Games with a known ending, and ways to look at a user folder afresh."""

import json
from functools import cache
from itertools import count

from game.engine import Match
from game.storage.anglers.roster import FIRST_GUEST
from game.storage.hooked.cup import Cup, Series
from game.storage.hooked.log import HookedLog
from game.storage.info import Seat
from game.storage.lessons.log import LessonsLog, SetChart, Tally
from game.storage.library import Library
from game.storage.logbook.summary import set_key
from game.storage.sets import house_set
from tests.engine.helpers import LESSONS, hooked, lessons, play, trip

SEATS = (Seat("Łucja", "maya"), Seat("Ben", "ben"))
ZOE = tuple(LESSONS.values())


@cache
def _line(lake_number, result):
    dealt = lessons(lake_number=lake_number)
    tries = (play(Match(dealt.rules, dealt.dealer), seed) for seed in count())
    return next(match.steps for match in tries if match.state.result == result)


def finish(library, game, result):
    """Play a game of Fishing Lessons from its deal to the wanted result, and save it."""
    for step in _line(game.match.dealer.lake_number, result)[len(game.match.steps) :]:
        game.match.apply(step)
    library.save(game)
    return game


def end_puzzle(match, won):
    """Play a puzzle's turn in a way that wins, or in one that does not."""

    def ending(seed):
        return play(
            Match(match.rules, match.dealer, match.steps, floor=match.floor, stop=match.stop), seed
        )

    line = next(end for end in map(ending, count()) if (end.state.result == "won") == won)
    for step in line.steps[len(match.steps) :]:
        match.apply(step)


def lessons_game(library, result, lake_number=1, **how):
    return finish(library, library.begin(lessons(lake_number=lake_number), **how), result)


def hooked_game(library, seed=1, seats=SEATS, box=5):
    game = library.begin(hooked(seed, {"box": box}), seats)
    play(game.match)
    library.save(game)
    return game


def trip_game(library, seed=1, seats=SEATS[:1], helped=False, **options):
    game = library.begin(trip(seed, players=len(seats), **{"days": 3} | options), seats)
    play(game.match).assisted = helped
    library.save(game)
    return game


def advance(library, game, decisions=1, seed=0):
    play(game.match, seed, decisions)
    library.save(game)
    library.flush()
    return game


def finished_cup(library, seats=SEATS):
    """Returns its last game."""
    game = library.begin(hooked(1, {"box": 2}), seats, Cup(Series(("lake", "pond"))))
    return advance(library, library.sequel(advance(library, game, 10_000)), 10_000)


def restarted(library):
    library.close()
    return Library(library.home)


def stored(library, match, seats=()):
    """A game that is on disk before any decision, as release 1.0 wrote it."""
    library.store(game := library.begin(match, seats))
    return game


def guests_log(logbook, kind=LessonsLog):
    return logbook.page(FIRST_GUEST).of(kind)


def hooked_logs(logbook, kind=HookedLog):
    """By name."""
    return {each.name: logbook.page(each.id).of(kind) for each in logbook.roster.present}


def house_chart(logbook):
    return guests_log(logbook).charts.get(set_key(house_set("lessons")), SetChart("")).chart


def zoe_tally(library):
    """Clean wins, assisted wins and losses, as a newly started copy counts them."""
    tally = house_chart(restarted(library).logbook().result()).get(ZOE, Tally())
    return tally.clean, tally.assisted, tally.losses


def write_bare(path, match):
    path.write_text(json.dumps(match.record()), encoding="utf-8")
    return path


def game_file(library, game):
    return library.home / "games" / f"{game.info.id}.json"
