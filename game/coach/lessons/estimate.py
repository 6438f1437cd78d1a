"""Rates decisions when no win can be proved: see more cards, and keep a row that can do much."""

from typing import NamedTuple

from game.coach.lessons.bitsets import PATTERNS, PLACES, lane, turned
from game.coach.lessons.position import Position
from game.coach.lessons.reach import Cards, Line

BEAM = 160
"""The routes through a row that are followed at once."""

# What a game that goes on is worth, where a win is 1.
_DELAY = 0.97
_PER_HIDDEN_CARD = 0.93
_LATER_TURNS = 0.6
_FREEDOM = 0.3
_SPARE_REPLACEMENT = 0.03


class Estimate(NamedTuple):
    value: float
    fresh: int
    """How many cards the best route shows for the first time."""
    now: float
    """Its rough chance of winning this turn."""


class _Route(NamedTuple):
    risk: float
    """Lower is better. It ranks routes that arrive at the same boat and pattern."""
    hidden: int
    miss: float
    """The chance of not having won on the way."""


class Estimator:
    def __init__(self, position: Position, *, look_ahead: bool = True) -> None:
        self._position = position
        self._known = known = position.known
        turn = position.state.turn
        self._ahead = look_ahead and position.rules.checks_goal(turn + 1, last_card=True)
        self._chance = [known.chance(1 << pattern) for pattern in range(PATTERNS)]
        self._next_turn: dict[tuple[int, int], float] = {}

    def rate(self, line: Line) -> Estimate:
        if line.cards.turn == self._position.rules.last_turn:
            chance = self._known.chance(self._position.patterns(line))
            return Estimate(round(chance, 9), 0, chance)
        prospects = self._position.reach.prospects(line.cards, 1) if self._ahead else ()
        lanes = [[lane(reach, boat) for reach in prospects] for boat in PLACES]
        later = self._later(line.cards)
        ends = []
        for (boat, pattern), (_, hidden, miss) in self._routes(line).items():
            soon = sum(self._meets(reach, pattern) for reach in lanes[boat]) / len(line.cards.deck)
            going_on = _DELAY * _PER_HIDDEN_CARD ** hidden.bit_count() * (soon + (1 - soon) * later)
            fresh = (self._known.hidden ^ hidden).bit_count()
            ends.append((round(1 - miss + miss * going_on, 9), fresh, 1 - miss))
        return Estimate(*max(ends))

    def _meets(self, reach: int, pattern: int) -> float:
        key = reach, pattern
        if key not in self._next_turn:
            self._next_turn[key] = self._known.chance(turned(reach, pattern))
        return self._next_turn[key]

    def _later(self, cards: Cards) -> float:
        """The worth of the turns that are not searched."""
        if self._ahead and cards.turn + 1 == self._position.rules.last_turn:
            return 0.0
        freedom = self._position.reach.freedom(cards.row) / (PATTERNS * len(PLACES))
        limited = self._position.rules.replacements_left(self._position.state) is not None
        spent = cards.replaced if limited else 0
        return float(_LATER_TURNS + _FREEDOM * freedom**0.5 - _SPARE_REPLACEMENT * spent)

    def _routes(self, line: Line) -> dict[tuple[int, int], _Route]:
        """The best route to each boat and pattern at the end of the turn."""
        reach = self._position.reach
        actions = reach.actions(line.cards.row, line.cards.turn)

        def route(boat: int, pattern: int, hidden: int, miss: float, checked: bool) -> _Route:
            hidden &= ~pattern
            if checked and reach.home >> boat * PATTERNS & 1:
                miss *= 1 - self._chance[pattern]
            return _Route(miss * (4 + hidden.bit_count()), hidden, miss)

        start, checked = (line.boat, line.pattern), line.done > 0 and actions[line.done - 1].checked
        routes = {start: route(*start, self._known.hidden, 1.0, checked)}
        for effect, checked in actions[line.done :]:
            after: dict[tuple[int, int], _Route] = {}
            for (boat, pattern), (_, hidden, miss) in routes.items():
                for end, cards in effect.outcomes[boat]:
                    key = end, pattern ^ cards
                    found = route(*key, hidden, miss, checked)
                    if key not in after or found.risk < after[key].risk:
                        after[key] = found
            if len(after) > BEAM:
                after = dict(sorted(after.items(), key=lambda item: item[1])[:BEAM])
            routes = after
        return routes
