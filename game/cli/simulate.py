"""`simulate`: let computer players test a set's balance."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from math import sqrt
from pathlib import Path
from typing import Any

from game.coach.advice import LEVELS, check_level
from game.coach.simulation import STEP_LIMIT, Played, Trial, simulate
from game.engine import Rules, TackleBoxError, make_rules
from game.engine.errors import quoted
from game.engine.games import GAMES, GameSet
from game.engine.hooked.rules import MAX_PLAYERS, MIN_PLAYERS
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import DIFFICULTIES
from game.engine.lessons.words import options_words
from game.engine.schema import nearest
from game.engine.words import counted, label
from game.storage.errors import FileError
from game.storage.sets import house_set, read_set

MAX_GAMES = 10_000_000
_Z = 1.96  # standard errors in a 95% margin


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", metavar="GAME", required=True)
    hooked = games.add_parser("hooked", help="simulate Hooked")
    _add_shared(hooked, "expert,novice", f"{MIN_PLAYERS} to {MAX_PLAYERS}, with commas between")
    hooked.add_argument("--stacks", type=int, choices=(3, 4), default=4, help="default: 4")
    lessons = games.add_parser("lessons", help="simulate Fishing Lessons")
    _add_shared(lessons, "expert", "one")
    lessons.add_argument("--family", metavar="ID", help="whose goal (default: the set's first)")
    lessons.add_argument(
        "--difficulty", choices=DIFFICULTIES, default="medium", help="default: medium"
    )
    lessons.add_argument("--night-fishing", action="store_true", help="replace at most two lessons")
    lessons.add_argument("--boat-ramp", action="store_true", help="start and win at card 1")


def _add_shared(parser: argparse.ArgumentParser, seats: str, how_many: str) -> None:
    parser.add_argument(
        "--seats", default=seats, help=f"{', '.join(LEVELS)}: {how_many} (default: {seats})"
    )
    parser.add_argument("--games", metavar="N", type=int, default=1000, help="default: 1000")
    parser.add_argument("--seed", metavar="S", type=int, default=1, help="default: 1")
    parser.add_argument("--set", metavar="FILE", type=Path, help="default: the house set")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.add_argument(
        "--out", metavar="DIR", type=Path, help="write each record into a new or empty folder"
    )


def run(arguments: argparse.Namespace) -> int:
    games, folder = arguments.games, arguments.out
    if not 1 <= games <= MAX_GAMES:
        raise TackleBoxError(f"--games must be from 1 to {MAX_GAMES:,}")
    seats = tuple(seat.strip().lower() for seat in arguments.seats.split(","))
    for seat in seats:
        check_level(seat)
    trial = Trial(_rules(arguments, len(seats)), seats, arguments.seed, folder is not None)
    if folder:
        _prepare(folder)
    with closing(simulate(trial, games, _cores())) as playing:
        results = _saved(playing, folder, games) if folder else playing
        report = _tally(trial, _with_progress(results, games))
    print(json.dumps(report) if arguments.json else "\n".join(_lines(trial, report)))
    return 0


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows cannot wait for more processes at once


def _game_set(game: str, path: Path | None) -> GameSet:
    if path is None:
        return house_set(game)
    found = read_set(path)
    if found.game != game:
        raise FileError(path, f"is a set for {GAMES[found.game].title}, not {GAMES[game].title}")
    return found


def _rules(arguments: argparse.Namespace, seats: int) -> Rules[Any]:
    game_set = _game_set(arguments.game, arguments.set)
    if not isinstance(game_set, LessonsSet):
        if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
            raise TackleBoxError(f"--seats: Hooked takes {MIN_PLAYERS} to {MAX_PLAYERS} seats")
        return make_rules(game_set, {"players": seats, "stacks": arguments.stacks})
    if seats != 1:
        raise TackleBoxError("--seats: Fishing Lessons takes one seat")
    ids = [member.id for member in game_set.family]
    family = ids[0] if arguments.family is None else arguments.family.strip().lower()
    if family not in ids:
        raise TackleBoxError(f"--family: the set has no {quoted(family)}; {nearest(family, ids)}")
    options = {name: vars(arguments)[name] for name in ("difficulty", "night_fishing", "boat_ramp")}
    return make_rules(game_set, {"family": family, **options})


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise FileError(folder, "is not empty; give --out a new or empty folder")
    except OSError as error:
        raise FileError(folder, f"cannot be used as a folder ({error.strerror})") from None


def _saved(results: Iterable[Played], folder: Path, games: int) -> Iterator[Played]:
    digits = max(4, len(str(games - 1)))
    for number, played in enumerate(results):
        path = folder / f"game-{number:0{digits}}.json"
        try:
            with path.open("xb") as file:
                file.write(played.record or b"")
        except OSError as error:
            raise FileError(path, f"cannot be written ({error.strerror})") from None
        yield played


def _with_progress(results: Iterable[Played], games: int) -> Iterator[Played]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield from results
        return
    line = ""
    try:
        for done, played in enumerate(results, 1):
            if done % max(1, games // 500) == 0:
                line = f"Played {done:,} of {games:,} games"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield played
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)


def _tally(trial: Trial, results: Iterable[Played]) -> dict[str, Any]:
    wins, unfinished = [0.0] * len(trial.seats), 0
    lengths: Counter[int] = Counter()
    for played in results:
        wins = [total + share for total, share in zip(wins, played.shares, strict=True)]
        lengths[played.turns] += 1
        unfinished += not played.finished
    games = lengths.total()
    mean = sum(turns * count for turns, count in lengths.items()) / games
    return {
        "games": games,
        "wins": [round(total, 9) for total in wins],
        "seats": list(trial.seats),
        "margins": [round(_margin(total / games, games), 6) for total in wins],
        "turns": {"mean": round(mean, 2), "min": min(lengths), "max": max(lengths)},
        "unfinished": unfinished,
    }


def _margin(rate: float, games: int) -> float:
    """To the far end of Wilson's 95% interval, which stays honest near 0% and 100%."""
    spread = _Z * sqrt(max(0.0, rate * (1 - rate)) * games + _Z**2 / 4)
    return (spread + _Z**2 * abs(0.5 - rate)) / (games + _Z**2)


def _lines(trial: Trial, report: dict[str, Any]) -> Iterator[str]:
    rules, games, turns = trial.rules, report["games"], report["turns"]
    title = f"{GAMES[rules.game].title} ({label(rules.set.name, 'unnamed-set')})"
    if isinstance(rules, LessonsRules):
        title += f", {label(rules.member.name, rules.member.id)}, {options_words(rules.options)}"
    yield f"{title}: {counted(games, 'game')}, seed {trial.seed}"
    rows = zip(trial.seats, report["wins"], report["margins"], strict=True)
    for number, (seat, wins, margin) in enumerate(rows, 1):
        yield f"Seat {number}  {seat:8}wins {wins / games:6.1%} +/- {margin:.1%}"
    yield "Margins are for 95% confidence."
    yield f"Turns a game: {turns['mean']:.1f} on average, from {turns['min']} to {turns['max']}."
    if report["unfinished"]:
        yield (
            f"{counted(report['unfinished'], 'game')} had not ended after {STEP_LIMIT:,} steps, "
            "and nobody won there. Too few of this set's fish can be landed."
        )
