"""The top of the Derby's board: the goal that comes next, and the round."""

import math

from pygame import FRect

from game.engine.lessons.goal import FamilyMember
from game.engine.lessons.goal_words import parts_of
from game.engine.lessons.rules import TURNS
from game.engine.lessons.words import member_name
from game.i18n import _
from game.scenes.lessons.board.family import portrait
from game.scenes.lessons.board.goal_panel import wish_sentence
from game.scenes.lessons.board.goal_parts import caption, is_banned, picture
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.canvas import Canvas
from game.ui.render.places import Line, shift
from game.ui.render.shapes import panel, plate
from game.ui.theme import BROWN, CREAM, GOLD, INK, PLUM, RED

_PORTRAIT, _PORTRAIT_AT = 64, (50, 46)
_NEXT, _BESIDE_NEXT = Line(28, BROWN, (88, 46), "left"), 106
_GRID, _MOST_IN_ONE_ROW, _BESIDE_PART = FRect(16, 80, 264, 100), 3, 6
_ONE_ROW, _TWO_ROWS = (Line(38, fixed=True), 42), (Line(20, fixed=True), 22)

_RADIUS, _EDGE, _SHADOW = 22, 2.5, 3
_ROUND, _ROUND_SIDES = Line(54, CREAM, (0, 40), fixed=True), 40
_PIP, _PIP_PITCH, _PIP_RISE = 26, 40, 26


def _draw_parts(ui: Canvas, left: float, top: float, member: FamilyMember) -> None:
    parts = parts_of(member)
    rows = 1 if len(parts) <= _MOST_IN_ONE_ROW else 2
    across = math.ceil(len(parts) / rows)
    w, h, (line, under) = (
        round(_GRID.w / across),
        _GRID.h / rows,
        _ONE_ROW if rows == 1 else _TWO_ROWS,
    )
    for n, part in enumerate(parts):
        cell = FRect(left + _GRID.x + n % across * w, top + _GRID.y + n // across * h, w, h)
        ui.put(picture(part, w - _BESIDE_PART, h - under), (cell.centerx, cell.y + (h - under) / 2))
        words, at = caption(part, brief=True), (cell.centerx, cell.bottom - under / 2)
        if rows == 1 or words[:1].isdigit():
            smaller = line if words[:1].isdigit() else _TWO_ROWS[0]
            smaller.put(ui, at, words, w - 2, RED if is_banned(part) else INK)


def draw_next_goal(ui: Ui, box: FRect, member: FamilyMember) -> None:
    ui.put(panel(box.w, box.h), box.center)
    ui.put(portrait(member, _PORTRAIT), shift(box.topleft, _PORTRAIT_AT))
    _NEXT.put(ui, box.topleft, _("Next: {name}", name=member_name(member)), box.w - _BESIDE_NEXT)
    ui.still(_draw_parts, box.x, box.y, member)
    wish = wish_sentence(member)
    ui.add(Control("next goal", box, tip=wish, label=_("Next goal"), role="status", value=wish))


def draw_round(ui: Ui, box: FRect, turn: int, conditions: str) -> None:
    words = _("Round {turn} of {turns}", turn=turn, turns=TURNS)
    ui.put(
        plate(box.w, box.h, PLUM, radius=_RADIUS, rim=CREAM, edge=_EDGE, shadow=_SHADOW), box.center
    )
    _ROUND.put(ui, box.midtop, words, box.w - _ROUND_SIDES)
    for n in range(1, TURNS + 1):
        fill = GOLD if n == turn else CREAM if n < turn else PLUM
        at = box.centerx + (n - (TURNS + 1) / 2) * _PIP_PITCH, box.bottom - _PIP_RISE
        ui.put(plate(_PIP, _PIP, fill, radius=_PIP / 2, rim=CREAM, edge=2), at)
    ui.add(Control("turn", box, label=words, role="status", value=conditions, tabs=False))
