"""Names what a better line of Fishing Lessons knew and the played one did not."""

from collections import Counter

from game.coach.lessons.facts import Finding, Idea
from game.engine.lessons.rules import RAMP, LessonsRules
from game.engine.lessons.state import LessonsState, Phase


def missed_idea(rules: LessonsRules, state: LessonsState, finding: Finding) -> Idea:
    """The most particular that holds."""
    played, better = finding.played, finding.better
    if state.phase is Phase.PLACE:
        if played.step.verb != better.step.verb:
            return Idea.REPLACE if better.step.verb == "replace" else Idea.KEEP
        if played.step.id == better.step.id:
            return Idea.KEEP if better.step.verb == "replace" else Idea.ORDER
        return Idea.LOOK_AHEAD if finding.win_by > finding.turn else Idea.OTHER_LESSON
    if finding.win_by > finding.turn:
        return Idea.LOOK_AHEAD
    if rules.options.boat_ramp and played.boat != RAMP:
        return Idea.RAMP
    if state.phase is Phase.MOVE and rules.stops_short(state, better.step.n):
        return Idea.EDGE
    if state.phase is Phase.MOVE and better.step.n == state.boat:
        return Idea.STAY
    if better.won and (played.face_up & state.face_up) - better.face_up:
        return Idea.TURN_DOWN
    flips = Counter(place for leg in better.legs for place in leg.turned)
    return Idea.FLIP_TWICE if 2 in flips.values() else Idea.WORK_BACK
