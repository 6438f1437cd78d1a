"""The computer players of both games, behind one door. Each game's code loads on first use."""

from typing import Any, NamedTuple

from game.engine.errors import IllegalStepError, TackleBoxError, quoted
from game.engine.hooked.rules import HookedRules
from game.engine.lessons.rules import LessonsRules
from game.engine.rules import Rules
from game.engine.schema import nearest
from game.engine.steps import Step

LEVELS = ("novice", "regular", "expert")


class Advice(NamedTuple):
    step: Step
    reason: str
    certain: bool
    """The reason is proved, and is no estimate."""


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise TackleBoxError(f"{quoted(level)} is not a computer player; {nearest(level, LEVELS)}")


def choose(rules: Rules[Any], state: Any, level: str) -> Step:
    """What a computer player does here. Raises `IllegalStepError` when no decision is due."""
    check_level(level)
    _check_decision(rules, state)
    if isinstance(rules, HookedRules):
        from game.coach.hooked import anglers, expert

        players = (anglers.novice, anglers.regular, expert.expert)
        return players[LEVELS.index(level)](rules, state)
    assert isinstance(rules, LessonsRules)
    from game.coach.lessons import plans

    return (plans.novice, plans.regular, plans.expert)[LEVELS.index(level)](rules, state)


def advise(rules: Rules[Any], state: Any) -> Advice:
    """The expert's step, and why. Raises `IllegalStepError` when no decision is due."""
    _check_decision(rules, state)
    if isinstance(rules, HookedRules):
        from game.coach.hooked.expert import expert
        from game.coach.hooked.reasons import explain

        step = expert(rules, state)
        return Advice(step, *explain(rules, state, step))
    assert isinstance(rules, LessonsRules)
    from game.coach.lessons.hints import hint

    found = hint(rules, state)
    return Advice(found.step, found.reason, found.certain)


def _check_decision(rules: Rules[Any], state: Any) -> None:
    if rules.is_over(state):
        raise IllegalStepError("the game is over, so there is no next step")
    if rules.chance_due(state):
        raise IllegalStepError("the next step is a shuffle's or the spinner's, not a decision")
