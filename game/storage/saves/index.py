"""A cache of every saved game's summary. Deleting or damaging it loses nothing."""

import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from threading import Event, Lock
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from game.storage.disk.errors import FileError, Notices
from game.storage.disk.files import digest, locked, write_atomically
from game.storage.logbook.counting import sightings
from game.storage.logbook.seen import Seen
from game.storage.logbook.summary import Summary
from game.storage.saves.folder import GameFolder
from game.storage.saves.sequels import awaiting_sequels

T = TypeVar("T")

_WORK_SECONDS, _REST_SECONDS = 0.002, 0.0005


class Stopped(Exception):
    """The library was closed during a survey."""


class _Entry(msgspec.Struct, frozen=True, gc=False, array_like=True):
    stamp: tuple[int, int]
    """The size and time of the file that was summarised."""
    summary: Summary


class Index:
    def __init__(self, folder: GameFolder, seen: Seen, notices: Notices) -> None:
        self.stop = Event()
        self._folder = folder
        self._seen = seen
        self._notices = notices
        # Each line is a checksum and an entry. A release that changes Summary changes the name.
        self._file = folder.index / "summaries-7.txt"
        self._busy = Lock()
        self._entries: dict[str, _Entry] = {}

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """Rest often, since a thread that never sleeps makes the window's thread wait for it."""
        rest_at = time.perf_counter() + _WORK_SECONDS
        for item in items:
            yield item
            if time.perf_counter() > rest_at:
                if self.stop.is_set():
                    raise Stopped
                time.sleep(_REST_SECONDS)
                rest_at = time.perf_counter() + _WORK_SECONDS

    def survey(self) -> dict[str, Summary]:
        """Summarise every game, by id, reading only the files that have changed."""
        with self._busy:
            known = self._entries or self._read()
            self._entries, changed = self._scan(known)
            if changed:
                self._write()
            summaries = {id: entry.summary for id, entry in self.paced(self._entries.items())}
            self._mend_notes(summaries.values())
            return summaries

    def _mend_notes(self, summaries: Collection[Summary]) -> None:
        """For games that were copied in, or whose notes were lost."""
        noted, unfinished = set(self.paced(self._seen.deals())), self._folder.unfinished_ids()
        awaiting = {summary.id for summary in awaiting_sequels(summaries)}
        for summary in self.paced(summaries):
            goes_on = summary.result is None or summary.id in awaiting
            if goes_on != (summary.id in unfinished):
                self._folder.mend_note(summary.id, goes_on)
            if not {summary.deal, summary.whole_deal} <= noted:
                with suppress(OSError):
                    for deal, sighting in sightings(replace(summary, id=summary.origin)):
                        self._seen.append(deal, sighting)

    def _scan(self, known: dict[str, _Entry]) -> tuple[dict[str, _Entry], bool]:
        entries, errors, changed = {}, [], False
        for file in self.paced(self._folder.entries()):
            id = file.name.removesuffix(".json")
            try:
                status = file.stat()
                stamp = (status.st_size, status.st_mtime_ns)
                entry = known.get(id)
                if entry is None or entry.stamp != stamp:
                    entry, changed = _Entry(stamp, self._folder.summary(id)), True
                entries[id] = entry
            except FileError as error:
                if self._folder.has(id):
                    errors.append(error)
            except OSError:
                continue  # Another copy has just deleted it.
        self._notices.unreadable(errors)
        return entries, changed or len(entries) != len(known)

    def _read(self) -> dict[str, _Entry]:
        decoder = msgspec.json.Decoder(_Entry)
        entries = {}
        with suppress(OSError), self._file.open("rb") as file:
            for line in self.paced(file):
                check, _, content = line.rstrip(b"\n").partition(b" ")
                if check == digest(content).encode():
                    with suppress(msgspec.MsgspecError):
                        entry = decoder.decode(content)
                        entries[entry.summary.id] = entry
        return entries

    def _write(self) -> None:
        with suppress(OSError, UnicodeError):
            contents = map(msgspec.json.encode, self.paced(self._entries.values()))
            lines = [b"%s %s" % (digest(content).encode(), content) for content in contents]
            with locked(self._folder.index / "summaries.lock"):
                write_atomically(self._file, b"\n".join(lines))
