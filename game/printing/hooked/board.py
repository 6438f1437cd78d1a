"""The printed board: strips that join end to end, from the catch zone to the weeds."""

import math

from pygame import FRect

from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import water_of
from game.i18n import _
from game.printing.hooked.tiles import draw_place
from game.printing.kit import Picture, picture
from game.scenes.hooked.board.theme import ROPE_TWIST
from game.ui.render.art import fitted
from game.ui.render.pen import Pen
from game.ui.render.places import Icon, Line
from game.ui.render.shapes import badge, flat, plate
from game.ui.theme import DEEP, GREEN, PINE, RED, SLATE, TEAL, WHITE

_CELL, _HEIGHT, _MOST_CELLS = 380, 600, 5
_PLACE_Y, _ROPE_Y, _ROPE = 228, 474, 8
_NUMBER_SIZE = 124
_SIGN, _SIGN_EDGE, _SIGN_WORDS = (320, 100), 6, Line(52, width=290)
_END_PICTURE = (330, 380)
_JOIN_BEFORE = Line(28, SLATE, (16, -34), "left", _CELL / 2, body=True)
_JOIN_AFTER = _JOIN_BEFORE._replace(at=(-16, -34), anchor="right")
_JOINS = "AB"
_PULL, _RUN = Icon(56, PINE, (-60, 0)), Icon(56, RED, (60, 0))


def strips(game_set: HookedSet) -> list[Picture]:
    """They are equally long, and the two ends take up what the slots leave."""
    count = math.ceil((game_set.track + 2) / _MOST_CELLS)
    cells = math.ceil((game_set.track + 2) / count)
    first_slot = (count * cells - game_set.track) // 2
    size, water = (cells * _CELL, _HEIGHT), water_of(game_set)
    return [
        picture(size, _draw_strip, n, count, first_slot, game_set.track, water)
        for n in range(count)
    ]


def _draw_strip(
    pen: Pen, box: FRect, strip: int, count: int, first_slot: int, track: int, water: str
) -> None:
    """The whole board is drawn, moved so that this strip's part of it falls in the box."""
    left, right = -strip * box.w, (count - strip) * box.w
    start = left + first_slot * _CELL
    net, weeds = (left + start) / 2, (start + track * _CELL + right) / 2
    pen.put(flat(weeds - net, _ROPE, ROPE_TWIST, 1), (net, _ROPE_Y), "left")
    for slot in range(1, track + 1):
        x = start + (slot - 0.5) * _CELL
        draw_place(pen, (x, _PLACE_Y), TEAL)
        _PULL.put(pen, (x, _PLACE_Y), "left")
        _RUN.put(pen, (x, _PLACE_Y), "right")
        pen.put(badge(str(slot), _NUMBER_SIZE, WHITE, DEEP, DEEP), (x, _ROPE_Y))
    _draw_end(pen, net, "landing-net", _("Catch zone"), GREEN, PINE)
    _draw_end(pen, weeds, f"weeds-{water}", _("Weeds"), WHITE, RED)
    if strip:
        _JOIN_BEFORE.put(pen, box.bottomleft, _("Join {letter}", letter=_JOINS[strip - 1]))
    if strip < count - 1:
        _JOIN_AFTER.put(pen, box.bottomright, _("Join {letter}", letter=_JOINS[strip]))


def _draw_end(pen: Pen, x: float, art: str, name: str, fill: str, ink: str) -> None:
    pen.put(fitted(art, *_END_PICTURE), (x, _PLACE_Y))
    pen.put(plate(*_SIGN, fill, rim=ink, edge=_SIGN_EDGE), (x, _ROPE_Y))
    _SIGN_WORDS.put(pen, (x, _ROPE_Y), name, colour=ink)
