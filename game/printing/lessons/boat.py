"""The printed boat: a marker smaller than a card, which points at the card beneath it."""

from pygame import FRect

from game.engine.words import player_name
from game.i18n import _
from game.printing.kit import Picture, picture
from game.printing.parts import draw_frame, seat_colour, seat_face
from game.scenes.pieces.people.faces import GUEST
from game.ui.render.art import art
from game.ui.render.pen import Pen
from game.ui.render.places import Icon, Line, shift
from game.ui.theme import INK, TEAL

_SIZE = (470, 440)
_BOAT_WIDTH, _BOAT_AT = 350, (0, -46)
_POINTER = Icon(50, INK, (0, -62))
_NAME = Line(42, at=(0, -110), width=360)


def side(owner: int | None, mirror: bool) -> Picture:
    """Only a boat of the Derby has an owner."""
    return picture(_SIZE, _draw, owner, mirror)


def _draw(pen: Pen, box: FRect, owner: int | None, mirror: bool) -> None:
    draw_frame(pen, box, seat_colour(owner) if owner else TEAL)
    hull = art(f"boat-{seat_face(owner) if owner else GUEST}", _BOAT_WIDTH, mirror)
    pen.put(hull, shift(box.center, _BOAT_AT))
    _POINTER.put(pen, box.midbottom, "down")
    _NAME.put(pen, box.midbottom, player_name(owner) if owner else _("Boat"))
