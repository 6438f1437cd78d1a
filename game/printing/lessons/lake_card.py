"""The printed Lake Card."""

from pygame import FRect

from game.engine.lessons.goal_words import species_name
from game.i18n import _
from game.printing.kit import Picture, picture
from game.printing.paper import POKER_CARD
from game.printing.parts import draw_frame
from game.scenes.lessons.board.sceneries import local
from game.scenes.lessons.board.theme import MAT_LETTERS
from game.scenes.pieces.fish import fish
from game.ui.render.art import fitted, trimmed, vector
from game.ui.render.pen import Pen
from game.ui.render.places import Line, shift
from game.ui.theme import SLATE, TEAL

_ROOM, _SHOAL_HEIGHT, _TALLEST_SHARE = 520, 780, 340
_NAME, _NAME_HEIGHT = Line(38, at=(0, 20), width=_ROOM), 54
_NO_FISH = Line(70, width=_ROOM)

_WAVE = "q20 -18 40 0" + "".join("t40 0" for _n in range(11))
_WAVES = "".join(
    f'<path d="M4 {y}{_WAVE}" fill="none" stroke="{MAT_LETTERS}" stroke-width="5"/>'
    for y in (20, 70, 120, 600, 650, 700)
)
_WAVES_SIZE, _PLANTS, _PLANTS_AT = (488, 720), (340, 220), (0, -80)
_TITLE = Line(64, TEAL, (0, 84), width=_ROOM)
_SET = Line(30, SLATE, (0, 150), width=_ROOM, body=True)


def front(species: tuple[str, ...]) -> Picture:
    return picture(POKER_CARD, _draw_front, species)


def back(place: str, set_name: str) -> Picture:
    return picture(POKER_CARD, _draw_back, place, set_name)


def _draw_front(pen: Pen, box: FRect, species: tuple[str, ...]) -> None:
    """Fish one above another, each with its name, so that they are easy to count in grey too."""
    draw_frame(pen, box, TEAL)
    if not species:
        _NO_FISH.put(pen, box.center, _("No fish"))
    for n, each in enumerate(species):
        share = min(_TALLEST_SHARE, _SHOAL_HEIGHT / len(species))
        y = box.centery + (n - (len(species) - 1) / 2) * share
        drawn = trimmed(fish(each, _ROOM, share - _NAME_HEIGHT))
        place = pen.put(drawn, (box.centerx, y - _NAME_HEIGHT / 2))
        _NAME.put(pen, place.midbottom, species_name(each))


def _draw_back(pen: Pen, box: FRect, place: str, set_name: str) -> None:
    pen.put(vector(_WAVES, *_WAVES_SIZE), box.center)
    pen.put(fitted(local("lily-pads", place), *_PLANTS), shift(box.center, _PLANTS_AT))
    _TITLE.put(pen, box.center, _("Lake Card"))
    _SET.put(pen, box.center, set_name)
