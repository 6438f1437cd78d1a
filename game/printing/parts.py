"""What the printed pieces of every game are made from. They are white, and cast no shadow."""

from pygame import FRect

from game.printing.kit import Picture, Size, picture
from game.scenes.pieces.people.faces import FACES
from game.ui.render.art import icon
from game.ui.render.pen import Pen
from game.ui.render.places import Line
from game.ui.render.shapes import ring
from game.ui.render.text import LINE_HEIGHT, wrapped
from game.ui.theme import ANGLER_COLOURS, SLATE, TEAL

_FRAME_INSET, _FRAME_RADIUS, _FRAME_EDGE = 30, 30, 5
_BACK_SIDES, _BACK_ICON = 120, 150
_BACK_RISE = 70
_BACK_TITLE = Line(58, TEAL, (0, 60))
_BACK_NOTE = Line(30, SLATE, (0, 124), body=True)


def text_height(words: str, size: float, width: float) -> float:
    return len(wrapped(words, size, width)) * size * LINE_HEIGHT


def seat_face(player: int) -> str:
    return list(FACES)[player - 1]


def seat_colour(player: int) -> str:
    return ANGLER_COLOURS[FACES[seat_face(player)].colour]


def draw_frame(pen: Pen, box: FRect, colour: str, inset: float = _FRAME_INSET) -> FRect:
    """It keeps clear of the edge, so that a cut may stray a little."""
    w, h = box.w - 2 * inset, box.h - 2 * inset
    return pen.put(ring(w, h, colour, min(_FRAME_RADIUS, 2 * inset), _FRAME_EDGE), box.center)


def plain_back(size: Size, emblem: str, title: str, note: str, colour: str = TEAL) -> Picture:
    return picture(size, _draw_plain_back, emblem, title, note, colour)


def _draw_plain_back(pen: Pen, box: FRect, emblem: str, title: str, note: str, colour: str) -> None:
    pen.put(icon(emblem, _BACK_ICON, colour), (box.centerx, box.centery - _BACK_RISE))
    _BACK_TITLE.put(pen, box.center, title, box.w - _BACK_SIDES, colour)
    _BACK_NOTE.put(pen, box.center, note, box.w - _BACK_SIDES)
