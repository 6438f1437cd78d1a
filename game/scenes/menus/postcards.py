"""A water as a postcard on a shelf, from which one is chosen."""

from pygame import FRect

from game.i18n import _
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action, Control, chosen_value
from game.ui.render.places import Art, Block, Line, shift
from game.ui.render.shapes import glow, plate, ring, tag
from game.ui.theme import BARK, BROWN, CARD, GOLD, PAPER

_RADIUS, _LIP, _SHADOW, _LIFT = 20, 6, 3, 6
_POSTCARD, _FRAME_RADIUS, _FRAME_EDGE = Art(360, (0, 18), "top"), 4, 4
_NAME, _SIDES = Line(36, at=(0, 270)), 36
_WORDS = Block(23, BROWN, (0, 324), height=62, align="centre")
_TICK_SIZE, _TICK_AT = 24, (-90, 2)


def draw_postcard(ui: Ui, top: tuple[float, float], water: str) -> None:
    picture = _POSTCARD.put(ui, top, f"water-{water}").inflate(_FRAME_EDGE, _FRAME_EDGE)
    ui.put(ring(picture.w, picture.h, BARK, _FRAME_RADIUS, _FRAME_EDGE), picture.center)


def draw_water(
    ui: Ui, box: FRect, water: str, name: str, words: str, on: bool, choose: Action
) -> None:
    value = chosen_value(on, words)
    control = Control(f"water {water}", box, choose, label=name, role="choice", value=value)
    box = box.move(0, -_LIFT * ui.add(control).lift).move_to(w=round(box.w))
    if on:
        ui.put(glow(box.w, box.h, _RADIUS), box.center)
    ui.put(plate(box.w, box.h, CARD, PAPER, radius=_RADIUS, lip=_LIP, shadow=_SHADOW), box.center)
    draw_postcard(ui, box.midtop, water)
    _NAME.put(ui, box.midtop, name, box.w - _SIDES)
    _WORDS.put(ui, box.midtop, words, box.w - _SIDES)
    if on:
        ui.put(tag(_("Chosen"), _TICK_SIZE, GOLD, picture="check"), shift(box.topright, _TICK_AT))
