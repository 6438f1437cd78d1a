"""A cache of every saved game's summary. Deleting or damaging it loses nothing."""

from collections.abc import Collection
from contextlib import suppress
from threading import Lock

import msgspec
from msgspec.structs import replace

from game.storage.disk.errors import FileError, Notices
from game.storage.disk.files import digest, locked
from game.storage.logbook.counting import sightings
from game.storage.logbook.pace import Pace
from game.storage.logbook.seen import Seen
from game.storage.logbook.summary import Summary
from game.storage.saves.folder import GameFolder
from game.storage.saves.sequels import awaiting_sequels

_CACHE_READ, _FILES_READ = 0.2, 0.75
"""The progress of a logbook after each of these."""


class _Entry(msgspec.Struct, frozen=True, gc=False, array_like=True):
    stamp: tuple[int, int]
    """The size and time of the file that was summarised."""
    summary: Summary


class Index:
    def __init__(self, folder: GameFolder, seen: Seen, notices: Notices) -> None:
        self._folder = folder
        self._seen = seen
        self._notices = notices
        # Each line is a checksum and an entry. A release that changes Summary changes the name.
        self._file = folder.index / "summaries-7.txt"
        self._busy = Lock()
        self._entries: dict[str, _Entry] = {}
        self._lines = 0

    def survey(self, pace: Pace) -> dict[str, Summary]:
        """Summarise every game, by id, reading only the files that have changed."""
        with self._busy:
            count = sum(1 for _file in pace(self._folder.entries()))
            known = self._entries or self._read(pace, count)
            self._entries = self._scan(known, pace, count)
            self._save(known, pace)
            summaries = {id: entry.summary for id, entry in pace(self._entries.items())}
            self._mend_notes(summaries.values(), pace)
            return summaries

    def _mend_notes(self, summaries: Collection[Summary], pace: Pace) -> None:
        """For games that were copied in, or whose notes were lost."""
        noted, unfinished = set(pace(self._seen.deals())), self._folder.unfinished_ids()
        awaiting = {summary.id for summary in awaiting_sequels(summaries)}
        for summary in pace(summaries):
            goes_on = summary.result is None or summary.id in awaiting
            if goes_on != (summary.id in unfinished):
                self._folder.mend_note(summary.id, goes_on)
            if not {summary.deal, summary.whole_deal} <= noted:
                with suppress(OSError):
                    for deal, sighting in sightings(replace(summary, id=summary.origin)):
                        self._seen.append(deal, sighting)

    def _scan(self, known: dict[str, _Entry], pace: Pace, count: int) -> dict[str, _Entry]:
        entries, errors = {}, []
        for file in pace.stage(self._folder.entries(), count, _FILES_READ):
            id = file.name.removesuffix(".json")
            try:
                status = file.stat()
                stamp = (status.st_size, status.st_mtime_ns)
                entry = known.get(id)
                if entry is None or entry.stamp != stamp:
                    entry = _Entry(stamp, self._folder.summary(id))
                entries[id] = entry
            except FileError as error:
                if self._folder.has(id):
                    errors.append(error)
            except OSError:
                continue  # Another copy has just deleted it.
        self._notices.unreadable(errors)
        return entries

    def _read(self, pace: Pace, count: int) -> dict[str, _Entry]:
        decoder = msgspec.json.Decoder(_Entry)
        entries, self._lines = {}, 0
        with suppress(OSError), self._file.open("rb") as file:
            for line in pace.stage(file, count, _CACHE_READ):
                self._lines += 1
                check, _, content = line.rstrip(b"\n").partition(b" ")
                if check == digest(content).encode():
                    with suppress(msgspec.MsgspecError):
                        entry = decoder.decode(content)
                        entries[entry.summary.id] = entry
        return entries

    def _save(self, known: dict[str, _Entry], pace: Pace) -> None:
        """New lines are added, and outrank the old. A file with many old ones is written afresh."""
        entries = self._entries
        new = [entry for id, entry in pace(entries.items()) if entry is not known.get(id)]
        afresh = not known.keys() <= entries.keys() or self._lines + len(new) > 2 * len(entries)
        if not (new or afresh):
            return
        with suppress(OSError, UnicodeError):
            contents = map(msgspec.json.encode, pace(entries.values() if afresh else new))
            lines = [b"%s %s\n" % (digest(content).encode(), content) for content in contents]
            with (
                locked(self._folder.index / "summaries.lock"),
                self._file.open("wb" if afresh else "ab") as file,
            ):
                file.writelines(lines)
            self._lines = len(lines) + (0 if afresh else self._lines)
