"""Renaming, copying, exporting, printing and deleting a set, and bringing one back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.words import label, set_name
from game.i18n import _
from game.scenes.pieces.glance import postcard
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Dialog, Question, tell_of_file
from game.storage.games import KEEPERS
from game.storage.sets.shelf import SetChoice
from game.storage.sets.workshop import Workshop
from game.ui.input.editing import Entry
from game.ui.layout import Button, Card, Column, Element, Field, Heading, Name, Pages, Row, Share
from game.ui.theme import MINT
from game.ui.widgets.pager import Pager

NAME_LIMIT = 60


def _postcard(choice: SetChoice, width: float) -> Element:
    return postcard(KEEPERS[choice.set.game].water(choice.set), width)


class SetMenu(Dialog):
    width = 1000
    help_topic = "general/set-menu"

    def __init__(self, ctx: Context, workshop: Workshop, choice: SetChoice, ours: bool) -> None:
        """A set of `ours` is never changed."""
        super().__init__(ctx, _("This set"))
        self._workshop, self._choice = workshop, choice
        self._name = None if ours else Entry(str(set_name(choice.set.name)), NAME_LIMIT)

    def header(self) -> Element:
        name = set_name(self._choice.set.name)
        if self._name is None:
            return Heading(name, 40, align="centre", said=True)
        is_new = label(self._name.value) not in ("", name)
        why_not = None if is_new else _("Type another name first.")
        rename = Button("rename", _("Rename"), self._closing(self._rename), why_not=why_not)
        return Row(Share(Field("name", _("Name"), self._name, _("Name"))), rename)

    def content(self) -> Element:
        found, closing = self._choice.set, self._closing
        printing = closing(partial(self.ctx.print_set, found))
        paper = Button("print", _("Print and play"), printing, picture="print")
        delete = Button("delete", _("Delete"), closing(self._delete), picture="trash", style="red")
        actions = Column(
            Button("copy", _("Make a copy"), closing(self._copy), picture="copy", primary=True),
            Button("export", _("Export as a file"), closing(self._export), picture="export"),
            paper if found.game in self.ctx.printers else None,
            delete if self._name else None,
        )
        return Row(
            Card(_postcard(self._choice, 360), MINT, 1), Share(actions), gap=28, align="fill"
        )

    def _closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            self.back()
            waters = self.ctx.stage.top
            self.ctx.attempt(action)
            waters.resume()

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


class Deleted(Dialog):
    width = 1200
    help_topic = "general/deleted-sets"

    def __init__(self, ctx: Context, workshop: Workshop) -> None:
        super().__init__(ctx, _("Deleted sets"))
        self._workshop, self._sets, self.pager = workshop, list(workshop.deleted()), Pager()

    def content(self) -> Element:
        return Pages(self.pager, self._sets, self._row)

    def _row(self, choice: SetChoice) -> Element:
        name, restore = set_name(choice.name), partial(self._bring_back, choice.key)
        back = Button(f"back {choice.key}", _("Bring it back"), restore, picture="undo", value=name)
        return Card(Row(_postcard(choice, 150), Share(Name(name, 32)), back, gap=20, wrap=False))

    def _bring_back(self, key: str) -> None:
        self.ctx.attempt(partial(self._workshop.bring_back, key))
        self.back()
