"""Small pieces of the commands' English."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.engine import Rules
from game.engine.games import GAMES
from game.engine.words import stored_set_name


def counted(count: int, noun: str) -> str:
    """`1 star`, `2 stars`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def heading(rules: Rules[Any]) -> str:
    return f"{GAMES[rules.game].title} ({stored_set_name(rules.set.name)})"


def columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
