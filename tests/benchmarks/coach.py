"""Measures Hooked's coach and the Daily lakes, and fails if it misses a target.

python -m tests.benchmarks.coach [PART ...]
"""

import argparse
import os
import sys
from datetime import date, timedelta
from math import sqrt
from time import perf_counter

from game.coach.advice import advise
from game.coach.hooked.odds import choice_odds
from game.coach.lessons.daily import daily_match
from game.coach.lessons.hints import hint
from game.coach.simulation import Trial, simulate
from game.storage.sets import house_set
from tests.coach.helpers import decisions, hooked_rules, random_game

SEED = 2027
LESSONS = house_set("lessons")


def win_rate(name, rules, seats, games):
    """The first seat's share of the wins."""
    start = perf_counter()
    results = simulate(Trial(rules, seats, SEED), games, os.cpu_count())
    rate = sum(played.shares[0] for played in results) / games
    margin, seconds = 1.96 * sqrt(rate * (1 - rate) / games), perf_counter() - start
    print(f"{name}: {rate:.2%} +/- {margin:.2%} of {games:,} games, in {seconds:.0f} s", flush=True)
    return rate


def timed(name, function, cases):
    """The results, the 95th percentile of the times and the longest."""
    results, times = [], []
    for arguments in cases:
        start = perf_counter()
        results.append(function(*arguments))
        times.append(perf_counter() - start)
    times.sort()
    median, high, worst = (times[(len(times) - 1) * rank // 100] for rank in (50, 95, 100))
    print(
        f"{name}: {len(times):,} calls, median {median * 1000:.2f} ms, "
        f"95% within {high * 1000:.2f} ms, longest {worst * 1000:.1f} ms",
        flush=True,
    )
    return results, high, worst


def hooked():
    return win_rate("expert, novice", hooked_rules(), ("expert", "novice"), 20_000) >= 0.555


def tables():
    for seats in [("regular", "novice"), ("expert", "regular")]:
        win_rate(", ".join(seats), hooked_rules(), seats, 20_000)
    above_par = []
    for players in (3, 4, 5, 6):
        rules, seats = hooked_rules(players=players), ("expert",) + ("novice",) * (players - 1)
        above_par.append(
            win_rate(f"expert, {players - 1} novices", rules, seats, 3000) > 1 / players
        )
    return all(above_par)


def odds():
    rules = hooked_rules()
    cases = [(rules, state) for n in range(20) for state in decisions(random_game(rules, n))]
    timed("Hooked odds", choice_odds, cases)
    return timed("Hooked advice", advise, cases)[2] <= 2


def daily():
    days = [(LESSONS, date(2027, 1, 1) + timedelta(n)) for n in range(730)]
    games, *_ = timed("Daily lake", daily_match, days)
    for match in games:
        match.settle()
        while not match.is_over:
            match.play(hint(match.rules, match.state).step)
    won = sum(match.state.result == "won" for match in games)
    print(f"Daily lakes won by following the hints: {won} of {len(games)}")
    return won >= 0.98 * len(games)


def main(*parts):
    parts = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description="Measure the coach's strength and speed.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)}")
    names = parser.parse_args().parts or parts
    if unknown := [name for name in names if name not in parts]:
        parser.error(f"there is no part {unknown[0]}")
    missed = [name for name in names if not parts[name]()]
    return f"Missed the target: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main(odds, daily, hooked, tables))
