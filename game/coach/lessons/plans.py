"""Picks a decision in Fishing Lessons: a proved win first, then exact odds, then an estimate."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from game.coach.lessons.estimate import Estimate, Estimator
from game.coach.lessons.facts import Aim
from game.coach.lessons.position import Position
from game.coach.lessons.reach import Line
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.steps import Step

_WORTH_A_GAMBLE = 0.3


class Plan(NamedTuple):
    step: Step
    aim: Aim
    win_by: int | None = None
    chance: Fraction | None = None
    """Of a gamble in the last turn."""


def best_plan(position: Position) -> Plan:
    turn = position.state.turn
    if proof := position.sure_win():
        return Plan(
            proof.line.step, Aim.WIN_NOW if proof.turn == turn else Aim.WIN_LATER, proof.turn
        )
    if turn == position.last_turn and (chances := position.chances_now()):
        best = max(chances)
        line = position.lines[chances.index(best)]
        return Plan(line.step, Aim.GAMBLE, chance=best) if best else Plan(line.step, Aim.LOST)
    rated = _rated(position, Estimator(position))
    if _sees_to_the_end(position):
        alive = next(((each, line) for each, line in rated if position.may_win(line)), None)
        if alive is None:
            return Plan(rated[0][1].step, Aim.LOST)
        rated = [alive]
    estimate, line = rated[0]
    if turn == position.last_turn or estimate.now >= _WORTH_A_GAMBLE:
        return Plan(line.step, Aim.GAMBLE)
    if estimate.fresh and not position.known.settled:
        return Plan(line.step, Aim.EXPLORE)
    return Plan(line.step, Aim.PREPARE)


def _sees_to_the_end(position: Position) -> bool:
    """Whether it is cheap to tell which decisions lose for certain."""
    return position.known.settled or position.last_turn - position.state.turn < 2


def _rated(position: Position, estimator: Estimator) -> list[tuple[Estimate, Line]]:
    """The best first."""
    rated = [(estimator.rate(line), line) for line in position.lines]
    return sorted(rated, key=lambda pair: -pair[0].value)


@lru_cache(maxsize=4096)
def plan_for(rules: LessonsRules, state: LessonsState, last_turn: int) -> Plan:
    """Kept, since hints, their chances and the review pass through the same positions."""
    return best_plan(Position(rules, state, last_turn))


def expert(rules: LessonsRules, state: LessonsState) -> Step:
    return best_plan(Position(rules, state)).step


def regular(rules: LessonsRules, state: LessonsState) -> Step:
    """Takes a sure win this turn and likes to see new cards, but does not plan the next turn."""
    position = Position(rules, state)
    line = position.wins_now(position.lines)
    return (line or _rated(position, Estimator(position, look_ahead=False))[0][1]).step


def novice(rules: LessonsRules, state: LessonsState) -> Step:
    """Plays any legal step, picked by a checksum of the position."""
    legal = rules.legal(state)
    seen = (state.dealt, state.lake, sorted(state.face_up), state.boat, state.card, state.effect)
    return legal[crc32(repr(seen).encode()) % len(legal)]
