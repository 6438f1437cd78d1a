"""Measures clear water and the Trip, and fails if a target is missed. It uses one core.

python -m tests.benchmarks.trip [PART ...]

`fit` has no target and runs only when named. It prints the table in coach/hooked/trip/marks.py.
"""

import argparse
import sys
from collections import Counter
from itertools import product
from statistics import mean, median

from game.coach.advice import advise
from game.coach.hooked.trip import marks
from game.coach.simulation import Trial, play_game, simulate
from game.engine.hooked import limits
from game.engine.hooked.species import LAKE, water_of
from game.engine.hooked.trip.rules import daylight_for
from game.engine.limits import LEVELS
from game.storage.sets.shelf import bundled_sets
from tests.benchmarks.coach import timed
from tests.coach.helpers import changed_set, decisions, fish, hooked_rules, random_game, trip_rules

FIT_SEED, SEED = 1, 2027
TRIPS = {"novice": 400, "regular": 300, "expert": 200}
SETS = {water_of(choice.set): choice.set for choice in bundled_sets("hooked")}


def trips(rules, level, seed):
    trial = Trial(rules, (level,) * rules.players, seed)
    return (play_game(trial, number) for number in range(TRIPS[level]))


def fit():
    shares = marks.BRONZE, marks.SILVER, marks.GOLD
    for water, days in product(SETS, limits.TRIP_LENGTHS):
        ends = []
        for crew in limits.CREW:
            rules = trip_rules(SETS[water], crew, days, daylight_for(crew, days))
            stars = ([m.state.crew.stars for m in trips(rules, each, FIT_SEED)] for each in LEVELS)
            ends.append(tuple(map(marks.percentile, stars, shares)))
        print(f'    ("{water}", {days}): {tuple(ends)},', flush=True)
    return True


def _check(water, days, crew, offered, taken):
    """Plays one kind of Trip at each level, on other seeds than its marks were fitted to."""
    trip = marks.trip_options(SETS[water], crew, days, water)
    rules, stars, turns = trip_rules(SETS[water], crew, days, trip.daylight), {}, []
    for level in LEVELS:
        stars[level] = []
        for match in trips(rules, level, SEED):
            stars[level].append(match.state.crew.stars)
            if level == "regular":
                turns.append(rules.turns(match.states) / crew)
            if level == "expert":
                offered.update(step.id for step in match.steps if step.verb == "offer")
                taken.update(match.state.crew.tackle)
    bronze, lucky, silver, gold = (
        mean(total >= trip.marks[mark] for total in stars[level])
        for level, mark in [("novice", 0), ("novice", 2), ("regular", 1), ("expert", 2)]
    )
    print(
        f"{water}, {days} days, crew of {crew}: marks {trip.marks}; novice bronze {bronze:.0%}, "
        f"gold {lucky:.1%}; regular silver {silver:.0%}, {mean(turns):.1f} turns each; "
        f"expert gold {gold:.0%}, median {median(stars['expert']):.0f}",
        flush=True,
    )
    is_strong = (water, days) != (LAKE, 5) or median(stars["expert"]) >= 145
    return (
        is_strong
        and bronze >= 0.85
        and lucky < 0.05
        and 0.4 <= silver <= 0.6
        and 0.3 <= gold <= 0.5
    )


def alone():
    offered, taken = Counter(), Counter()
    met = [_check(water, days, 1, offered, taken) for water, days in product(SETS, (3, 5))]
    for piece in sorted(offered, key=lambda piece: -taken[piece] / offered[piece]):
        print(f"{piece}: taken {taken[piece] / offered[piece]:.0%} of {offered[piece]:,} offers")
    return all(met)


def crews():
    """A crew of four for three days lies furthest from the two that were measured."""
    met = [_check(water, 3, 4, Counter(), Counter()) for water in SETS]
    return all(met)


def clear():
    rules, games = hooked_rules(clear_water=True), 1000
    results = simulate(Trial(rules, ("expert", "novice"), SEED), games)
    rate = mean(played.shares[0] for played in results)
    print(f"Clear water, expert against novice: {rate:.1%} of {games:,} games")
    return rate >= 0.8


def estimates():
    cases = [(SETS[water], days, 16) for water, days in product(SETS, limits.TRIP_LENGTHS)]
    found, _, worst = timed("An estimate of marks", marks.estimated_marks, cases)
    for (game_set, days, _), estimate in zip(cases, found, strict=True):
        measured = marks.trip_options(game_set, 1, days, water_of(game_set)).marks
        print(f"{water_of(game_set)}, {days} days: estimated {estimate}, measured {measured}")
    return worst <= 2


def speed():
    largest = changed_set(
        "hooked",
        track=12,
        spinner=[1, -1, 2, -2, 3, -3, 4, -4] * 2,
        fish=[fish(f"fish-{n}", n % 12 + 1, n % 21, 2) for n in range(40)],
    )
    met = []
    for name, game_set, light in [("house set", SETS[LAKE], 16), ("largest set", largest, 40)]:
        rules = trip_rules(game_set, daylight=light)
        cases = [(rules, state) for n in range(10) for state in decisions(random_game(rules, n))]
        met.append(timed(f"The expert's advice, {name}", advise, cases)[2] <= 0.5)
    return all(met)


CHECKS = {part.__name__: part for part in (alone, crews, clear, estimates, speed)}

if __name__ == "__main__":
    parser, parts = argparse.ArgumentParser(description=__doc__), CHECKS | {"fit": fit}
    parser.add_argument("parts", metavar="PART", nargs="*", help=", ".join(parts))
    missed = [name for name in parser.parse_args().parts or CHECKS if not parts[name]()]
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
