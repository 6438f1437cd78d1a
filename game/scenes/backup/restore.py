"""Restoring a backup: what will come in, how far it has come, and anglers who share a name."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.i18n import _
from game.scenes.backup.working import Working, remark
from game.scenes.pieces.dates import time_words
from game.scenes.pieces.people.seating import Player, everyone
from game.scenes.shell.context import Context
from game.storage.backup.restoring import Plan, plan_restore, restore
from game.storage.backup.wording import contents
from game.ui.layout import (
    Button,
    Card,
    Column,
    Element,
    Heading,
    Name,
    Note,
    Picture,
    Row,
    Share,
    Text,
)


class RestoreDialog(Working):
    width = 1100
    help_topic = "general/restore"

    def __init__(self, ctx: Context, path: Path) -> None:
        super().__init__(ctx, _("Restore"))
        self._plan: Plan | None = None
        self._begun = False
        self._pairs: list[tuple[str, str]] = []
        """The ids of each newcomer and of the angler here who has the same name."""
        ctx.library.flush()
        ctx.store.save()
        reading = partial(plan_restore, ctx.home, path)
        self.work(_("Reading the backup…"), reading, partial(setattr, self, "_plan"))

    def content(self) -> Element:
        if self.waiting:
            return self.progress()
        if self.failure or self._plan is None:
            after = _("What has come in stays.") if self._begun else _("Nothing has been changed.")
            return remark("badge-warning", f"{self.failure}\n{after}")
        if self._plan.is_empty:
            return remark("bucket", _("Everything in this backup is here already."))
        if self._begun:
            return Column(remark("bucket", _("Everything has come in.")), self._namesakes())
        words = _("From the backup of {time}, this will come in:", time=time_words(self._plan.made))
        lines = (
            Row(Picture(line.picture, 44), Share(Text(line.words, 30, said=True)), wrap=False)
            for line in contents(self._plan)
        )
        safe = Note(_("Nothing of yours is removed, and nothing is counted twice."), said=True)
        return Column(Text(words, said=True), Card(Column(*lines), pad=24), safe)

    def buttons(self) -> Sequence[Element]:
        if self.waiting or self._begun or self._plan is None or self._plan.is_empty:
            return ()
        start = partial(self._start, self._plan)
        return [Button("start", _("Restore"), start, picture="import", style="gold", primary=True)]

    def _start(self, plan: Plan) -> None:
        self._begun = True
        self._pairs = [(new.id, old.id) for new, old in plan.people.namesakes()]
        self.ctx.go(self)  # A game or a list beneath would be out of date.
        self.work(_("Restoring…"), partial(restore, plan), lambda _nothing: None)

    def back(self) -> None:
        """A restore is left once it has stopped, so that all that came in is shown."""
        if self._begun and self.waiting:
            self.stop()
            self.ctx.notify(_("What has come in stays."))
        else:
            super().back()

    def job_ended(self) -> None:
        if self._begun:
            self.ctx.library.follow_restore()
            self.ctx.store.reload()
            self.ctx.change()

    def reword(self) -> None:
        self.heading = _("Restore")

    def _namesakes(self) -> Element | None:
        players = everyone(self.ctx.roster)
        pairs = [(new, old) for new, old in self._pairs if new in players and old in players]
        if not pairs:
            return None
        words = _("If they are one person, merge them into one page. This cannot be undone.")
        rows = (self._pair(new, old, players) for new, old in pairs)
        return Column(Heading(_("Anglers who share a name")), Text(words, said=True), *rows)

    def _pair(self, new: str, old: str, players: dict[str, Player]) -> Element:
        def merge() -> None:
            self.ctx.library.anglers.change(lambda roster: roster.merge(new, old))

        name = players[old].name
        button = Button(f"merge {new}", _("Merge"), merge, picture="merge", value=name)
        here, there = _("On this computer"), _("From the backup")
        return Card(Row(_angler(players[old], here), _angler(players[new], there), button))


def _angler(player: Player, whence: str) -> Element:
    words = Share(Column(Name(player.name), Note(whence), gap=0))
    return Share(Row(Picture(f"portrait-{player.portrait}", 80), words, wrap=False))
