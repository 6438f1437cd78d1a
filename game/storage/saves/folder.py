"""The saved games on disk.

`index/unfinished/ID` lets Continue find its games without listing all the finished ones. A
finished game keeps its note until its sequel has been written.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.engine import TackleBoxError
from game.engine.errors import quoted
from game.i18n import _
from game.storage.disk.files import (
    digest,
    locked,
    read_bytes,
    scratch_for,
    write_atomically,
    write_new,
)
from game.storage.info import MAX_RECORD_BYTES, new_id
from game.storage.logbook.summary import Summary
from game.storage.saves.records import Link, SavedGame, Snapshot, decode_record
from game.storage.saves.summarising import summarise_file


class GameFolder:
    def __init__(self, home: Path) -> None:
        self.games = home / "games"
        self.index = home / "index"
        self._unfinished = self.index / "unfinished"
        self._copies = home / "copies"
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

    def names(self) -> Iterator[str]:
        return (entry.name.removesuffix(".json") for entry in self.entries())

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

    def digest_of(self, id: str) -> str | None:
        """None when there is no such file. Raises `OSError`."""
        if not self.has(id):
            return None
        with self.path(id).open("rb") as file:
            return digest(file.read(MAX_RECORD_BYTES + 1))

    def write(self, link: Link, snapshot: Snapshot) -> bool:
        """Save a game. True if it had to move to a new id because its file was changed."""
        with locked(self._lock):
            id = link.apart or snapshot.info.id
            moved = self.digest_of(id) not in (None, link.on_disk)
            if moved:
                id, link.on_disk = new_id(), None
                link.apart = id
            info = replace(snapshot.info)
            if id != info.id:
                info.branch(id, snapshot.way)
            content = replace(snapshot, info=info).encode()
            way = snapshot.way
            goes_on = info.result is None or bool(way and way.after(info.result.scores))
            # The note comes first: after a kill, a note with no game is harmless.
            if goes_on:
                self._note_unfinished(id)
            write_atomically(self.path(id), content)
            link.on_disk = digest(content)
            if not goes_on:
                with suppress(OSError):
                    (self._unfinished / id).unlink()
            while link.copies and not link.apart:
                self._set_aside(link.copies.pop())
        return moved

    def take_in(self, id: str, content: bytes, over: str | None, goes_on: bool) -> bool:
        """Write a record from a backup, if its file still has the digest `over`, or is missing."""
        with locked(self._lock):
            if self.digest_of(id) != over:
                return False
            if goes_on:
                self._note_unfinished(id)
            write_atomically(self.path(id), content)
        return True

    def remove(self, ids: list[str], *, keep_finished: bool = False) -> None:
        """Remove the files of one game. Raises `OSError`."""
        with locked(self._lock):
            with suppress(TackleBoxError):
                if keep_finished and any(self.summary(id).result for id in ids):
                    return
            for id in ids:
                self._unlink(id)

    def mend_note(self, id: str, goes_on: bool) -> None:
        """Make the note agree with a game that was copied in, or whose note was lost."""
        with suppress(OSError):
            if goes_on:
                self._note_unfinished(id)
            else:
                (self._unfinished / id).unlink()

    def _set_aside(self, id: str) -> None:
        """A copy would look like a game of its own once the game has gone another way."""
        with suppress(OSError, TackleBoxError):
            write_new(self._copies, id, ".json", read_bytes(self.path(id), MAX_RECORD_BYTES))
            self._unlink(id)

    def _unlink(self, id: str) -> None:
        for path in (self.path(id), scratch_for(self.path(id)), self._unfinished / id):
            with suppress(FileNotFoundError, NotADirectoryError):
                path.unlink()

    def _note_unfinished(self, id: str) -> None:
        self._unfinished.mkdir(parents=True, exist_ok=True)
        (self._unfinished / id).touch()
