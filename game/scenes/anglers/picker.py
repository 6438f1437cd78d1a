"""Choosing one angler from all of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.anglers.chip import draw_chip
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.scenes.shell.placed import PlacedDialog, footer, pager_place
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Block, row
from game.ui.theme import BROWN
from game.ui.widgets.buttons import button
from game.ui.widgets.pager import Pager

_WIDTH, _AROUND_ROWS, _PAGER_ROOM, _PAGER_RISE = 1400, 320, 80, 98
_ACROSS, _DOWN = 3, 4
_WORDS = Block(26, BROWN, (0, 46), height=90, align="centre")
_ROWS, _BUTTON_WIDTH = Band(108, 96, 110), 400


class Picker(PlacedDialog):
    """A subclass says whom it offers, and what a click on one of them does."""

    def __init__(self, ctx: Context, heading: str, words: str) -> None:
        super().__init__(ctx, heading)
        self.words = words
        self.pager = Pager()
        self.offered: Mapping[str, Player] = {}

    def offer(self, players: Mapping[str, Player]) -> None:
        self.offered = players
        rows = -(-len(players) // _ACROSS)
        height = _AROUND_ROWS + _ROWS.pitch * min(rows, _DOWN)
        self.size = _WIDTH, height + _PAGER_ROOM if rows > _DOWN else height

    def draw_anglers(
        self, ui: Ui, box: FRect, choose: Callable[[str], object], buttons: Sequence[MenuEntry]
    ) -> None:
        """The last of the buttons is the way out, and has the focus."""
        _WORDS.put(ui, box.midtop, self.words, box.w)
        ui.ask(self.words)
        for n, (id, player) in enumerate(self.pager.cut([*self.offered.items()], _ACROSS * _DOWN)):
            draw_chip(ui, f"angler {id}", _ROWS.cell(box, n, _ACROSS), player, partial(choose, id))
        self.pager.draw(ui, pager_place(box).move(0, -_PAGER_RISE))
        cells = row(footer(box, _BUTTON_WIDTH * len(buttons)), [1] * len(buttons))
        for cell, (key, label, picture, action) in zip(cells, buttons, strict=True):
            button(ui, key, cell, label, action, picture=picture, primary=cell is cells[-1])


class ChooseAngler(Picker):
    """Closes, then hands over the id that was clicked."""

    help_topic = "general/choose-angler"

    def __init__(
        self,
        ctx: Context,
        heading: str,
        words: str,
        players: Mapping[str, Player],
        choose: Callable[[str], object],
        new: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(ctx, heading, words)
        self._choose, self._new = choose, new
        self._roster = ctx.roster
        self.offer(players)

    def update(self, dt: float) -> None:
        if self.ctx.roster != self._roster:
            self.back()  # Another running copy has changed who there is to choose.

    def draw_body(self, ui: Ui, box: FRect) -> None:
        buttons = [MenuEntry("cancel", _("Cancel"), "close", self.back)]
        if self._new:
            new = partial(self._close_and, self._new)
            buttons.insert(0, MenuEntry("new", _("New angler"), "plus", new))
        self.draw_anglers(ui, box, partial(self._close_and, self._choose), buttons)

    def _close_and(self, action: Callable[..., object], *ids: str) -> None:
        self.back()
        action(*ids)
