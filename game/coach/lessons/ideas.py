"""Names what a better line of Fishing Lessons knew and the played one did not."""

from collections import Counter

from game.coach.lessons.facts import Course, Hint, Idea
from game.engine.lessons.rules import RAMP, LessonsRules
from game.engine.lessons.state import LessonsState, Phase


def missed_idea(
    rules: LessonsRules, state: LessonsState, played: Course, hint: Hint
) -> Idea | None:
    """The most particular that holds, if any does. Both lines begin at `state`."""
    better = hint.course
    if state.phase is Phase.PLACE:
        if played.step.verb != better.step.verb:
            return Idea.REPLACE if better.step.verb == "replace" else Idea.KEEP
        if played.step.id == better.step.id:
            return Idea.KEEP if better.step.verb == "replace" else Idea.ORDER
    if hint.win_by and hint.win_by > state.turn:
        return Idea.LOOK_AHEAD
    if rules.options.boat_ramp and better.won and played.boat != RAMP:
        return Idea.RAMP
    if state.phase is Phase.MOVE and rules.stops_short(state, better.step.n):
        return Idea.EDGE
    if state.phase is Phase.MOVE and better.step.n == state.boat:
        return Idea.STAY
    if better.won and (played.face_up & state.face_up) - better.face_up:
        return Idea.TURN_DOWN
    flips = Counter(place for leg in better.legs for place in leg.turned)
    return Idea.FLIP_TWICE if better.won and 2 in flips.values() else None
