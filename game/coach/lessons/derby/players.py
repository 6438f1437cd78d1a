"""The three levels of computer angler in the Derby, and its hint."""

from zlib import crc32

from game.coach.lessons.derby.outlook import Outlook
from game.coach.lessons.derby.own_turn import OwnTurn
from game.coach.lessons.facts import DerbyHint
from game.coach.lessons.position import Position
from game.coach.lessons.reach import Line
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.steps import Step

_NOVICE_TRIES = 2


def _shuffled(position: Position) -> list[Line]:
    """By a checksum of the position, so that ties fall without favour and the same every time."""
    state = position.state
    seen = repr((state.dealt, state.lake, sorted(state.face_up), state.boat, state.card))
    return sorted(position.lines, key=lambda line: crc32(f"{line.step}{seen}".encode()) % 9973)


def _greediest(position: Position, lines: list[Line]) -> Step:
    points = OwnTurn(position).points(lines)
    return lines[points.index(max(points))].step


def novice(rules: LessonsRules, state: LessonsState) -> Step:
    """Thinks of only two placements, and rows for a catch if it sees one."""
    position = Position(rules, state)
    lines = _shuffled(position)
    return _greediest(position, lines[:_NOVICE_TRIES] if state.phase is Phase.PLACE else lines)


def regular(rules: LessonsRules, state: LessonsState) -> Step:
    """Scores as much as it can expect to in this turn, and thinks no further."""
    position = Position(rules, state)
    return _greediest(position, _shuffled(position))


def expert(rules: LessonsRules, state: LessonsState) -> Step:
    return hint(rules, state).step


def hint(rules: LessonsRules, state: LessonsState) -> DerbyHint:
    """Also weighs what is left to the next player, and how much the row can do later."""
    position = Position(rules, state)
    lines, outlook = _shuffled(position), Outlook(position)
    endings = map(outlook.rate, lines, OwnTurn(position).points(lines))
    best, line = max(zip(endings, lines, strict=True), key=lambda pair: pair[0].value)
    return DerbyHint(line.step, best.points, best.left)
