"""A set that is being edited: its plain data, undo and redo, and a copy that survives a kill."""

import copy
from collections.abc import Callable
from functools import cached_property
from typing import Any

import msgspec

from game.engine import SetError, parse_set
from game.engine.limits import FORMAT
from game.engine.rules import GameSet
from game.storage.sets.draft_files import DraftFile, Kept, Origin

Data = dict[str, Any]
_UNDO_DEPTH = 500


def data_of(game_set: GameSet) -> Data:
    data: Data = msgspec.json.decode(msgspec.json.encode(game_set))
    return data


class Draft:
    """Each change is written at once, unless it leaves the draft as it was opened or last saved."""

    def __init__(
        self, file: DraftFile, origin: Origin, saved: Data, data: Data | None = None
    ) -> None:
        self.file, self.origin, self._saved = file, origin, saved
        self.data = data or saved
        """It is replaced at each change, and never altered."""
        self._past: list[Data] = []
        self._future: list[Data] = []
        self._run: object = None
        self.is_failing = False
        """The last change could not be written."""

    @cached_property
    def _checked(self) -> GameSet | SetError:
        try:
            return parse_set(self.data)
        except SetError as error:
            return error

    @property
    def set(self) -> GameSet | None:
        """None while it has faults."""
        return None if isinstance(self._checked, SetError) else self._checked

    @property
    def faults(self) -> list[SetError]:
        found = self._checked
        return [found, *found.others] if isinstance(found, SetError) else []

    def check(self) -> None:
        """Have the faults found, and worded, afresh."""
        vars(self).pop("_checked", None)

    @property
    def is_changed(self) -> bool:
        return self.data != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, edit: Callable[[Data], object], run: object = None) -> None:
        """Changes of one `run`, such as the letters of a name, are undone together."""
        edit(data := copy.deepcopy(self.data))
        if data != self.data:
            if run is None or run != self._run:
                self._past = [*self._past[-_UNDO_DEPTH:], self.data]
            self._future = []
            self._become(data, run)

    def end_run(self) -> None:
        self._run = None

    def undo(self) -> None:
        self._future.append(self.data)
        self._become(self._past.pop())

    def redo(self) -> None:
        self._past.append(self.data)
        self._become(self._future.pop())

    def revert(self) -> None:
        """Go back to what was opened or last saved. It can be undone."""

        def restore(data: Data) -> None:
            data.clear()
            data.update(self._saved)

        self.change(restore)

    def mark_saved(self, origin: Origin) -> None:
        self.origin, self._saved = origin, self.data
        self.keep()

    def follow(self, origin: Origin, saved: Data) -> None:
        """Its file has been renamed. The draft takes that name, unless it has one of its own."""
        if self.data["name"] == self._saved["name"]:
            self.data = self.data | {"name": saved["name"]}
        self.origin, self._saved = origin, saved
        self.check()

    def _become(self, data: Data, run: object = None) -> None:
        self.data, self._run = data, run
        self.check()
        self.keep()

    def keep(self) -> None:
        """Make the disk agree. It does no harm to call it again, and mends a write that failed."""
        try:
            if self.is_changed:
                self.file.write(Kept(FORMAT, self.origin, self._saved, self.data))
            else:
                self.file.remove()
        except (OSError, UnicodeError):
            self.is_failing = self.is_changed
        else:
            self.is_failing = False
