"""A decision in Fishing Lessons, and the wins that can be proved from it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from operator import and_
from typing import NamedTuple

from game.coach.lessons.bitsets import lane, turned
from game.coach.lessons.exact import OutOfWorkError, TurnSearch
from game.coach.lessons.knowledge import Knowledge, goal_of
from game.coach.lessons.reach import Line, reach_for
from game.engine.errors import IllegalStepError
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.i18n import _


class Proof(NamedTuple):
    """After this decision the game can be won by that turn, whatever is hidden."""

    line: Line
    turn: int


class Position:
    def __init__(self, rules: LessonsRules, state: LessonsState) -> None:
        if rules.chance_due(state) or rules.is_over(state):
            raise IllegalStepError(_("There is no decision to make here."))
        self.rules = rules
        self.state = state
        self.reach = reach_for(rules)
        self.goal = goal_of(rules, state.catches)
        self.known = Knowledge(self.goal, state.lake)
        self.lines = self.reach.lines(state)
        self.out_of_work = False
        """Whether the search for a sure win this turn was ever cut short."""

    def patterns(self, line: Line) -> int:
        """The patterns that can be showing when the goal is checked in this turn."""
        layer = self.reach.layers(line.cards, self.reach.home)[line.done]
        return turned(lane(layer, line.boat), line.pattern)

    def may_win_now(self, line: Line) -> bool:
        return bool(self.patterns(line) & self.known.possible)

    def wins_now(self, lines: Sequence[Line]) -> Line | None:
        """One of these decisions that is sure to win this turn."""
        for line in lines:
            if self.patterns(line) & self.known.sure:
                return line
        # This takes moves in the order that the search does, so that a win proved earlier in the
        # turn is proved again with less work.
        search = TurnSearch(self.reach, self.goal, self.state.lake, sure_only=True)
        try:
            return next((line for line in lines if search.chance(line)), None)
        except OutOfWorkError:
            self.out_of_work = True
            return None

    def chances_now(self) -> list[Fraction] | None:
        """Each decision's exact chance of winning this turn; None if that is too much work."""
        search = TurnSearch(self.reach, self.goal, self.state.lake, sure_only=False)
        try:
            return [search.chance(line) for line in self.lines]
        except OutOfWorkError:
            return None

    def sure_win(self, lines: Sequence[Line] = ()) -> Proof | None:
        """The earliest win that can be proved after one of these decisions, or after any.

        It looks at this turn and the next, and from the fourth turn to the end. Beyond this turn
        it relies only on patterns already known to win, so it is complete once the lake is settled.
        """
        lines, turn = lines or self.lines, self.state.turn
        if now := self.wins_now(lines):
            return Proof(now, turn)
        if not self.known.sure or turn == self.rules.last_turn:
            return None
        lines = sorted(lines, key=lambda line: -self.reach.freedom(line.cards.row))
        for turns in (1, 2) if turn + 2 == self.rules.last_turn else (1,):
            if self.rules.checks_goal(turn + turns, last_card=True):
                for line in lines:
                    if self._wins_later(line, turns):
                        return Proof(line, turn + turns)
        return None

    def _wins_later(self, line: Line, turns: int) -> bool:
        safe = reduce(and_, map(self.known.winning, self.reach.prospects(line.cards, turns)))
        before = self.reach.layers(line.cards, 0, safe)[line.done]
        return bool(lane(before, line.boat) >> line.pattern & 1)
