"""Which deals have been shown, by which game and to whom. The notes outlive their games.

`seen/DEAL.jsonl` holds one sighting a line, and only ever grows. Release 1.0 kept `seen/DEAL`, with
the first game's id, and `seen/DEAL.again`; those are read as the first guest's.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Literal

import msgspec
from msgspec import Struct

from game.storage.anglers.roster import FIRST_GUEST
from game.storage.disk.errors import FileError
from game.storage.disk.files import MB, digest, read_bytes
from game.storage.info import Result

EVERYBODY: tuple[str, ...] = ()
_SUFFIX, _AGAIN, _GONE = ".jsonl", ".again", "gone:"


class Sighting(Struct, frozen=True, omit_defaults=True):
    kind: Literal["watched", "played", "ended", "removed"]
    game: str = ""
    to: tuple[str, ...] = EVERYBODY
    """The ids of the anglers or guests who saw it."""
    mark: str = ""
    """Of an ended or removed game's result."""


def result_mark(id: str, result: Result | None) -> str:
    """By this the export of a game that was played here is recognised. It never changes."""
    if result is None:
        return ""
    plain = msgspec.to_builtins(result)
    plain["seats"] = [
        {key: seat[key] for key in ("name", "portrait", "computer")} for seat in plain["seats"]
    ]
    return digest(msgspec.json.encode((ascii(id), plain)))


class Seen:
    """Any thread may use it. Nothing reaches the disk before `write`."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "seen"
        self._lock = Lock()
        self._unwritten: dict[tuple[str, Sighting], None] = {}

    @property
    def unwritten(self) -> bool:
        return bool(self._unwritten)

    def note(self, deal: str, sighting: Sighting) -> None:
        with self._lock:
            self._unwritten[deal, sighting] = None

    def of(self, deal: str) -> list[Sighting]:
        with self._lock:
            waiting = [sighting for each, sighting in self._unwritten if each == deal]
        return list(dict.fromkeys([*self._released(deal), *self._on_disk(deal), *waiting]))

    def deals(self) -> Iterator[str]:
        with suppress(OSError), os.scandir(self._folder) as entries:
            yield from (entry.name.removesuffix(_SUFFIX) for entry in entries)

    def write(self, is_unsaved: Callable[[str], bool]) -> None:
        """Raises `OSError`, and keeps what it could not write.

        A game's end waits for its file: after a kill, the last move would look like a second try.
        """
        with self._lock:
            waiting = list(self._unwritten)
        for deal, sighting in waiting:
            if sighting.kind == "ended" and is_unsaved(sighting.game):
                continue
            self.append(deal, sighting)
            with self._lock:
                self._unwritten.pop((deal, sighting), None)

    def append(self, deal: str, sighting: Sighting) -> None:
        """Write one note now, unless it is there already. Raises `OSError`."""
        if sighting not in self._on_disk(deal):
            self._folder.mkdir(parents=True, exist_ok=True)
            with (self._folder / f"{deal}{_SUFFIX}").open("ab") as file:
                # The line end comes first, so that a line which was cut short spoils no other.
                file.write(b"\n" + msgspec.json.encode(sighting))

    def _on_disk(self, deal: str) -> list[Sighting]:
        return self._read(f"{deal}{_SUFFIX}")

    def _released(self, deal: str) -> list[Sighting]:
        return self._read(deal) + self._read(f"{deal}{_AGAIN}")

    def _read(self, name: str) -> list[Sighting]:
        with suppress(FileError):
            return list(decode_notes(name, read_bytes(self._folder / name, MB)))
        return []


def deal_of(name: str) -> str:
    """The deal that a file in `seen` is about."""
    return name.removesuffix(_SUFFIX).removesuffix(_AGAIN)


def decode_notes(name: str, content: bytes) -> Iterator[Sighting]:
    if name.endswith(_SUFFIX):
        for line in content.splitlines():
            with suppress(msgspec.MsgspecError, ValueError, RecursionError):
                yield msgspec.json.decode(line, type=Sighting)
    elif name.endswith(_AGAIN):
        yield Sighting("played", "", (FIRST_GUEST,))
    elif (note := content.decode(errors="replace")).startswith(_GONE):
        yield Sighting("removed", "", (FIRST_GUEST,), note.removeprefix(_GONE))
    else:
        yield Sighting("played", note, (FIRST_GUEST,))
