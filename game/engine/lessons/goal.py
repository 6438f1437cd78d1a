"""Compares face-up Lake Cards with a family member's goal."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from msgspec import Struct


class Tally(Struct, frozen=True):
    species: str
    showing: int
    wanted: int


class GoalReport(Struct, frozen=True):
    """Whether the goal is met, and every reason why not."""

    tallies: tuple[Tally, ...]
    idle: tuple[int, ...]
    """The positions of face-up cards that do not contribute."""
    off_ramp: bool = False

    @property
    def met(self) -> bool:
        exact = all(tally.showing == tally.wanted for tally in self.tallies)
        return exact and not self.idle and not self.off_ramp


def judge(
    goal: Mapping[str, int], face_up: Mapping[int, Sequence[str]], off_ramp: bool = False
) -> GoalReport:
    """`face_up` gives the fish of each face-up card, by position."""
    showing = [species for fish in face_up.values() for species in fish]
    return GoalReport(
        tuple(Tally(species, showing.count(species), n) for species, n in goal.items()),
        tuple(place for place, fish in face_up.items() if not any(map(goal.get, fish))),
        off_ramp,
    )


def ways_to_meet(goal: Mapping[str, int], cards: Sequence[Sequence[str]]) -> list[tuple[int, ...]]:
    """Every choice of face-up cards, as indexes into `cards`, that meets the goal."""
    useful = [i for i, fish in enumerate(cards) if any(map(goal.get, fish))]
    return [
        choice
        for size in range(1, len(useful) + 1)
        for choice in combinations(useful, size)
        if judge(goal, {i: cards[i] for i in choice}).met
    ]
