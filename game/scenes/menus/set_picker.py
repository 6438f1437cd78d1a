"""Choosing a set, or starting one's own."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.common.context import Context
from game.scenes.common.dialog import Dialog, footer, pager_place
from game.storage.sets import bundled_sets
from game.ui import desktop
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Block, row
from game.ui.theme import BROWN
from game.ui.widgets.buttons import SIZE, button, choice
from game.ui.widgets.pager import Pager

_A_PAGE = 4
_WIDTH, _AROUND_ROWS, _PAGER_ROOM, _PAGER_RISE = 1100, 310, 84, 100
_NOTE = Block(24, BROWN, (0, 44), height=96, align="centre")
_ROWS = Band(108, 90, 102)
_REREAD_SECONDS = 1


class SetPicker(Dialog):
    help_topic = "general/sets"

    def __init__(self, ctx: Context, game: str) -> None:
        super().__init__(ctx, _("Choose a set"))
        self._game, self._own = game, ctx.store.games[game]
        self.pager = Pager()

    def resume(self) -> None:
        self._choices, self._since_read = (
            [*bundled_sets(self._game)[:1], *self.ctx.shelf.own(self._game)],
            0.0,
        )
        count = len(self._choices)
        height = _AROUND_ROWS + _ROWS.pitch * min(count, _A_PAGE)
        self.size = _WIDTH, height + _PAGER_ROOM if count > _A_PAGE else height

    def update(self, dt: float) -> None:
        # The player may be editing a set in another window.
        self._since_read += dt
        if self._since_read > _REREAD_SECONDS:
            self.resume()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        words = _(
            "The house set's values are our own. If you own the real game, copy the template and "
            "type its cards in, or drop a set file on this window."
        )
        _NOTE.put(ui, box.midtop, words, box.w)
        ui.ask(words)
        for n, (key, name, _set) in enumerate(self.pager.cut(self._choices, _A_PAGE)):
            on, note = key == self._own.set, key or _("Comes with Tackle Box")
            choose, cell = partial(self._choose, key), _ROWS.of(box, n)
            choice(ui, f"set {key}", cell, name, on, choose, size=SIZE, note=note, primary=on)
        self.pager.draw(ui, pager_place(box).move(0, -_PAGER_RISE))
        template, done = row(footer(box), [2, 1])
        label = _("Copy the template and open its folder")
        copy = partial(self.ctx.attempt, self._copy_template)
        button(ui, "template", template, label, copy, picture="folder")
        button(ui, "done", done, _("Done"), self.back, style="gold")

    def _choose(self, key: str) -> None:
        self.ctx.change(self._own, **self._own.choosing(key))
        self.back()

    def _copy_template(self) -> None:
        path = self.ctx.shelf.write_template(self._game)
        self.resume()
        desktop.open_folder(path.parent)
        self.ctx.notify(
            _(
                "Edit {file} with any text editor. It is in {folder}",
                file=path.name,
                folder=path.parent,
            )
        )
