"""The printed catch box, with a place for each fish."""

import math

from pygame import FRect

from game.engine.hooked.rules import FULL_BOX_BONUS
from game.engine.words import player_name
from game.i18n import _
from game.printing.hooked.tiles import PLACE, draw_place
from game.printing.kit import Picture, picture
from game.printing.parts import draw_frame, seat_colour, seat_face
from game.ui.render.pen import Pen
from game.ui.render.places import Art, Line
from game.ui.theme import PEBBLE, SLATE

_WIDTH, _HEAD, _FOOT, _INSET, _MOST_ACROSS = 1780, 128, 36, 16, 5
_PITCH = PLACE + 9
_PORTRAIT, _NAME = Art(92, (102, 76)), Line(58, at=(166, 76), anchor="left", width=420)
_SCORING = Line(30, SLATE, (-60, 76), "right", 1100, body=True)
_NUMBER = Line(90, PEBBLE)


def box(places: int, player: int) -> Picture:
    rows = math.ceil(places / _MOST_ACROSS)
    size = _WIDTH, _HEAD + rows * _PITCH + _FOOT
    return picture(size, _draw, places, math.ceil(places / rows), player)


def _draw(pen: Pen, box: FRect, places: int, across: int, player: int) -> None:
    colour = seat_colour(player)
    draw_frame(pen, box, colour, _INSET)
    _PORTRAIT.put(pen, box.topleft, f"portrait-{seat_face(player)}")
    _NAME.put(pen, box.topleft, player_name(player))
    scoring = _(
        "Score 1 for each star or unused token, and {bonus} for a full box.", bonus=FULL_BOX_BONUS
    )
    _SCORING.put(pen, box.topright, scoring)
    for n in range(places):
        row, column = divmod(n, across)
        centre = box.centerx + (column - (across - 1) / 2) * _PITCH, _HEAD + (row + 0.5) * _PITCH
        draw_place(pen, centre, colour)
        _NUMBER.put(pen, centre, str(n + 1))
