"""Sets of lake positions as big integers, and effects that run over a whole set at once.

A *pattern* says which Lake Cards are face up, one bit a card. A set of patterns takes 128 bits,
and a set of (boat, pattern) pairs takes seven such lanes. Boats and cards count from 0 here.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import assert_never

from game.engine.lessons.effects import Effect, Either, Flip, Move
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import LessonsRules

PLACES = range(LAKE_SIZE)
PATTERNS = 1 << LAKE_SIZE
LANE = (1 << PATTERNS) - 1
EVERY_BOAT = sum(1 << boat * PATTERNS for boat in PLACES)
"""Multiplying a set of patterns by this copies it into every lane."""

_FACE_DOWN = [sum(1 << p for p in range(PATTERNS) if not p >> card & 1) for card in PLACES]
_SWAPS = [(1 << card, _FACE_DOWN[card] * EVERY_BOAT) for card in PLACES]


def pattern_of(positions: Iterable[int]) -> int:
    """The pattern with these lake positions, counted from 1, face up."""
    return sum(1 << position - 1 for position in positions)


def positions_of(pattern: int) -> tuple[int, ...]:
    return tuple(card + 1 for card in members(pattern))


def lane(bits: int, boat: int) -> int:
    return bits >> boat * PATTERNS & LANE


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def turned(bits: int, cards: int) -> int:
    """The set with these cards turned over in each of its patterns."""
    for width, low in _SWAPS:
        if cards & width:
            bits = (bits & low) << width | bits >> width & low
    return bits


Outcomes = list[list[tuple[int, int]]]
"""By the boat's place: for each choice, where the boat ends and the cards that are turned."""


class MoveBits:
    def __init__(self, rules: LessonsRules, move: Move) -> None:
        self.outcomes: Outcomes = [
            [(end - 1, 0) for end in rules.move_ends(boat + 1, move)] for boat in PLACES
        ]
        lanes: dict[int, int] = {}
        for boat in PLACES:
            for end, _cards in self.outcomes[boat]:
                shift = (end - boat) * PATTERNS
                lanes[shift] = lanes.get(shift, 0) | LANE << boat * PATTERNS
        self._shifts = list(lanes.items())

    def before(self, after: int) -> int:
        """Where some choice of this effect leads into `after`."""
        bits = 0
        for shift, lanes in self._shifts:
            bits |= (after >> shift if shift >= 0 else after << -shift) & lanes
        return bits

    def after(self, before: int) -> int:
        """Where the choices of this effect lead from `before`."""
        bits = 0
        for shift, lanes in self._shifts:
            bits |= (before & lanes) << shift if shift >= 0 else (before & lanes) >> -shift
        return bits


class FlipBits:
    def __init__(self, rules: LessonsRules, flip: Flip) -> None:
        cards = [pattern_of(rules.flip_targets(boat + 1, flip)) for boat in PLACES]
        self.outcomes: Outcomes = [[(boat, cards[boat])] for boat in PLACES]
        self._swaps = [
            (1 << card, sum(low << b * PATTERNS for b in PLACES if cards[b] >> card & 1))
            for card, low in enumerate(_FACE_DOWN)
        ]

    def before(self, after: int) -> int:
        for width, low in self._swaps:
            differing = (after >> width ^ after) & low
            after ^= differing | differing << width
        return after

    after = before
    """A flip undoes itself."""


class EitherBits:
    def __init__(self, rules: LessonsRules, either: Either) -> None:
        self._flips = [FlipBits(rules, flip) for flip in either.flips]
        self.outcomes: Outcomes = [
            [flip.outcomes[boat][0] for flip in self._flips] for boat in PLACES
        ]

    def before(self, after: int) -> int:
        return reduce(or_, [flip.before(after) for flip in self._flips])

    after = before


EffectBits = MoveBits | FlipBits | EitherBits


def compiled(rules: LessonsRules, effect: Effect) -> EffectBits:
    match effect:
        case Move():
            return MoveBits(rules, effect)
        case Flip():
            return FlipBits(rules, effect)
        case Either():
            return EitherBits(rules, effect)
        case _:
            assert_never(effect)
