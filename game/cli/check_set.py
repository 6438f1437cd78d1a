"""`check-set`: check a set file and summarise it."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.engine.games import GAMES
from game.engine.hooked.odds import landing_odds
from game.engine.hooked.sets import HookedSet
from game.engine.lessons.goal import ways_to_meet
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.words import effect_words, fish_words, goal_words
from game.engine.words import counted, label
from game.storage.sets import read_set


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a TOML set of either game")


def run(arguments: argparse.Namespace) -> int:
    found = read_set(arguments.file)
    print(f"{label(found.name, 'unnamed-set')}: a valid set for {GAMES[found.game].title}.\n")
    print(*(_hooked(found) if isinstance(found, HookedSet) else _lessons(found)), sep="\n")
    return 0


def _hooked(found: HookedSet) -> Iterator[str]:
    tiles = counted(sum(fish.count for fish in found.fish), "fish tile")
    yield f"For every two players: {tiles}, {found.bait} bait and {counted(found.lures, 'lure')}."
    yield f"A catch box holds {found.box} fish."
    yield f"Spinner: {' '.join(f'{wedge:+}' for wedge in found.spinner)}\n"
    odds = landing_odds(found.track, found.spinner)
    rows = [("Slot", "Landed without bait", "Fish")]
    for slot in range(1, found.track + 1):
        here = ", ".join(
            f"{fish.count} x {label(fish.name, fish.id)} ({counted(fish.stars, 'star')})"
            for fish in found.fish
            if fish.slot == slot
        )
        rows.append((str(slot), f"{float(odds[slot]):7.2%}", here))
    yield from _table(rows)


def _lessons(found: LessonsSet) -> Iterator[str]:
    yield from _table([("Lake Card", "Fish"), *((c.id, fish_words(c.fish)) for c in found.lake)])
    yield ""
    lessons = [
        (label(lesson.name, lesson.id), " ".join(map(effect_words, lesson.effects)))
        for lesson in found.lessons
    ]
    yield from _table([("Lesson", "Effects"), *lessons])
    yield ""
    cards = [card.fish for card in found.lake]
    goals = [
        (
            label(member.name, member.id),
            goal_words(member.goal),
            counted(len(ways_to_meet(member.goal, cards)), "way"),
        )
        for member in found.family
    ]
    yield from _table([("Family", "Goal", "Ways to meet it"), *goals])


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
