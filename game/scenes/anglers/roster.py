"""The list of all anglers, from which each can be changed."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.i18n import _
from game.scenes.anglers.editor import AnglerEditor, new_angler
from game.scenes.anglers.picker import ChooseAngler, Picker
from game.scenes.pieces.people.seating import Player, everyone
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.storage.anglers.roster import Roster
from game.ui.input.control_canvas import Ui


class Anglers(Picker):
    help_topic = "general/anglers"

    def __init__(self, ctx: Context, made: Callable[[str], object] = lambda id: None) -> None:
        """`made` is given the id of each new angler."""
        super().__init__(ctx, _("Anglers"), "")
        self._made = made

    def resume(self) -> None:
        self.offer(everyone(self.ctx.roster))
        if self.offered:
            self.words = _("Click an angler to change, merge or remove them.")
        else:
            self.words = _("Make an angler for each of you, and each gets a page in the logbook.")

    def update(self, dt: float) -> None:
        self.resume()  # Another running copy may have changed the anglers.

    def _removed(self) -> dict[str, Player]:
        gone = (replace(each, removed=False) for each in self.ctx.roster.anglers if each.removed)
        return everyone(Roster(anglers=tuple(gone)))

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ctx = self.ctx
        buttons = [MenuEntry("new", _("New angler"), "plus", lambda: new_angler(ctx, self._made))]
        if self._removed():
            buttons.append(MenuEntry("bring back", _("Bring one back"), "undo", self._ask_whom))
        done = MenuEntry("done", _("Done"), "check", self.back)
        self.draw_anglers(ui, box, self._edit, [*buttons, done])

    def _edit(self, id: str) -> None:
        if angler := self.ctx.roster.find(id):
            self.ctx.stage.push(AnglerEditor(self.ctx, angler))

    def _ask_whom(self) -> None:
        heading, words = _("Bring one back"), _("They come back with all of their games.")
        self.ctx.stage.push(ChooseAngler(self.ctx, heading, words, self._removed(), self._restore))

    def _restore(self, id: str) -> None:
        self.ctx.library.anglers.change(lambda roster: roster.removing(id, removed=False))
        self.resume()
