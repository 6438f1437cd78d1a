"""Hints for Fishing Lessons."""

from game.coach.lessons.bitsets import members, pattern_of, positions_of
from game.coach.lessons.courses import coached
from game.coach.lessons.facts import Aim, Course, Hint, Target
from game.coach.lessons.plans import Plan, best_plan
from game.coach.lessons.position import Position
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState


def hint(rules: LessonsRules, state: LessonsState) -> Hint:
    """The best decision found in a solo game. Raises `IllegalStepError` when none is due."""
    position = Position(rules, state)
    plan = best_plan(position)
    course = coached(rules, state, plan.step)
    may_win = any(map(position.may_win_now, position.lines))
    return Hint(*plan, may_win, course, _target(position, plan, course))


def _target(position: Position, plan: Plan, course: Course) -> Target:
    """The likeliest cards to meet the goal, and of those the nearest to where the course ends."""
    known, end = position.known, pattern_of(course.face_up)
    if plan.aim is Aim.LOST:
        return Target((), 0)
    within = known.sure
    if plan.aim in (Aim.WIN_NOW, Aim.GAMBLE):
        within = position.patterns(next(line for line in position.lines if line.step == plan.step))
    options = [
        (chance, -(pattern ^ end).bit_count(), pattern)
        for chance, patterns in known.odds.items()
        for pattern in members(patterns & within)
    ]
    if not options:
        return Target(positions_of(known.hidden & end or known.hidden), 0)
    chance, _distance, pattern = max(options)
    return Target(positions_of(pattern), chance)
