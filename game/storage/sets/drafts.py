"""A set that is being edited: its plain data, undo and redo, and a copy that survives a kill."""

import copy
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.engine import SetError, parse_set
from game.engine.limits import FORMAT
from game.engine.rules import GameSet
from game.storage.disk.errors import FileError
from game.storage.disk.files import MB, digest, locked, read_bytes, write_atomically

Data = dict[str, Any]
_UNDO_DEPTH = 500


class Origin(Struct, frozen=True):
    """Where a draft comes from."""

    game: str
    key: str
    """A `SetChoice.key`."""
    text: str
    """Of that set's file, when it was opened or last saved."""
    digest: str
    """Of the same file's bytes."""

    @property
    def is_bundled(self) -> bool:
        return not self.key or self.key.startswith("/")


class _Kept(Struct):
    format: int
    origin: Origin
    saved: Data
    data: Data


def data_of(game_set: GameSet) -> Data:
    data: Data = msgspec.json.decode(msgspec.json.encode(game_set))
    return data


class Draft:
    """Each change is written at once, unless it leaves the draft as it was opened or last saved."""

    def __init__(self, folder: Path, origin: Origin, saved: Data, data: Data | None = None) -> None:
        self._folder, self.origin, self._saved = folder, origin, saved
        self.data = data or saved
        """It is replaced at each change, and never altered."""
        self._past: list[Data] = []
        self._future: list[Data] = []
        self._run: object = None
        self.is_failing = False
        """The last change could not be written."""
        self.check()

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
        self._saved = self.data
        self._keep()
        self.origin = origin

    def _become(self, data: Data, run: object = None) -> None:
        self.data, self._run = data, run
        self.check()
        self._keep()

    def check(self) -> None:
        self.set: GameSet | None = None
        self.faults: list[SetError] = []
        try:
            self.set = parse_set(self.data)
        except SetError as error:
            self.faults = [error, *error.others]

    def _keep(self) -> None:
        path = _path(self._folder, self.origin.game, self.origin.key)
        try:
            with locked(self._folder.with_suffix(".lock")):
                if self.is_changed:
                    body = msgspec.json.encode(_Kept(FORMAT, self.origin, self._saved, self.data))
                    write_atomically(path, digest(body).encode() + b"\n" + body)
                else:
                    path.unlink(missing_ok=True)
        except (OSError, UnicodeError):
            self.is_failing = self.is_changed
        else:
            self.is_failing = False


def _path(folder: Path, game: str, key: str) -> Path:
    return folder / f"{game}-{digest(ascii(key).encode())}.draft"


def kept_drafts(folder: Path, game: str) -> tuple[list[Draft], list[Path]]:
    """The game's drafts, and the files that are damaged or newer."""
    drafts, unreadable = [], []
    with suppress(OSError):
        for path in sorted(folder.glob(f"{game}-*.draft")):
            unreadable.append(path)
            with suppress(FileError, msgspec.MsgspecError):
                checksum, _end, body = read_bytes(path, MB).partition(b"\n")
                if checksum == digest(body).encode():
                    kept = msgspec.json.decode(body, type=_Kept)
                    if kept.format == FORMAT:
                        drafts.append(Draft(folder, kept.origin, kept.saved, kept.data))
                        unreadable.pop()
    return drafts, unreadable
