"""The page of an editor that shows how its set plays, and the parts of its charts."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.engine.rules import GameSet
from game.i18n import _, percent
from game.scenes.shell.context import Context
from game.scenes.shell.waiting import nothing_yet
from game.scenes.workshop.page import Page
from game.scenes.workshop.sheet import Worksheet
from game.scenes.workshop.study import Study
from game.ui.input.control_canvas import Ui
from game.ui.layout import Column, Drawn, Element, Note, Row, Share, Status, Text
from game.ui.render.shapes import flat
from game.ui.theme import SAND, TEAL


def bar(share: float, colour: str, w: float, h: float, *, upright: bool = False) -> Element:
    """It fills a share of its room, from the left or from the foot."""

    def draw(ui: Ui, room: FRect) -> None:
        if upright:
            box = room.move_to(h=max(3, round(room.h * share)), bottom=room.bottom)
        else:
            box = room.move_to(w=max(3, round(room.w * share)))
        ui.put(flat(round(room.w), round(room.h), SAND, 4, 0.4), room.center)
        ui.put(flat(round(box.w), round(box.h), colour, 4), box.center)

    return Share(Drawn(draw, w, h))


def legend(colours: Iterable[str], names: Iterable[str]) -> Element:
    entries = (
        Row(Row(bar(1, colour, 26, 26)), Text(name, 25), gap=8, wrap=False)
        for colour, name in zip(colours, names, strict=True)
    )
    return Row(*entries, gap=32, justify="centre")


class StudyPage(Page):
    id = "study"

    def __init__(self, ctx: Context, sheet: Worksheet, begin: Callable[[GameSet], Study]) -> None:
        super().__init__(ctx, sheet)
        self._begin = begin
        self._studied: GameSet | None = None
        self.study: Study | None = None

    @property
    def title(self) -> str:
        return _("How it plays")

    def update(self, is_showing: bool) -> None:
        """Games are played only while it is showing, and are dropped when the set changes."""
        found = self.sheet.draft.set
        if found != self._studied:
            self.stop()
        if found and is_showing:
            self.study, self._studied = self.study or self._begin(found), found
            self.study.update()

    def stop(self) -> None:
        if self.study:
            self.study.cancel()
        self.study = self._studied = None

    @property
    def is_working(self) -> bool:
        found = self.sheet.draft.set
        return bool(found) and not (self.study and self.study.is_done and found == self._studied)

    def content(self) -> Element:
        if not self.sheet.draft.set:
            return nothing_yet(_("Mend the faults, and the computer will try the set."))
        if not (self.study and self.study.progress):
            return nothing_yet(_("The computer is about to try the set."))
        done, basis = round(self.study.progress, 2), self.study.basis()
        value = _("{done} done. {basis}", done=percent(done), basis=basis)
        rail = Row(Note(basis), bar(done, TEAL, 200, 20), gap=24)
        return Column(Status("progress", _("Simulation"), value, rail), Share(self.study.charts()))
