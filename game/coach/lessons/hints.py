"""Hints for Fishing Lessons."""

from game.coach.lessons.facts import Hint
from game.coach.lessons.plans import best_plan
from game.coach.lessons.position import Position
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState


def hint(rules: LessonsRules, state: LessonsState) -> Hint:
    """The best placement or move found. Raises `IllegalStepError` when no decision is due."""
    position = Position(rules, state)
    return Hint(*best_plan(position), any(map(position.may_win_now, position.lines)))
