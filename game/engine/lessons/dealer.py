"""Deals of Fishing Lessons, and the lake numbers that name them.

A deal is an order of the seven Lake Cards and an order of the eight lessons. Each of the
7! × 8! deals has exactly one number. Players share those numbers, so the mapping never changes.
In the Derby that order of lessons is the first player's, and the number also decides the others'.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations, product, takewhile
from math import factorial

from game.engine.dealer import roll
from game.engine.errors import RecordError
from game.engine.lessons.goal import FamilyMember, spacing
from game.engine.lessons.limits import LAKE_SIZE, LESSON_COUNT
from game.engine.lessons.rules import HAND_SIZE, LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.limits import Limit
from game.engine.schema import check_range
from game.engine.steps import Step

_LAKES, _DECKS = factorial(LAKE_SIZE), factorial(LESSON_COUNT)
LAKE_NUMBERS = _LAKES * _DECKS
"""Lake numbers run from 1 to this."""
_TRIES = 1000
"""At least one deal in 35 allows any one goal."""


def fresh_lake_number(rules: LessonsRules, seed: int) -> int:
    """The seed's first deal in which the goal can be met.

    In the Derby that is every goal, or if they exclude each other, the most from the first on.
    """
    best, most = 0, -1
    for attempt in range(_TRIES):
        number = roll(seed, "lake", attempt, LAKE_NUMBERS) + 1
        if (possible := possible_goals(rules, number)) > most:
            best, most = number, possible
        if most == len(rules.goals):
            break
    return best


_winning_cards = lru_cache(maxsize=32)(LessonsRules.winning_cards)


def possible_goals(rules: LessonsRules, lake_number: int) -> int:
    """How many of a game's goals, in their order, come before one that this deal rules out."""

    def is_possible(member: FamilyMember) -> bool:
        if member.spread is None:
            return True
        lake, _deck = _deal(rules, lake_number)
        ways = _winning_cards(rules, member)
        return any(spacing(member.spread, [*map(lake.index, way)]).met for way in ways)

    return len(list(takewhile(is_possible, rules.goals)))


def _mix(lake: int, deck: int, way: int) -> tuple[int, int]:
    """A Feistel shuffle of the two ranks, so that neighbouring numbers are unlike; -1 undoes it."""
    for n in range(4)[::way]:
        if n % 2:
            deck = (deck + way * roll(lake, "mix", n, _DECKS)) % _DECKS
        else:
            lake = (lake + way * roll(deck, "mix", n, _LAKES)) % _LAKES
    return lake, deck


def _order(rank: int, ids: Iterable[str]) -> tuple[str, ...]:
    left, order = list(ids), []
    while left:
        rank, index = divmod(rank, len(left))
        order.append(left.pop(index))
    return tuple(order)


def _rank(order: Sequence[str], ids: Iterable[str]) -> int:
    left, rank, weight = list(ids), 0, 1
    for id in order:
        rank += weight * left.index(id)
        weight *= len(left)
        left.remove(id)
    return rank


def _overlaid(known: Sequence[str | None], order: Sequence[str]) -> list[str]:
    """`order`, changed as little as is needed to agree with the known cards."""
    rest = iter(id for id in order if id not in known)
    return [id or next(rest) for id in known]


def _deal(rules: LessonsRules, lake_number: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    lake, deck = _mix(*divmod(lake_number - 1, _DECKS), way=1)
    return _order(lake, rules.fish), _order(deck, rules.lessons)


def _dealt(rules: LessonsRules, steps: Iterable[Step]) -> list[str | None]:
    """The first player's deck, as far as it is known."""
    every: list[str | None] = [step.id for step in steps if step.verb == "deal"]
    dealt = every[:HAND_SIZE] + every[HAND_SIZE * rules.players :: rules.players]
    return dealt + [None] * (LESSON_COUNT - len(dealt))


def _number(rules: LessonsRules, cards: Sequence[str], lessons: Sequence[str]) -> int:
    lake, deck = _mix(_rank(cards, rules.fish), _rank(lessons, rules.lessons), way=-1)
    return lake * _DECKS + deck + 1


def lakes_agreeing_with(
    rules: LessonsRules, steps: Iterable[Step], state: LessonsState
) -> list[int]:
    """The number of every deal that a game could be. They are few only late in a game."""

    def orders(known: Sequence[str | None], ids: Iterable[str]) -> list[list[str]]:
        unseen = [id for id in ids if id not in known]
        return [_overlaid(known, order) for order in permutations(unseen)]

    deals = product(orders(state.lake, rules.fish), orders(_dealt(rules, steps), rules.lessons))
    return [_number(rules, lake, deck) for lake, deck in deals]


class LessonsDealer:
    """Fixes the lake by position and the deck by order, whatever the player does."""

    def __init__(self, rules: LessonsRules, seed: int, lake_number: int | None = None) -> None:
        self._rules = rules
        self._seed = seed
        self.lake_number = fresh_lake_number(rules, seed) if lake_number is None else lake_number
        check_range("lake_number", self.lake_number, Limit(1, LAKE_NUMBERS), RecordError)
        self.lake, self.deck = _deal(rules, self.lake_number)

    def agreeing_with(self, steps: Iterable[Step], state: LessonsState) -> "LessonsDealer":
        """The dealer of a game so far: what it has shown comes first, this deal second."""
        lake = _overlaid(state.lake, self.lake)
        deck = _overlaid(_dealt(self._rules, steps), self.deck)
        return LessonsDealer(self._rules, self._seed, _number(self._rules, lake, deck))

    def laid_out(self, lake: Sequence[str], deck: Sequence[str]) -> "LessonsDealer":
        """The dealer of this seed with another deal."""
        return LessonsDealer(self._rules, self._seed, _number(self._rules, lake, deck))

    def answer(self, state: LessonsState) -> Step:
        if state.phase is Phase.DEAL:
            deck = self._deck_of(state.player)
            return Step("deal", next(id for id in deck if id not in state.dealt))
        place = self._rules.next_reveal(state)
        assert place is not None
        return Step("reveal", self.lake[place - 1])

    def _deck_of(self, player: int) -> tuple[str, ...]:
        if player == 1:
            return self.deck
        return _order(roll(self.lake_number, "deck", player, _DECKS), self._rules.lessons)

    def saved(self) -> dict[str, int]:
        return {"seed": self._seed, "lake_number": self.lake_number}
