"""Paper panels: overlays, and the pages that fill a screen."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.context import Context
from game.ui.controls import Action
from game.ui.frame import Ui
from game.ui.scene import Scene
from game.ui.shapes import panel, ribbon
from game.ui.text import paragraph
from game.ui.theme import CREAM
from game.ui.widgets import Style, button, row


class Dialog(Scene):
    """A panel under a banner, with a button that closes it."""

    overlay = True
    heading = ""
    size: tuple[float, float] = (900, 600)

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx

    def back(self) -> None:
        self.ctx.stage.pop()

    def draw(self, ui: Ui) -> None:
        box = ui.put(panel(*self.size), (ui.w / 2, ui.h / 2 + 16))
        ui.put(ribbon(self.heading, 44, "#B5402A", CREAM), (box.centerx, box.top + 4))
        self.draw_body(ui, FRect(box.x + 44, box.y + 62, box.w - 88, box.h - 102))
        corner = FRect(box.right - 50, box.top - 18, 68, 68)
        button(ui, "close", corner, "", self.back, picture="close", tip="Close (Esc)")

    @abstractmethod
    def draw_body(self, ui: Ui, box: FRect) -> None: ...


def footer(box: FRect, width: float | None = None, height: float = 80) -> FRect:
    """The place for buttons at the foot of a dialog's body."""
    width = width or box.w
    return FRect(box.centerx - width / 2, box.bottom - height, width, height)


MenuEntry = tuple[str, str, Action]
"""A button's label, picture and action."""


def draw_menu(
    ui: Ui, cells: Sequence[FRect], entries: Sequence[MenuEntry], size: float = 30
) -> None:
    """The first entry is the main one."""
    for n, (cell, (label, picture, action)) in enumerate(zip(cells, entries, strict=True)):
        style: Style = "plain" if n else "gold"
        button(
            ui, label, cell, label, action, picture=picture, style=style, size=size, primary=n == 0
        )


class Answer(NamedTuple):
    label: str
    action: Action | None = None
    style: Style = "plain"


class Question(Dialog):
    """A few words and some answers. The first is the default."""

    size = (940, 420)

    def __init__(self, ctx: Context, heading: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(ctx)
        self.heading, self._words, self._answers = heading, words, answers

    def draw_body(self, ui: Ui, box: FRect) -> None:
        words = paragraph(self._words, 30, box.w, box.h - 100, align="centre")
        ui.put(words, (box.centerx, box.y + (box.h - 90) / 2))
        cells = row(footer(box, 360 * len(self._answers)), [1] * len(self._answers))
        for cell, answer in zip(cells, self._answers, strict=True):
            first = answer is self._answers[0]
            choose = partial(self._choose, answer)
            button(ui, answer.label, cell, answer.label, choose, style=answer.style, primary=first)

    def _choose(self, answer: Answer) -> None:
        self.back()
        if answer.action:
            answer.action()
