"""Dialogs with nothing to show yet."""

from pygame import FRect

from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Dialog
from game.storage.logbook.pages import Logbook
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Art, Line
from game.ui.theme import BROWN

_BOAT = Art(300, (0, -80))
_WORDS = Line(32, BROWN, (0, 50))


def draw_empty(ui: Ui, box: FRect, words: str) -> None:
    _BOAT.put(ui, box.center, "boat-distant")
    _WORDS.put(ui, box.center, words, box.w)
    ui.ask(words)


class Reading(Dialog):
    """A dialog that shows the logbook, which is read in the background."""

    def __init__(self, ctx: Context, heading: str) -> None:
        super().__init__(ctx, heading)
        self.reload()

    def reload(self) -> None:
        self._reading = self.ctx.library.logbook()
        self._merged = self.ctx.roster.merged
        self.logbook: Logbook | None = None

    def resume(self) -> None:
        if self.ctx.roster.merged != self._merged:
            self.reload()

    @property
    def waiting(self) -> bool:
        return self.logbook is None

    def update(self, dt: float) -> None:
        if self.logbook is None and self._reading.done():
            self.logbook = self._reading.result()
            self.ctx.library.adopt(self.logbook)
            self.ctx.stage.refresh()
