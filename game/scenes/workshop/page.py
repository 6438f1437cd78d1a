"""One tab of an editor, and the one for scenery that every game has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.i18n import _, sentences
from game.scenes.shell.context import Context
from game.scenes.workshop.pictures import draw_swatch
from game.scenes.workshop.sheet import Remark, Worksheet, mark_piece, remark_words
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action, Control, chosen_value
from game.ui.render.art import fitted
from game.ui.render.places import Band, Line
from game.ui.render.shapes import glow
from game.ui.render.sprites import Sprite
from game.ui.theme import BROWN

_GUIDE = Line(24, BROWN, (0, 14), "left", body=True)
_WITHIN_GLOW, _GLOW_RADIUS, _LIFT = 4, 14, 6
_POSTCARDS, _ACROSS = Band(60, 290, 306), 3


class Page(ABC):
    id: str
    fields: tuple[str, ...]
    """The set's fields whose remarks belong here."""

    def __init__(self, ctx: Context, sheet: Worksheet) -> None:
        self.ctx, self.sheet = ctx, sheet
        self.chosen = 0
        """The index of the piece that is being edited."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self, ui: Ui, box: FRect) -> None: ...

    def subject(self, field: str, places: list[int]) -> str:
        """What a remark is about, given the places in its field, counted from 0."""
        return self.title

    def choose(self, index: int) -> None:
        self.chosen = index

    def guide(self, ui: Ui, box: FRect, words: str) -> None:
        _GUIDE.put(ui, box.topleft, words, box.w)
        ui.ask(words)

    def draw_piece(
        self,
        ui: Ui,
        key: str,
        box: FRect,
        index: int,
        face: Sprite,
        name: str,
        remark: Remark | None,
    ) -> None:
        """A card that is chosen by a click. What is wrong with it shows on it."""
        on, choose = index == self.chosen, partial(self.choose, index)
        control = Control(key, box, choose, tip=remark_words(remark), label=name, role="choice")
        control.value = sentences(chosen_value(on), remark_words(remark))
        box = box.move(0, -_LIFT * ui.add(control).lift)
        if on:
            w, h = (round(side) - _WITHIN_GLOW for side in box.size)
            ui.put(glow(w, h, _GLOW_RADIUS), box.center)
        ui.put(face, box.center)
        mark_piece(ui, box, remark)


class SceneryPage(Page):
    id, fields = "scenery", ("scenery",)

    def __init__(
        self, ctx: Context, sheet: Worksheet, names: Mapping[str, str], usual: Callable[[], str]
    ) -> None:
        """`names` is by the id of each water; `usual` gives the one that needs no naming."""
        super().__init__(ctx, sheet)
        self._names, self._usual = names, usual

    @property
    def title(self) -> str:
        return _("Scenery")

    @property
    def water(self) -> str:
        named: str = self.sheet.data.get("scenery", "")
        return named if named in self._names else self._usual()

    def draw(self, ui: Ui, box: FRect) -> None:
        self.guide(ui, box, _("Where is this set fished? The scenery changes no rule."))
        for n, (id, name) in enumerate(self._names.items()):
            on, cell = id == self.water, _POSTCARDS.cell(box, n, _ACROSS)
            choose: Action = partial(
                self.sheet.set, ("scenery",), None if id == self._usual() else id
            )
            control = Control(f"water {id}", cell, choose, label=name, role="choice")
            control.value = chosen_value(on)
            draw_swatch(ui, control, partial(fitted, f"water-{id}"), on, name)
