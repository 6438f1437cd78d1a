"""Hints for Fishing Lessons, in plain words and in stages."""

from typing import NamedTuple

from game.coach.lessons.plans import Aim, Plan, best_plan
from game.coach.lessons.position import Position
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import lesson_name
from game.engine.steps import Step
from game.engine.words import counted
from game.i18n import percent

_LONGEST_NAME = 24


class Hint(NamedTuple):
    step: Step
    certain: bool
    """The outcome is proved: a win if `win_by` is set, and otherwise a loss."""
    reason: str
    stages: tuple[str, ...]
    """For a placement: whether a win is within reach, which card, and where. For a move: where."""
    win_by: int | None
    """The turn by which following the hints is sure to win."""


def hint(rules: LessonsRules, state: LessonsState) -> Hint:
    """The best placement or move found. Raises `IllegalStepError` when no decision is due."""
    position = Position(rules, state)
    plan = best_plan(position)
    step, reason = plan.step, _reason(plan, state)
    if step.verb == "move":
        stages: tuple[str, ...] = (f"{_where_to_row(state, step)} {reason}",)
    else:
        stages = (
            _outlook(position, plan),
            f"Play {_name(rules, step.id)}.",
            f"{_where_to_place(rules, state, step)} {reason}",
        )
    return Hint(step, plan.win_by is not None or plan.aim is Aim.LOST, reason, stages, plan.win_by)


def _name(rules: LessonsRules, id: str) -> str:
    name = lesson_name(rules, id)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 3].rstrip() + "..."


def _outlook(position: Position, plan: Plan) -> str:
    if plan.aim is Aim.WIN_NOW:
        return "You can win this turn, for sure."
    if plan.aim is Aim.LOST:
        return "No win is within reach this turn, and it is the last one."
    if not position.rules.checks_goal(position.state.turn, last_card=True):
        now = f"You cannot win this turn: the goal only counts on turn {TURNS}."
    elif any(map(position.may_win_now, position.lines)):
        now = "You might win this turn. It depends on cards you have not seen."
    else:
        now = "No win is within reach this turn."
    return f"{now} You can set up a sure win, though." if plan.win_by else now


def _where_to_place(rules: LessonsRules, state: LessonsState, step: Step) -> str:
    if step.verb == "replace":
        return f"Put it in place of {_name(rules, state.row[step.n - 1])}."
    if not state.row:
        return "Start the row with it."
    if step.n == 1:
        return "Put it first in the row."
    if step.n > len(state.row):
        return "Put it last in the row."
    return f"Put it just after {_name(rules, state.row[step.n - 2])}."


def _where_to_row(state: LessonsState, step: Step) -> str:
    if step.n == state.boat:
        return f"Stay at card {step.n}."
    return f"Row {'left' if step.n < state.boat else 'right'} to card {step.n}."


def _reason(plan: Plan, state: LessonsState) -> str:
    match plan.aim:
        case Aim.WIN_NOW:
            return "From there you can meet the goal this turn."
        case Aim.WIN_LATER:
            when = "next turn" if plan.win_by == state.turn + 1 else f"by turn {plan.win_by}"
            return f"Then you can win {when}, whatever you draw."
        case Aim.GAMBLE if plan.chance:
            return f"That wins {percent(float(plan.chance))} of the time, and nothing does better."
        case Aim.GAMBLE:
            return "That could win this turn, if the hidden cards are kind."
        case Aim.EXPLORE:
            return f"Then you can see {counted(plan.fresh, 'new Lake Card')} this turn."
        case Aim.PREPARE:
            return "That looks like your best chance to win next turn."
        case Aim.BUILD:
            return "That keeps your choices open for later turns."
        case Aim.LOST:
            return "Nothing meets the goal now, so any choice will do."
