"""Choosing a set, or starting one's own."""

from functools import partial

from pygame import FRect

from game.scenes.context import Context
from game.scenes.dialog import Dialog, footer
from game.ui import desktop
from game.ui.frame import Ui
from game.ui.text import paragraph
from game.ui.theme import BROWN
from game.ui.widgets import button, pager, row

_A_PAGE = 4


class SetPicker(Dialog):
    heading = "Choose a set"

    def __init__(self, ctx: Context, game: str) -> None:
        super().__init__(ctx)
        self._game = game
        self.page = 0

    def resume(self) -> None:
        self._choices, self._since_read = self.ctx.shelf.choices(self._game), 0.0
        count = len(self._choices)
        self.size = (1100, 310 + 102 * min(count, _A_PAGE) + 84 * (count > _A_PAGE))

    def update(self, dt: float) -> None:
        # The player may be editing a set in another window.
        self._since_read += dt
        if self._since_read > 1:
            self.resume()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        words = (
            "The house set's values are our own. If you own the real game, copy the template and "
            "type its cards in, or drop a set file on this window."
        )
        ui.put(paragraph(words, 24, box.w, 96, BROWN, align="centre"), (box.centerx, box.y + 44))
        chosen = getattr(self.ctx.settings, f"{self._game}_set")
        pages = -(-len(self._choices) // _A_PAGE)
        self.page = min(self.page, pages - 1)
        for n, choice in enumerate(self._choices[self.page * _A_PAGE :][:_A_PAGE]):
            on = choice.key == chosen
            button(
                ui,
                f"set {choice.key}",
                FRect(box.x, box.y + 108 + 102 * n, box.w, 90),
                choice.name,
                partial(self._choose, choice.key),
                note=choice.key or "Comes with Tackle Box",
                picture="check" if on else None,
                style="teal" if on else "plain",
                primary=on,
            )
        above = footer(box, 400, 64).move(0, -100)
        pager(ui, above, self.page, pages, partial(setattr, self, "page"))
        template, done = row(footer(box), [2, 1])
        copy = partial(self.ctx.attempt, self._copy_template)
        button(
            ui,
            "template",
            template,
            "Copy the template and open its folder",
            copy,
            picture="folder",
        )
        button(ui, "done", done, "Done", self.back, style="gold")

    def _choose(self, key: str) -> None:
        self.ctx.change(**{f"{self._game}_set": key})
        self.back()

    def _copy_template(self) -> None:
        path = self.ctx.shelf.write_template(self._game)
        self.resume()
        desktop.open_folder(path.parent)
        self.ctx.notify(f"Edit {path.name} with any text editor. It is in {path.parent}")
