"""Measures Fishing Lessons on every built-in water, and fails if it misses a target.

python -m tests.benchmarks.lessons [PART ...]
"""

import os
import sys
from contextlib import closing
from functools import partial
from itertools import product
from multiprocessing import Pool

from game.coach.advice import choose
from game.coach.lessons.chances import winning_chance
from game.coach.lessons.deals import Deal
from game.coach.lessons.hints import hint
from game.coach.lessons.par import ShortRow
from game.coach.lessons.puzzles.finding import puzzle
from game.coach.lessons.review import review_turn
from game.coach.simulation import Trial, play_game
from game.coach.worker import Thinker
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.season import STOPS, WATERS
from game.engine.lessons.state import DIFFICULTIES
from game.storage.sets.shelf import bundled_sets
from tests.benchmarks.coach import SEED, main, timed, win_rate
from tests.coach.helpers import decisions, lessons_rules, random_game

SETS = dict(zip(WATERS, (choice.set for choice in bundled_sets("lessons")), strict=True))
REGULAR_AT_MOST = {"home": 1, "river": 0.55, "lagoon": 0.35, "fjord": 0.2}
PAR_GAMES = 400


def waters():
    met = []
    for water, game_set in SETS.items():
        hardest = lessons_rules(game_set, "hard", game_set.family[-1].id, night=True, ramp=True)
        easiest = lessons_rules(game_set, "easy")
        met += [
            win_rate(f"{water}, hardest, regular", hardest, ("regular",), 1000)
            <= REGULAR_AT_MOST[water],
            win_rate(f"{water}, hardest, expert", hardest, ("expert",), 1000) >= 0.95,
            win_rate(f"{water}, easiest, regular", easiest, ("regular",), 1000) >= 0.9,
        ]
    return all(met)


def _review(match):
    deal = Deal(match.dealer.lake, match.dealer.deck)
    starts = [n for n, step in enumerate(match.steps) if step.verb in ("insert", "replace")]
    return [review_turn(match.rules, match.steps, start, deal) for start in starts]


def hints():
    """Every setting, in the expert's games and in random ones, where more cards stay hidden."""
    met = []
    for water, game_set in SETS.items():
        family, games = [member.id for member in game_set.family], []
        for number, options in enumerate(
            product(DIFFICULTIES, family, (False, True), (False, True))
        ):
            rules = lessons_rules(game_set, *options)
            games += [
                play_game(Trial(rules, ("expert",), SEED), number),
                random_game(rules, number),
            ]
        cases = [(match.rules, state) for match in games for state in decisions(match)]
        with closing(Thinker()) as thinker:
            ask = partial(lambda thinker, *case: thinker.submit(hint, *case).result(), thinker)
            _, high, worst = timed(f"{water}, a hint through the worker", ask, cases)
        timed(f"{water}, a hint's chance", winning_chance, cases[::20])
        timed(f"{water}, a review", _review, [(match,) for match in games[::15]])
        met.append(high <= 0.1 and worst <= 2)
    return all(met)


def puzzles():
    cases = {water: [(game_set, n) for n in range(1, 361)] for water, game_set in SETS.items()}
    found = [timed(f"{water}, a puzzle", puzzle, cases[water])[0] for water in SETS]
    return all(map(all, found))


def _efforts(rules):
    games = (play_game(Trial(rules, ("expert",), SEED), number) for number in range(PAR_GAMES))
    return [rules.effort(game.state) for game in games if game.state.result == "won"]


def _par(stop):
    """The least effort with which the expert wins three games in four."""
    rules = LessonsRules(SETS[stop.water], stop.options)
    free = [] if stop.difficulty == "hard" else _efforts(rules)
    for par in range(1, TURNS + 1):
        efforts = free or _efforts(ShortRow(rules, par))
        if (share := sum(effort <= par for effort in efforts) / PAR_GAMES) >= 0.75:
            break
    return par, share


def pars():
    with Pool(os.cpu_count()) as pool:
        found = pool.map(_par, STOPS.values(), 1)
    for stop, (par, share) in zip(STOPS.values(), found, strict=True):
        print(f"{stop.id}: par {par}, made in {share:.0%}; the season has {stop.par}", flush=True)
    return [par for par, _share in found] == [stop.par for stop in STOPS.values()]


def derby():
    rules = lessons_rules(players=2)
    met = [
        win_rate("Derby: expert, regular", rules, ("expert", "regular"), 2000) >= 0.56,
        win_rate("Derby: expert, novice", rules, ("expert", "novice"), 2000) >= 0.9,
        win_rate("Derby: regular, novice", rules, ("regular", "novice"), 2000) > 0.5,
    ]
    novices = [play_game(Trial(rules, ("novice",) * 2, SEED), number) for number in range(200)]
    print(f"A novice's catches a game: {sum(game.state.catches for game in novices) / 400:.1f}")
    for water, game_set in SETS.items():
        cases = []
        for number, (level, players, ramp) in enumerate(
            product(("easy", "medium"), (2, 3, 4), (False, True, False, True))
        ):
            table = lessons_rules(game_set, level, ramp=ramp, players=players)
            game = play_game(Trial(table, ("expert",) * players, SEED), number)
            cases += [(table, state, "expert") for state in decisions(game)]
        met.append(timed(f"{water}, an expert's decision in the Derby", choose, cases)[1] <= 0.3)
    return all(met)


if __name__ == "__main__":
    sys.exit(main(waters, hints, puzzles, pars, derby))
