"""The saved games on disk, and the two kinds of note that are kept beside them.

`seen/DEAL` says which game first showed a deal, and outlives that game; `seen/DEAL.again` says
that another game has played it too. `index/unfinished/ID` lets Continue find its games without
listing all the finished ones.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace as with_changes
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.engine import TackleBoxError
from game.engine.errors import quoted
from game.i18n import _
from game.storage.errors import FileError
from game.storage.files import KB, digest, locked, read_bytes, write_atomically
from game.storage.info import Result, new_id
from game.storage.records import MAX_RECORD_BYTES, Link, SavedGame, Snapshot, decode_record
from game.storage.summarising import summarise_file
from game.storage.summary import Summary

_GONE = "gone:"


def farewell(id: str, result: Result | None) -> str:
    """The note that a removed game leaves on its deal, by which its export is recognised."""
    return _GONE + (digest(msgspec.json.encode((ascii(id), result))) if result else "")


class GameFolder:
    def __init__(self, home: Path) -> None:
        self.games = home / "games"
        self.index = home / "index"
        self._unfinished = self.index / "unfinished"
        self._seen = home / "seen"
        self._lock = home / "games.lock"

    def path(self, id: str) -> Path:
        path = self.games / f"{id}.json"
        if path.stem != id:
            raise TackleBoxError(_("{id} is not the id of a saved game", id=quoted(id)))
        return path

    def has(self, id: str) -> bool:
        return os.path.lexists(self.path(id))

    def entries(self) -> Iterator[os.DirEntry[str]]:
        with suppress(OSError), os.scandir(self.games) as entries:
            for entry in entries:
                name = entry.name
                if name.endswith(".json") and not name.startswith(".") and name.isprintable():
                    yield entry

    def unfinished_ids(self) -> set[str]:
        with suppress(OSError):
            return {note.name for note in self._unfinished.iterdir() if self.has(note.name)}
        return set()

    def summary(self, id: str) -> Summary:
        path = self.path(id)
        return summarise_file(path, read_bytes(path, MAX_RECORD_BYTES))

    def load(self, id: str) -> SavedGame:
        path = self.path(id)
        content = read_bytes(path, MAX_RECORD_BYTES)
        game = decode_record(path, content)
        game.info.id = id
        game.link = Link(game.snapshot(), digest(content))
        return game

    def seen_by(self, deal: str) -> str | None:
        """The id of the game that first showed a deal, its `farewell`, or None for a new deal."""
        note = self._seen / deal
        try:
            return read_bytes(note, KB).decode(errors="replace")
        except FileError:
            return "" if os.path.lexists(note) else None

    def was_retried(self, deal: str) -> bool:
        return os.path.lexists(self._seen / f"{deal}.again")

    def seen_deals(self) -> Iterator[str]:
        with suppress(OSError), os.scandir(self._seen) as entries:
            yield from (entry.name for entry in entries)

    def write(self, link: Link, snapshot: Snapshot) -> bool:
        """Save a game. True if it had to move to a new id because its file was changed."""
        with locked(self._lock):
            id, deal = link.apart or snapshot.info.id, snapshot.deal
            moved = self._changed_elsewhere(id, deal, link)
            if moved:
                id, link.on_disk = new_id(), None
                link.apart = id
            info = replace(snapshot.info)
            if id != info.id:
                info.branch(id)
            content = with_changes(snapshot, info=info).encode()
            # The notes come first: after a kill, a note with no game is harmless.
            self._note_seen(deal, id, restored=link.on_disk is None and not info.repeat)
            if link.retried or link.apart:
                self._write_seen(f"{deal}.again", "")
            if info.result is None:
                self._note_unfinished(id)
            write_atomically(self.path(id), content)
            link.on_disk = digest(content)
            if info.result is not None:
                with suppress(OSError):
                    (self._unfinished / id).unlink()
        return moved

    def remove(self, id: str, *, keep_finished: bool = False) -> None:
        with locked(self._lock):
            with suppress(FileError):
                summary = self.summary(id)
                if summary.result and keep_finished:
                    return
                if self.seen_by(summary.deal) in (None, id):
                    # Deleting must still work on a full disk, where it is the way to make room.
                    with suppress(OSError):
                        self._write_seen(summary.deal, farewell(id, summary.result))
            for path in (self.path(id), self.games / f"{id}.json.tmp", self._unfinished / id):
                with suppress(FileNotFoundError, NotADirectoryError):
                    path.unlink()

    def mend_notes(self, summary: Summary) -> None:
        """Make the notes agree with a game that was copied in, or whose notes were lost."""
        with suppress(OSError):
            self._note_seen(summary.deal, summary.id)
            if summary.result is None:
                self._note_unfinished(summary.id)
            else:
                (self._unfinished / summary.id).unlink()

    def _changed_elsewhere(self, id: str, deal: str, link: Link) -> bool:
        if not self.has(id):
            return link.on_disk is not None and (self.seen_by(deal) or "").startswith(_GONE)
        with self.path(id).open("rb") as file:
            return digest(file.read(MAX_RECORD_BYTES + 1)) != link.on_disk

    def _note_seen(self, deal: str, id: str, restored: bool = False) -> None:
        owner = self.seen_by(deal)
        if not owner or (restored and owner.startswith(_GONE)):
            self._write_seen(deal, id)

    def _write_seen(self, deal: str, text: str) -> None:
        self._seen.mkdir(parents=True, exist_ok=True)
        (self._seen / deal).write_bytes(text.encode(errors="replace"))

    def _note_unfinished(self, id: str) -> None:
        self._unfinished.mkdir(parents=True, exist_ok=True)
        (self._unfinished / id).touch()
