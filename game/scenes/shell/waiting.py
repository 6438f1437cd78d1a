"""Dialogs with nothing to show yet."""

from pygame import FRect

from game.i18n import _, percent
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Dialog
from game.storage.logbook.pace import Pace
from game.storage.logbook.pages import Logbook
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.layout import Align, Column, Drawn, Element, Label, Picture, Share
from game.ui.theme import BROWN
from game.ui.widgets.progress import draw_progress


def nothing_yet(words: str, *below: Element) -> Element:
    """In place of a list that is empty, or still being read."""
    caption = Label(words, 32, BROWN, align="centre", said=True)
    return Share(Align(Column(Picture("boat-distant", 300, 170), caption, *below)))


def progress_bar(label: str, pace: Pace) -> Element:
    def draw(ui: Ui, rail: FRect) -> None:
        draw_progress(ui, rail, pace.progress)
        value = percent(pace.progress)
        ui.add(Control("progress", rail, label=label, role="status", value=value, tabs=False))

    return Align(Drawn(draw, 480, 20))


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
        self._follow_merges()

    def _follow_merges(self) -> None:
        if self.ctx.roster.merged != self._merged:
            self.reload()

    @property
    def waiting(self) -> bool:
        return self.logbook is None

    def still_reading(self, words: str) -> Element:
        """In place of what needs the logbook, until it is there."""
        return nothing_yet(words, self.progress_bar())

    def progress_bar(self) -> Element:
        return progress_bar(_("Reading the logbook…"), self._reading.pace)

    def update(self, dt: float) -> None:
        if self.logbook:
            self._follow_merges()
        elif self._reading.done():
            self.logbook = self._reading.result()
            self.ctx.library.adopt(self.logbook)
            self._merged = self.logbook.roster.merged
            self.ctx.stage.refresh()
