"""Dialogs of a fixed size whose parts are placed by hand. New screens use `Dialog` itself."""

from abc import abstractmethod

from pygame import FRect

from game.i18n import _
from game.scenes.shell.dialog import Dialog
from game.ui.input.control_canvas import Ui
from game.ui.layout import Drawn, Element
from game.ui.render.places import Art, Line, Spot
from game.ui.render.shapes import flat, panel, ribbon
from game.ui.theme import BRICK, BROWN, CREAM, WHITE
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.pager import PAGER_SIZE

FULL_PAGE = (1780, 980)
FOOTER_HEIGHT = 80
LONE_BUTTON = 320

_DROP = 16
_BANNER_SIZE, _BANNER_DROP = 44, 4
_SIDE, _TOP, _TOP_AND_BOTTOM = 44, 62, 102
_CLOSE = Spot(-50, -18, 68, 68)
_CARD_RADIUS, _CARD_OPACITY = 18, 0.6
_BOAT = Art(300, (0, -80))
_WORDS = Line(32, BROWN, (0, 50))


class PlacedDialog(Dialog):
    measured = False
    size: tuple[float, float]

    def content(self) -> Element:
        return Drawn(self.draw_body)

    def panel_place(self, ui: Ui) -> FRect:
        return FRect((0, 0), self.size).move_to(center=(ui.w / 2, ui.h / 2 + _DROP))

    def draw(self, ui: Ui) -> None:
        box = ui.put(panel(*self.size), self.panel_place(ui).center)
        ui.put(
            ribbon(self.heading, _BANNER_SIZE, BRICK, CREAM), (box.centerx, box.top + _BANNER_DROP)
        )
        ui.ask(self.heading)
        self.content().draw(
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


def draw_empty(ui: Ui, box: FRect, words: str) -> None:
    _BOAT.put(ui, box.center, "boat-distant")
    _WORDS.put(ui, box.center, words, box.w)
    ui.ask(words)
