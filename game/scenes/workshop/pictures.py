"""Small pictures to click, and choosing one of ours: a fish or a face."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Unpack

from pygame import FRect

from game.engine.words import folded
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Dialog
from game.ui.input.control_canvas import Look, Ui
from game.ui.input.controls import Action
from game.ui.layout import (
    Clickable,
    Column,
    Element,
    Grid,
    Label,
    Pad,
    Picture,
    Share,
    Sought,
)
from game.ui.render.shapes import plate
from game.ui.theme import BARK, IVORY, MINT, STITCH, STRAW
from game.ui.widgets.buttons import Options


class Swatch(Clickable):
    """A picture on a small plate, perhaps with its name beneath."""

    def __init__(
        self,
        key: str,
        label: str,
        action: Action,
        picture: Element,
        *,
        name: str = "",
        on: bool | None = None,
        **options: Unpack[Options],
    ) -> None:
        face = Column(Share(picture), Label(name, 25, align="centre") if name else None, gap=2)
        super().__init__(key, label, action, Pad(face, 8), on=on, **options)

    def paint(self, ui: Ui, box: FRect, look: Look) -> None:
        if ui.shows(box):
            fill, rim, edge = (STRAW, BARK, 5) if self.on else (MINT, STITCH, 2)
            ground = plate(round(box.w), round(box.h), IVORY, fill, radius=14, rim=rim, edge=edge)
            ui.put(ground, (box.centerx, box.centery - 4 * look.lift))
        super().paint(ui, box, look)


class Pictures(Dialog):
    width = 1800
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

    def content(self) -> Element:
        ids = sorted(self._names, key=lambda id: (folded(self._names[id]), id))
        return Grid(map(self._swatch, ids), cell=170, gap=8)

    def _swatch(self, id: str) -> Element:
        name, on = self._names[id], id == self._chosen
        picture, take = Picture(f"{self._kind}-{id}", 170, 92), partial(self.take, id)
        swatch = Swatch(f"picture {id}", name, take, picture, name=name, on=on, primary=on)
        return Sought(self.pane, swatch) if on else swatch

    def take(self, id: str) -> None:
        self.back()
        self._choose(id)
