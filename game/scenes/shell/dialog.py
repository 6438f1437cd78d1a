"""Paper panels: overlays, and the pages that fill a screen."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.scenes.shell.context import Context
from game.ui import desktop
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action
from game.ui.render.places import Block, Spot, row
from game.ui.render.shapes import flat, panel, ribbon
from game.ui.scene import Scene
from game.ui.theme import BRICK, CREAM, WHITE
from game.ui.widgets.buttons import SIZE, Style, button, icon_button
from game.ui.widgets.pager import PAGER_SIZE

FULL_PAGE = (1780, 980)
FOOTER_HEIGHT = 80
LONE_BUTTON = 320

_DROP = 16
_BANNER_SIZE, _BANNER_DROP = 44, 4
_SIDE, _TOP, _TOP_AND_BOTTOM = 44, 62, 102
_CLOSE = Spot(-50, -18, 68, 68)
_CARD_RADIUS, _CARD_OPACITY = 18, 0.6

_QUESTION = Block(30, at=(0, -45), align="centre")
_ABOVE_ANSWERS, _ANSWER_WIDTH = 100, 360


class Dialog(Scene):
    """A panel under a banner, with a button that closes it."""

    overlay = True
    size: tuple[float, float]

    def __init__(self, ctx: Context, heading: str) -> None:
        self.ctx = ctx
        self.heading = heading

    def back(self) -> None:
        self.ctx.stage.pop()

    def panel_place(self, ui: Ui) -> FRect:
        return FRect((0, 0), self.size).move_to(center=(ui.w / 2, ui.h / 2 + _DROP))

    def draw(self, ui: Ui) -> None:
        box = ui.put(panel(*self.size), self.panel_place(ui).center)
        ui.put(
            ribbon(self.heading, _BANNER_SIZE, BRICK, CREAM), (box.centerx, box.top + _BANNER_DROP)
        )
        ui.ask(self.heading)
        self.draw_body(
            ui, FRect(box.x + _SIDE, box.y + _TOP, box.w - 2 * _SIDE, box.h - _TOP_AND_BOTTOM)
        )
        corner = _CLOSE.at(box.topright)
        icon_button(
            ui, "close", corner, _("Close"), self.back, picture="close", tip=_("Close (Esc)")
        )

    @abstractmethod
    def draw_body(self, ui: Ui, box: FRect) -> None: ...


def footer(box: FRect, width: float | None = None, height: float = FOOTER_HEIGHT) -> FRect:
    """The place for buttons at the foot of a dialog's body."""
    width = width or box.w
    return FRect(box.centerx - width / 2, box.bottom - height, width, height)


def pager_place(box: FRect) -> FRect:
    return footer(box, *PAGER_SIZE)


def draw_card(ui: Ui, box: FRect, colour: str = WHITE, opacity: float = _CARD_OPACITY) -> None:
    """The pale ground of one entry in a list."""
    ui.put(flat(box.w, box.h, colour, _CARD_RADIUS, opacity), box.center)


class MenuEntry(NamedTuple):
    key: str
    label: str
    picture: str
    action: Action


def way_out(ctx: Context, label: str) -> MenuEntry:
    """From a game to the title, or to the editor that began it."""
    if ctx.trying_out:
        return MenuEntry("title", _("Editor"), "tools", ctx.go)
    return MenuEntry("title", label, "home", ctx.go)


def draw_menu(
    ui: Ui, cells: Sequence[FRect], entries: Sequence[MenuEntry], size: float = SIZE
) -> None:
    """The first entry is the main one."""
    for n, (cell, (key, label, picture, action)) in enumerate(zip(cells, entries, strict=True)):
        style: Style = "plain" if n else "gold"
        button(
            ui, key, cell, label, action, picture=picture, style=style, size=size, primary=n == 0
        )


class Answer(NamedTuple):
    key: str
    label: str
    action: Action | None = None
    style: Style = "plain"


class Question(Dialog):
    """A few words and some answers. The first is the default."""

    size = (940, 420)
    help_topic = "general/question"

    def __init__(self, ctx: Context, heading: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(ctx, heading)
        self._words, self._answers = words, answers

    def draw_body(self, ui: Ui, box: FRect) -> None:
        _QUESTION.put(ui, box.center, self._words, box.w, box.h - _ABOVE_ANSWERS)
        ui.ask(self._words)
        cells = row(footer(box, _ANSWER_WIDTH * len(self._answers)), [1] * len(self._answers))
        for cell, answer in zip(cells, self._answers, strict=True):
            first = answer is self._answers[0]
            choose = partial(self._choose, answer)
            button(ui, answer.key, cell, answer.label, choose, style=answer.style, primary=first)

    def _choose(self, answer: Answer) -> None:
        self.back()
        if answer.action:
            answer.action()


def tell_of_file(ctx: Context, heading: str, path: Path) -> None:
    """Say where a file has been written."""
    answers = [
        Answer("done", _("Done")),
        Answer("folder", _("Open the folder"), lambda: desktop.open_folder(path.parent)),
    ]
    words = _("{file} is in\n{folder}", file=path.name, folder=path.parent)
    ctx.stage.push(Question(ctx, heading, words, answers))
