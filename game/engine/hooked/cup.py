"""The Cup, which is our own: points over several games."""

from collections.abc import Sequence
from typing import NamedTuple

LENGTHS = (3, 5)

Scores = Sequence[int]
"""Of one game, by player."""


class CupStanding(NamedTuple):
    points: int
    score: int
    """The sum of the games' scores, which breaks a tie."""


def points(scores: Scores) -> list[int]:
    """One for playing, and one for each rival who did not score more."""
    return [sum(other <= score for other in scores) for score in scores]


def standings(games: Sequence[Scores]) -> list[CupStanding]:
    earned = zip(*map(points, games), strict=True)
    scored = zip(*games, strict=True)
    return [CupStanding(sum(a), sum(b)) for a, b in zip(earned, scored, strict=True)]


def champions(games: Sequence[Scores]) -> list[int]:
    """Counted from 1."""
    table = standings(games)
    return [player for player, standing in enumerate(table, 1) if standing == max(table)]
