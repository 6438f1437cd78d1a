"""Choosing one of our pictures: a fish or a face."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from pygame import FRect

from game.scenes.pieces.glance import put_postcard
from game.scenes.shell.context import Context
from game.scenes.shell.placed import PlacedDialog
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action, Control, chosen_value
from game.ui.layout import Drawn, Element
from game.ui.render.art import fitted
from game.ui.render.places import Band, Line
from game.ui.render.shapes import plate
from game.ui.render.sprites import Sprite
from game.ui.theme import BARK, GOLD, IVORY, MINT, STITCH, STRAW

_ACROSS, _CELLS, _GAP, _WIDTH, _AROUND_ROWS = 8, Band(8, 150, 158), 8, 1760, 118
_RADIUS, _EDGE, _CHOSEN_EDGE, _LIFT = 14, 2, 5, 4
_AROUND_PICTURE, _NAME, _NAME_ROOM = 14, Line(22, at=(0, -20), fixed=True), 30


def postcard(water: str, width: float) -> Element:
    return Drawn(lambda ui, box: put_postcard(ui, box.center, water, width), width, width * 0.62)


def draw_swatch(
    ui: Ui, control: Control, picture: Callable[[float, float], Sprite], on: bool, name: str = ""
) -> None:
    """A small picture to click, which `picture` fits to a width and a height."""
    box = control.box.move(0, -_LIFT * ui.add(control).lift)
    fill, rim, edge = (STRAW, GOLD, _CHOSEN_EDGE) if on else (MINT, STITCH, _EDGE)
    w, h, foot = round(box.w), round(box.h), _NAME_ROOM if name else 0
    ui.put(plate(w, h, IVORY, fill, radius=_RADIUS, rim=BARK if on else rim, edge=edge), box.center)
    drawn = picture(w - _AROUND_PICTURE, h - _AROUND_PICTURE - foot)
    ui.put(drawn, (box.centerx, box.centery - foot / 2), alpha=0.5 if control.why_not else 1)
    if name:
        _NAME.put(ui, box.midbottom, name, w - _AROUND_PICTURE)


class Pictures(PlacedDialog):
    help_topic = "general/pictures"

    def __init__(
        self,
        ctx: Context,
        heading: str,
        kind: str,
        names: Mapping[str, str],
        chosen: str | None,
        choose: Callable[[str], object],
    ) -> None:
        """`names` is by id, and each id has the art file `KIND-ID`."""
        super().__init__(ctx, heading)
        self._kind, self._names, self._chosen, self._choose = kind, names, chosen, choose
        self.size = _WIDTH, _AROUND_ROWS + _CELLS.pitch * ceil(len(names) / _ACROSS)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        for n, (id, name) in enumerate(self._names.items()):
            on, cell = id == self._chosen, _CELLS.cell(box, n, _ACROSS, _GAP)
            take: Action = partial(self._take, id)
            control = Control(f"picture {id}", cell, take, label=name, role="choice", primary=on)
            control.value = chosen_value(on)
            draw_swatch(ui, control, partial(fitted, f"{self._kind}-{id}"), on, name)

    def _take(self, id: str) -> None:
        self.back()
        self._choose(id)
