"""Follows a turn of Fishing Lessons from a decision on, so that it can be drawn on the lake."""

from collections.abc import Callable, Iterable

from game.coach.lessons.deals import Deal
from game.coach.lessons.facts import Course, Leg
from game.coach.lessons.plans import plan_for
from game.engine.lessons import state as events
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.steps import Step


def course(
    rules: LessonsRules, state: LessonsState, next_step: Callable[[LessonsState], Step | None]
) -> tuple[Course, LessonsState]:
    """With the state at its end. `next_step` gives at least one step, and None after its last."""
    steps: list[Step] = []
    legs = []
    while state.phase not in (Phase.DEAL, Phase.OVER) and (step := next_step(state)):
        steps.append(step)
        state, moments = rules.apply(state, step)
        for event, after in moments:
            lesson = after.card or 0
            if isinstance(event, events.Rowed):
                legs.append(Leg(lesson, event.start, event.end))
            elif isinstance(event, events.Flipped) and event.positions:
                legs.append(Leg(lesson, after.boat, after.boat, event.positions))
    face_up, unseen = state.face_up, tuple[int, ...]()
    if state.phase is Phase.REVEAL:
        turned = rules.flip_targets(state.boat, rules.live_effect(state))
        legs.append(Leg(state.card or 0, state.boat, state.boat, tuple(turned)))
        face_up = face_up.symmetric_difference(turned)
        unseen = tuple(place for place in turned if state.lake[place - 1] is None)
    won = state.result == "won"
    return Course(steps[0], state.row, tuple(legs), face_up, state.boat, won, unseen), state


def coached(
    rules: LessonsRules,
    state: LessonsState,
    last_turn: int,
    first: Iterable[Step] = (),
    deal: Deal | None = None,
) -> tuple[Course, LessonsState]:
    """The `first` steps and then the hints, up to a new card unless a `deal` shows it."""
    given = iter(first)

    def next_step(now: LessonsState) -> Step | None:
        if step := next(given, None):
            return step
        if now.phase is Phase.REVEAL:
            return deal.answer(rules, now) if deal else None
        return rules.legal(now)[0] if rules.is_forced(now) else plan_for(rules, now, last_turn).step

    return course(rules, state, next_step)
