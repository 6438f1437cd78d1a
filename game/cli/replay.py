"""`replay`: tell a record in plain words, or print its trace."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from game.engine import describe, trace_line
from game.engine.games import GAMES
from game.engine.hooked.rules import HookedRules
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.words import goal_words, options_words
from game.engine.words import label, listed
from game.storage.records import SavedGame, read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a record of either game")
    parser.add_argument(
        "--trace",
        action="store_true",
        help="print the legal steps and the state as JSON, at the start and after each step",
    )


def run(arguments: argparse.Namespace) -> int:
    game = read_record(arguments.file)
    match = game.match
    trace = (json.dumps(trace_line(match.rules, state)) for state in match.states)
    for line in trace if arguments.trace else _story(game):
        print(line)
    return 0


def _story(game: SavedGame) -> Iterator[str]:
    match, rules = game.match, game.match.rules
    names = [label(seat.name) or f"Player {n}" for n, seat in enumerate(game.info.seats, 1)]
    yield f"{GAMES[rules.game].title} ({label(rules.set.name, 'unnamed-set')})"
    if isinstance(rules, HookedRules):
        names = names or [f"Player {n}" for n in range(1, rules.options.players + 1)]
        yield f"{listed(names)} play with {rules.options.stacks} stacks."
    elif isinstance(rules, LessonsRules):
        who, goal = label(rules.member.name, rules.member.id), goal_words(rules.member.goal)
        yield f"{who} wants {goal}. {options_words(rules.options)}."
    yield ""
    for index in range(len(match.steps)):
        yield from filter(None, (describe(rules, moment, names) for moment in match.moments(index)))
    if not match.is_over:
        yield "The puzzle is not solved." if game.info.result else "The game is not finished."
