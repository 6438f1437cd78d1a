"""Renaming, copying, exporting, printing and deleting a set, and bringing one back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.engine.words import label, set_name
from game.i18n import _
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, MenuEntry, Question, tell_of_file
from game.scenes.shell.placed import LONE_BUTTON, PlacedDialog, draw_card, footer, pager_place
from game.storage.sets.shelf import SetChoice
from game.storage.sets.workshop import Workshop
from game.ui.input.control_canvas import Ui
from game.ui.input.editing import Entry
from game.ui.render.places import Band, Line, Spot, row
from game.ui.widgets.buttons import SMALLER, button
from game.ui.widgets.field import field
from game.ui.widgets.pager import Pager

NAME_LIMIT = 60

_MENU_WIDTH, _AROUND_MENU = 860, 200
_TITLE, _NAME, _NAME_SHARES = Line(36, at=(0, 44), body=True), Band(10, 76), (2.4, 1)
_MENU = Band(104, 78, 92, inset=120)
_LIST_WIDTH, _AROUND_LIST, _A_PAGE, _PAGER_RISE = 1200, 210, 5, 96
_ROWS, _ROW_NAME, _ROW_BUTTON = (
    Band(10, 90, 102),
    Line(30, at=(24, 0), anchor="left", body=True),
    Spot(-300, -35, 286, 72),
)


class SetMenu(PlacedDialog):
    help_topic = "general/set-menu"

    def __init__(self, ctx: Context, workshop: Workshop, choice: SetChoice, ours: bool) -> None:
        """A set of `ours` is never changed."""
        super().__init__(ctx, _("This set"))
        self._workshop, self._choice = workshop, choice
        self._name = None if ours else Entry(str(set_name(choice.set.name)), NAME_LIMIT)
        self._entries = [
            MenuEntry("copy", _("Make a copy"), "copy", self._copy),
            MenuEntry("export", _("Export as a file"), "export", self._export),
        ]
        if choice.set.game in ctx.printers:
            printing = partial(ctx.print_set, choice.set)
            self._entries.append(MenuEntry("print", _("Print and play"), "print", printing))
        if not ours:
            self._entries.append(MenuEntry("delete", _("Delete"), "trash", self._delete))
        self.size = _MENU_WIDTH, _AROUND_MENU + _MENU.pitch * len(self._entries)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ui.ask(set_name(self._choice.name))
        if self._name:
            name, rename = row(_NAME.of(box), _NAME_SHARES)
            field(ui, "name", name, _("Name"), self._name, _("Name"))
            is_new = label(self._name.value) not in ("", set_name(self._choice.set.name))
            why_not = None if is_new else _("Type another name first.")
            button(ui, "rename", rename, _("Rename"), self._closing(self._rename), why_not=why_not)
        else:
            _TITLE.put(ui, box.midtop, set_name(self._choice.name), box.w)
        for n, (key, words, picture, action) in enumerate(self._entries):
            cell = _MENU.of(box, n)
            button(ui, key, cell, words, self._closing(action), picture=picture, primary=n == 0)

    def _closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            self.back()
            shelf = self.ctx.stage.top
            self.ctx.attempt(action)
            shelf.resume()

        return act

    def _rename(self) -> None:
        assert self._name is not None
        self._workshop.rename(self._choice.key, self._name.value)

    def _copy(self) -> None:
        self._workshop.copy(self._choice.key)

    def _export(self) -> None:
        saved = partial(self._write_out, partial(self._workshop.export, self._choice.key))
        draft = self._workshop.drafts()[0].get(self._choice.key)
        if draft is None:
            saved()
            return
        answers = [Answer("saved", _("The saved set"), saved)]
        if draft.set:
            words = _("This set has changes that are not saved. Which shall be exported?")
            changed = partial(self._write_out, partial(self._workshop.export_draft, draft))
            answers.insert(0, Answer("draft", _("The draft"), changed, "gold"))
        else:
            words = _("This set's draft has faults, so only the saved set can be exported.")
        self.ctx.stage.push(Question(self.ctx, _("Export as a file"), words, answers))

    def _write_out(self, export: Callable[[], Path]) -> None:
        self.ctx.attempt(lambda: tell_of_file(self.ctx, _("Exported"), export()))

    def _delete(self) -> None:
        self._workshop.delete(self._choice.key)
        self.ctx.notify(
            _("{set} is deleted. You can bring it back from here.", set=set_name(self._choice.name))
        )


class Deleted(PlacedDialog):
    help_topic = "general/deleted-sets"

    def __init__(self, ctx: Context, workshop: Workshop) -> None:
        super().__init__(ctx, _("Deleted sets"))
        self._workshop, self._sets, self.pager = workshop, list(workshop.deleted()), Pager()
        rows = min(len(self._sets), _A_PAGE + 1)  # The pager takes the room of one.
        self.size = _LIST_WIDTH, _AROUND_LIST + _ROWS.pitch * rows

    def draw_body(self, ui: Ui, box: FRect) -> None:
        for n, (key, stored, _set) in enumerate(self.pager.cut(self._sets, _A_PAGE)):
            line, restore = _ROWS.of(box, n), partial(self._bring_back, key)
            name = set_name(stored)
            draw_card(ui, line)
            _ROW_NAME.put(ui, line.midleft, name, line.w + _ROW_BUTTON.x - 2 * _ROW_NAME.at[0])
            cell, words = _ROW_BUTTON.at(line.midright), _("Bring it back")
            button(
                ui, f"back {key}", cell, words, restore, picture="undo", size=SMALLER, value=name
            )
        self.pager.draw(ui, pager_place(box).move(0, -_PAGER_RISE))
        button(
            ui, "done", footer(box, LONE_BUTTON), _("Done"), self.back, style="gold", primary=True
        )

    def _bring_back(self, key: str) -> None:
        self.ctx.attempt(partial(self._workshop.bring_back, key))
        self.back()
