"""The printed tiles, and the places that hold one."""

from pygame import FRect

from game.engine.hooked.sets import BAIT, LURE, Fish
from game.i18n import N_, _
from game.printing.kit import Picture, picture
from game.printing.parts import draw_frame
from game.scenes.hooked.board.tiles import Face, name_of
from game.scenes.pieces.fish import fish
from game.ui.render.art import icon
from game.ui.render.pen import Pen
from game.ui.render.places import Art, Block, Line, shift
from game.ui.render.shapes import badge, ring
from game.ui.render.text import measure
from game.ui.theme import DEEP, SLATE, TEAL, WHITE

TILE = (310, 310)
PLACE = 326
"""The side of a place for a tile."""

_USES = {BAIT: N_("Spin again"), LURE: N_("Draw two")}
_INSET, _ROOM = 13, 258
_SLOT_SIZE, _SLOT_AT = 70, (60, 60)
_STARS, _STAR = Line(54, at=(-28, 60), anchor="right"), Art(52, (-3, -2), "right")
_FISH_SIZE, _FISH_AT = (256, 146), (0, 6)
_NAME = Line(42, at=(0, 104))
_SMALLEST_ON_ONE_LINE, _LONG_NAME = 31, Block(25, at=(0, 102), height=66, align="centre")
_TOKEN, _TOKEN_NAME = Art(150, (0, -46)), Line(48, at=(0, 62), width=_ROOM)
_TOKEN_USE = Line(28, SLATE, (0, 110), width=_ROOM, body=True)
_HOOK, _BACK_NAME = (150, (0, -28)), Line(42, TEAL, (0, 82), width=230)
_PLACE_RADIUS, _PLACE_EDGE = 20, 3


def front(face: Face) -> Picture:
    if isinstance(face, str):
        return picture(TILE, _draw_token, face)
    return picture(TILE, _draw_fish, face)


def back() -> Picture:
    return picture(TILE, _draw_back)


def draw_place(pen: Pen, centre: tuple[float, float], colour: str) -> None:
    pen.put(ring(PLACE, PLACE, colour, _PLACE_RADIUS, _PLACE_EDGE), centre)


def _draw_fish(pen: Pen, box: FRect, kind: Fish) -> None:
    draw_frame(pen, box, TEAL, _INSET)
    pen.put(fish(kind.id, *_FISH_SIZE), shift(box.center, _FISH_AT))
    pen.put(badge(str(kind.slot), _SLOT_SIZE, DEEP, WHITE, None), _SLOT_AT)
    _STAR.put(pen, _STARS.put(pen, box.topright, str(kind.stars)).midleft, "icon-star")
    name = name_of(kind)
    fits = measure(name, _SMALLEST_ON_ONE_LINE) <= _ROOM and _NAME.holds(name, _ROOM)
    (_NAME if fits else _LONG_NAME).put(pen, box.center, name, _ROOM)


def _draw_token(pen: Pen, box: FRect, token: str) -> None:
    draw_frame(pen, box, TEAL, _INSET)
    _TOKEN.put(pen, box.center, f"token-{token}")
    _TOKEN_NAME.put(pen, box.center, name_of(token))
    _TOKEN_USE.put(pen, box.center, _(_USES[token]))


def _draw_back(pen: Pen, box: FRect) -> None:
    """Without a frame, whose shift on one sheet would tell its tiles from the others."""
    size, at = _HOOK
    pen.put(icon("hook", size, TEAL), shift(box.center, at))
    _BACK_NAME.put(pen, box.center, _("Hooked"))
