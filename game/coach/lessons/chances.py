"""The chance of winning a whole game of Fishing Lessons by following the hints."""

from collections.abc import Sequence
from fractions import Fraction

from game.coach.lessons.deals import Deal, trial_deals
from game.coach.lessons.facts import Aim, Chance
from game.coach.lessons.plans import plan_for
from game.coach.lessons.position import Position
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.steps import Step


def winning_chance(rules: LessonsRules, state: LessonsState, last_turn: int = TURNS) -> Chance:
    """Exact where it is solved or few deals are left. Otherwise a sample of them is played out."""
    if (solved := _solved(rules, state, last_turn)) is not None:
        return Chance(float(solved))
    deals, complete = trial_deals(rules, state)
    if not deals:
        return Chance(0)
    wins = sum(_played_out(rules, state, last_turn, deal) for deal in deals)
    return Chance(float(wins / len(deals)), complete)


def chance_after(position: Position, step: Step) -> Chance:
    """Of a decision, before any card that it turns up is seen."""
    rules, last_turn, line = position.rules, position.last_turn, position.line_of(step)
    if position.sure_win([line]):
        return Chance(1)
    if not position.may_win(line):
        return Chance(0)
    if position.state.turn == last_turn and (chances := position.chances_now([line])):
        return Chance(float(chances[0]))
    return winning_chance(rules, rules.apply(position.state, step).state, last_turn)


def last_chance(
    rules: LessonsRules, states: Sequence[LessonsState], last_turn: int = TURNS
) -> int | None:
    """The index of the last of these states with a choice that could still win."""
    for index, state in reversed(list(enumerate(states))):
        chooses = not (rules.chance_due(state) or rules.is_over(state) or rules.is_forced(state))
        if chooses and not Position(rules, state, last_turn).is_lost:
            return index
    return None


def _solved(rules: LessonsRules, state: LessonsState, last_turn: int) -> Fraction | None:
    if rules.is_over(state) or (state.turn == last_turn and state.is_between_turns):
        return Fraction(state.result == "won")
    if rules.chance_due(state):
        return None
    plan = plan_for(rules, state, last_turn)
    if plan.win_by or plan.aim is Aim.LOST:
        return Fraction(bool(plan.win_by))
    return plan.chance


def _played_out(rules: LessonsRules, state: LessonsState, last_turn: int, deal: Deal) -> Fraction:
    while (solved := _solved(rules, state, last_turn)) is None:
        due = rules.chance_due(state)
        step = deal.answer(rules, state) if due else plan_for(rules, state, last_turn).step
        state = rules.apply(state, step).state
    return solved
