"""The top of the Derby's board: the goal that comes next, and the round."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.engine.lessons.goal import FamilyMember, Part, Tally
from game.engine.lessons.goal_words import parts_of
from game.engine.lessons.rules import TURNS
from game.engine.lessons.words import member_name
from game.i18n import _
from game.scenes.lessons.board.family import portrait
from game.scenes.lessons.board.goal_panel import wish_sentence
from game.scenes.lessons.board.goal_parts import caption, is_banned, picture
from game.scenes.lessons.board.theme import TOO_MANY
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.canvas import Canvas
from game.ui.render.pen import Point
from game.ui.render.places import Band, Line, row, shift
from game.ui.render.shapes import flat, panel, plate
from game.ui.theme import BROWN, CREAM, GOLD, INK, MINT, PLUM, RED

_PORTRAIT, _PORTRAIT_AT = 52, (46, 38)
_NEXT, _BESIDE_NEXT = Line(30, BROWN, (80, 38), "left"), 98
_GRID, _MOST_IN_ONE_ROW, _PART_GAP, _PART_RADIUS = Band(66, 114, inset=16), 6, 5, 12
_BESIDE_PART, _WORDY_SHARE, _MOST_ALIKE = 8, 1.5, 3
_SIZES, _BRIEF_SIZE, _UNDER_PICTURE = (34, 30, 26, 24), 38, 44
_TWO_ROWS_SIZE, _TWO_ROWS_UNDER = 24, 26

_RADIUS, _EDGE, _SHADOW = 22, 2.5, 3
_ROUND, _ROUND_SIDES = Line(54, CREAM, (0, 40), fixed=True), 28
_LOW_ROUND, _LOW_BELOW = Line(46, CREAM, (0, 29), fixed=True), 100
_PIP, _PIP_PITCH, _PIP_RISE = 26, 40, 26


def _captions(parts: Sequence[Part], cells: Sequence[FRect]) -> list[tuple[str, Line]]:
    """In whole words if all of them fit. Else the fish are named by their pictures alone."""
    rooms = [cell.w - _BESIDE_PART for cell in cells]
    for size in _SIZES:
        line = Line(size, fixed=True)
        if all(line.sprite(caption(p)).w <= room for p, room in zip(parts, rooms, strict=True)):
            return [(caption(part), line) for part in parts]
    small, large = Line(_SIZES[-1], fixed=True), Line(_BRIEF_SIZE, fixed=True)
    captions = []
    for part, room in zip(parts, rooms, strict=True):
        brief = isinstance(part, Tally) or not small.holds(caption(part), room)
        words = caption(part, brief=brief)
        captions.append((words, large if large.sprite(words).w <= room else small))
    return captions


def _draw_line(ui: Canvas, box: FRect, parts: Sequence[Part], low: bool) -> None:
    shares = [1 if isinstance(part, Tally) else _WORDY_SHARE for part in parts]
    cells = row(box, shares if len(parts) > _MOST_ALIKE else [1] * len(parts), _PART_GAP)
    under = _TWO_ROWS_UNDER if low else _UNDER_PICTURE
    for part, cell, (words, line) in zip(parts, cells, _captions(parts, cells), strict=True):
        w, banned = round(cell.w), is_banned(part)
        ui.put(flat(w, cell.h, TOO_MANY if banned else MINT, _PART_RADIUS), cell.center)
        drawn = picture(part, w - _BESIDE_PART, cell.h - under - _PART_GAP)
        ui.put(drawn, (cell.centerx, cell.y + (cell.h - under + _PART_GAP) / 2))
        at, fitting = (cell.centerx, cell.bottom - under / 2), line
        if low:
            fitting = line._replace(size=_TWO_ROWS_SIZE)
        fitting.put(ui, at, words, cell.w - _BESIDE_PART, RED if banned else INK)


def _draw_parts(ui: Canvas, corner: Point, size: Point, member: FamilyMember) -> None:
    parts, grid = parts_of(member), _GRID.of(FRect(corner, size))
    if len(parts) <= _MOST_IN_ONE_ROW:
        _draw_line(ui, grid, parts, low=False)
        return
    across, upper = math.ceil(len(parts) / 2), grid.move_to(h=grid.h / 2 - 1)
    _draw_line(ui, upper, parts[:across], low=True)
    _draw_line(ui, upper.move_to(bottom=grid.bottom), parts[across:], low=True)


def draw_next_goal(ui: Ui, box: FRect, member: FamilyMember) -> None:
    ui.put(panel(box.w, box.h), box.center)
    ui.put(portrait(member, _PORTRAIT), shift(box.topleft, _PORTRAIT_AT))
    _NEXT.put(ui, box.topleft, _("Next: {name}", name=member_name(member)), box.w - _BESIDE_NEXT)
    ui.still(_draw_parts, box.topleft, box.size, member)
    wish = wish_sentence(member)
    ui.add(Control("next goal", box, tip=wish, label=_("Next goal"), role="status", value=wish))


def round_words(turn: int) -> str:
    return _("Round {turn} of {turns}", turn=turn, turns=TURNS)


def draw_round(ui: Ui, box: FRect, turn: int, conditions: str) -> None:
    words = round_words(turn)
    ui.put(
        plate(box.w, box.h, PLUM, radius=_RADIUS, rim=CREAM, edge=_EDGE, shadow=_SHADOW), box.center
    )
    low = box.h < _LOW_BELOW
    (_LOW_ROUND if low else _ROUND).put(ui, box.midtop, words, box.w - _ROUND_SIDES)
    for n in () if low else range(1, TURNS + 1):
        fill = GOLD if n == turn else CREAM if n < turn else PLUM
        at = box.centerx + (n - (TURNS + 1) / 2) * _PIP_PITCH, box.bottom - _PIP_RISE
        ui.put(plate(_PIP, _PIP, fill, radius=_PIP / 2, rim=CREAM, edge=2), at)
    ui.add(Control("turn", box, label=words, role="status", value=conditions, tabs=False))
