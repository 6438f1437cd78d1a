"""What a goal asks for, in little room: a cell for each part, with its picture and amount."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.engine.lessons.goal import Balance, FamilyMember, Part, Tally
from game.engine.lessons.goal_words import parts_of
from game.scenes.lessons.board.goal_parts import caption, is_banned, picture
from game.scenes.lessons.board.lettering import fits, write
from game.scenes.lessons.board.theme import TOO_MANY
from game.ui.render.pen import Pen
from game.ui.render.places import Line, row
from game.ui.render.shapes import flat
from game.ui.theme import INK, MINT, RED

_NARROWEST, _GAP, _MARGIN = 62, 5, 6


def draw_cells(pen: Pen, box: FRect, member: FamilyMember) -> None:
    parts = parts_of(member)
    if len(parts) * _NARROWEST <= box.w:
        _draw_line(pen, box, parts, 30)
        return
    across, upper = math.ceil(len(parts) / 2), box.move_to(h=box.h / 2 - 1)
    _draw_line(pen, upper, parts[:across], 25)
    _draw_line(pen, upper.move_to(bottom=box.bottom), parts[across:], 25)


def _draw_line(pen: Pen, box: FRect, parts: Sequence[Part], size: float) -> None:
    """Unless there is room to name all the fish, their pictures name them."""
    cells, foot = row(box, [1] * len(parts), _GAP), size * 1.2
    w, line = round(cells[0].w), Line(size, at=(0, -foot / 2), fixed=True)
    room = w - _MARGIN
    named = all(fits(line, caption(part), room) for part in parts if isinstance(part, Tally))
    for part, cell in zip(parts, cells, strict=True):
        banned = is_banned(part)
        pen.put(flat(w, cell.h, TOO_MANY if banned else MINT, 12), cell.center)
        drawn = picture(part, room, cell.h - foot - _GAP)
        pen.put(drawn, (cell.centerx, cell.y + (cell.h - foot + _GAP) / 2))
        whole = caption(part, brief=isinstance(part, Tally) and not named)
        sign = "=" if isinstance(part, Balance) else ""
        inked = line._replace(colour=RED if banned else INK)
        write(pen, cell.midbottom, inked, room, whole, caption(part, brief=True), sign)
