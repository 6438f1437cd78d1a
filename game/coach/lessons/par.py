"""Pars: how little the expert needs for a win, seeing no more than a player does."""

from game.coach.lessons.plans import expert
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.match import Match
from game.engine.steps import Step

_LEAST = 2
"""A win on the first turn is blind luck."""


class ShortRow(LessonsRules):
    """The rules for a player who means to keep the row within a length."""

    def __init__(self, rules: LessonsRules, longest: int) -> None:
        super().__init__(rules.set, rules.options)
        self.longest = longest

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) and self.longest == getattr(other, "longest", None)

    def __hash__(self) -> int:
        return hash((super().__hash__(), self.longest))

    def legal(self, state: LessonsState) -> list[Step]:
        legal = super().legal(state)
        if state.phase is Phase.PLACE and len(state.row) >= self.longest:
            return [step for step in legal if step.verb == "replace"] or legal
        return legal


def par_of(game: Match[LessonsState]) -> int:
    """The `effort` of the expert's win of a game's deal. If it finds none, any win makes par."""
    rules = game.rules
    assert isinstance(rules, LessonsRules)
    is_hard = rules.options.difficulty == "hard"
    tries = [ShortRow(rules, longest) for longest in range(_LEAST, TURNS)] if is_hard else [rules]
    for each in tries:
        match = Match(each, game.dealer)
        match.settle()
        while not match.is_over:
            match.play(expert(each, match.state))
        if match.state.result == "won":
            return max(_LEAST, rules.effort(match.state))
    return TURNS
