"""Making a backup, in a folder that the player chooses."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _, ngettext
from game.scenes.backup.chooser import Browser
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import tell_of_file
from game.scenes.shell.waiting import nothing_yet
from game.storage.backup.browsing import Found
from game.storage.backup.packing import Packed, back_up, fresh_path
from game.ui.layout import Button, Column, Element, Text


class BackUpDialog(Browser):
    help_topic = "general/backup"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, _("Back up"), "documents")
        self._packing = False

    def header(self) -> Element | None:
        return None if self._packing else super().header()

    def listing(self, found: list[Found]) -> Element:
        words = _(
            "One file will hold all your games, anglers, sets and settings. Choose where it "
            "goes: a memory stick is safer than this computer."
        )
        folders = [each for each in found if each.kind == "folder"]
        if not folders:
            return Column(Text(words, said=True), nothing_yet(_("There are no folders in here.")))
        return Column(Text(words, said=True), self.cards(folders, self.enter))

    def buttons(self) -> Sequence[Element]:
        if self._packing:
            return ()
        label = _("Back up here")
        return [Button("start", label, self._start, picture="backup", style="gold", primary=True)]

    def job_ended(self) -> None:
        self._packing = False

    def _start(self) -> None:
        ctx, self._packing = self.ctx, True
        ctx.library.flush()
        ctx.store.save()
        self.work(_("Backing up…"), partial(back_up, ctx.home, fresh_path(self.folder)), self._tell)

    def _tell(self, packed: Packed) -> None:
        self.back()
        tell_of_file(self.ctx, _("Backed up"), packed.path)
        if packed.left_out:
            words = ngettext(
                "{count:,} file is not in the backup. {problem}",
                "{count:,} files are not in the backup. {problem}",
                len(packed.left_out),
                problem=packed.left_out[0].brief,
            )
            self.ctx.notify(words)
