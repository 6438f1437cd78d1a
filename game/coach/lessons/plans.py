"""Picks a decision in Fishing Lessons: a proved win first, then exact odds, then an estimate."""

from fractions import Fraction
from typing import NamedTuple
from zlib import crc32

from game.coach.lessons.estimate import Estimator
from game.coach.lessons.facts import Aim
from game.coach.lessons.position import Position
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.steps import Step

_WORTH_A_GAMBLE = 0.3


class Plan(NamedTuple):
    """The fields are the first of those of `Hint`."""

    step: Step
    aim: Aim
    win_by: int | None = None
    chance: Fraction | None = None
    fresh: int = 0


def best_plan(position: Position) -> Plan:
    turn = position.state.turn
    if proof := position.sure_win():
        return Plan(
            proof.line.step, Aim.WIN_NOW if proof.turn == turn else Aim.WIN_LATER, proof.turn
        )
    if turn == position.rules.last_turn and (chances := position.chances_now()):
        best = max(chances)
        step = position.lines[chances.index(best)].step
        if best == 1:
            return Plan(step, Aim.WIN_NOW, turn)
        return Plan(step, Aim.GAMBLE, chance=best) if best else Plan(step, Aim.LOST)
    return _estimated(position, Estimator(position))


def _estimated(position: Position, estimator: Estimator) -> Plan:
    rated = [(estimator.rate(line), line.step) for line in position.lines]
    estimate, step = max(rated, key=lambda pair: pair[0].value)
    if position.state.turn == position.rules.last_turn or estimate.now >= _WORTH_A_GAMBLE:
        return Plan(step, Aim.GAMBLE)
    if estimate.fresh and not position.known.settled:
        return Plan(step, Aim.EXPLORE, fresh=estimate.fresh)
    return Plan(step, Aim.PREPARE if estimate.next_turn else Aim.BUILD)


def expert(rules: LessonsRules, state: LessonsState) -> Step:
    return best_plan(Position(rules, state)).step


def regular(rules: LessonsRules, state: LessonsState) -> Step:
    """Takes a sure win this turn and likes to see new cards, but does not plan the next turn."""
    position = Position(rules, state)
    line = position.wins_now(position.lines)
    return line.step if line else _estimated(position, Estimator(position, look_ahead=False)).step


def novice(rules: LessonsRules, state: LessonsState) -> Step:
    """Plays any legal step, picked by a checksum of the position."""
    legal = rules.legal(state)
    seen = (state.dealt, state.lake, sorted(state.face_up), state.boat, state.card, state.effect)
    return legal[crc32(repr(seen).encode()) % len(legal)]
