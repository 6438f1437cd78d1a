"""What a page of an editor works on: the draft's data, its typed names, and its remarks."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.i18n import _, in_english
from game.scenes.workshop.managing import NAME_LIMIT
from game.storage.sets.drafts import Data, Draft
from game.storage.sets.shelf import code_page_warning, doubts_about
from game.ui.input.control_canvas import Ui
from game.ui.input.editing import Entry
from game.ui.render.pen import Point
from game.ui.render.shapes import badge, ring
from game.ui.theme import BARK, CREAM, GOLD, INK, RED
from game.ui.widgets.field import field
from game.ui.widgets.steppers import named_stepper

Path = tuple[str | int, ...]

_MARK = 44
_AROUND_FAULT, _FAULT_RADIUS, _FAULT_EDGE = 8, 18, 6


class Remark(NamedTuple):
    field: str
    """Empty for the file as a whole."""
    problem: str
    is_fault: bool
    """Else it is only a warning."""


class _Typing(NamedTuple):
    """One of our names is shown translated, and stays as it is stored until it is typed over."""

    entry: Entry
    shown: str
    stored: str

    @property
    def value(self) -> str:
        return self.stored if self.entry.value == self.shown else self.entry.value


class Worksheet:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._entries: dict[Path, _Typing] = {}
        self._remarks: tuple[Data | None, list[Remark]] = None, []

    @property
    def data(self) -> Data:
        return self.draft.data

    def get(self, path: Path) -> Any:
        return _follow(self.data, path)

    def change(self, edit: Callable[[Data], object], run: object = None) -> None:
        self.take_typing()
        self._entries.clear()
        self.draft.change(edit, run)

    def set(self, path: Path, value: object, run: object = None) -> None:
        """None removes a field."""
        self.change(partial(_put, path, value), run)

    def setter(self, *path: str | int) -> Callable[[object], None]:
        return partial(self.set, path)

    def at(self, path: Path, edit: Callable[[Any], object]) -> None:
        """Change a list or a table in place."""
        self.change(lambda data: edit(_follow(data, path)))

    def step(self, way: Callable[[], None]) -> None:
        """Undo, redo or revert."""
        self.take_typing()
        self._entries.clear()
        way()

    def take_typing(self) -> None:
        for path, typing in self._entries.items():
            if typing.value != self.get(path):
                self.draft.change(partial(_put, path, typing.value), run=(path, id(typing.entry)))

    def name_field(
        self,
        ui: Ui,
        key: str,
        box: FRect,
        label: str,
        *path: str | int,
        translate: Callable[[str], str] = str,
    ) -> None:
        if path not in self._entries:
            stored = self.get(path)
            with in_english():
                is_plain = translate(stored) == stored
            shown = str(translate(stored)) if is_plain else stored
            self._entries[path] = _Typing(Entry(shown, NAME_LIMIT), shown, stored)
        field(ui, key, box, label, self._entries[path].entry, label)

    def stepper(self, ui: Ui, box: FRect, label: str, allowed: range, *path: str | int) -> None:
        named_stepper(ui, str(path[-1]), box, label, self.get(path), allowed, self.setter(*path))

    @property
    def remarks(self) -> list[Remark]:
        """The faults, or without any the warnings."""
        if self._remarks[0] is not self.data:
            draft = self.draft
            found = doubts_about(draft.set) if draft.set else draft.faults
            self._remarks = self.data, [Remark(e.field, e.problem, not draft.set) for e in found]
        if self.draft.origin.is_windows_1252 and self.draft.set:
            return [Remark("", code_page_warning(), is_fault=False), *self._remarks[1]]
        return self._remarks[1]

    def reword(self) -> None:
        self.take_typing()
        self._entries.clear()
        self.draft.check()
        self._remarks = None, []

    def remark_on(self, field: str) -> Remark | None:
        """On this field, or on a part of it."""
        within = (f"{field}.", f"{field}[")
        return next(
            (r for r in self.remarks if r.field == field or r.field.startswith(within)), None
        )


def _follow(data: Any, path: Path) -> Any:
    for key in path:
        data = data[key]
    return data


def _put(path: Path, value: object, data: Data) -> None:
    container, last = _follow(data, path[:-1]), path[-1]
    if value is not None:
        container[last] = value
    elif isinstance(last, int) or last in container:
        del container[last]


def remark_words(remark: Remark | None) -> str:
    if remark is None:
        return ""
    if remark.is_fault:
        return _("Fault: it {problem}.", problem=remark.problem.rstrip("?"))
    return _("Warning: it {problem}.", problem=remark.problem.rstrip("?"))


def draw_mark(ui: Ui, at: Point, remark: Remark | None) -> None:
    if remark and remark.is_fault:
        ui.put(badge("!", _MARK, RED, CREAM), at)
    elif remark:
        ui.put(badge("?", _MARK, GOLD, INK, BARK), at)


def mark_piece(ui: Ui, box: FRect, remark: Remark | None) -> None:
    if remark and remark.is_fault:
        w, h = (round(side) + _AROUND_FAULT for side in box.size)
        ui.put(ring(w, h, RED, _FAULT_RADIUS, _FAULT_EDGE), box.center)
    draw_mark(ui, box.topright, remark)
