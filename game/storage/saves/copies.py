"""Several files of one game, such as a sync program leaves beside a save."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from game.engine import TackleBoxError
from game.storage.disk.decoding import decode_json
from game.storage.disk.files import read_bytes
from game.storage.info import MAX_RECORD_BYTES, is_our_id
from game.storage.logbook.summary import Summary
from game.storage.saves.folder import GameFolder

Record = Mapping[str, Any]


def leads_to(early: Record, late: Record) -> bool:
    """Whether one record is the other, or an earlier moment of it."""
    alike = all(early[key] == late[key] for key in ("seed", "options", "set"))
    return alike and bool(early["steps"] == late["steps"][: len(early["steps"])])


def furthest(folder: GameFolder, origin: str, copies: Iterable[str]) -> dict[str, str]:
    """For a game's own file and each copy, the name of the one that holds all of it."""
    records: dict[str, Any] = {}
    for name in (origin, *sorted(copies)):
        with suppress(TackleBoxError):
            folder.summary(name)  # A file that is no record hides none that is.
            records[name] = decode_json(read_bytes(folder.path(name), MAX_RECORD_BYTES))
    order = sorted(records, key=lambda name: -len(records[name]["steps"]))
    return {
        name: next(other for other in order if leads_to(records[name], records[other]))
        for name in order
    }


def once_each(folder: GameFolder, summaries: Mapping[str, Summary]) -> dict[str, Summary]:
    """Without the files that add nothing to another. A copy that went another way stays."""
    copies: dict[str, list[str]] = {}
    for summary in summaries.values():
        if summary.origin != summary.id:
            copies.setdefault(summary.origin, []).append(summary.id)
    needless = {
        name
        for origin, names in copies.items()
        for name, whole in furthest(folder, origin, names).items()
        if name != whole
    }
    return {id: summary for id, summary in summaries.items() if id not in needless}


def files_of(folder: GameFolder, id: str) -> tuple[str, list[str]]:
    """The id inside a game's file, and the names of all the files that are that game."""
    origins = {}
    for name in {id, *(name for name in folder.names() if not is_our_id(name))}:
        with suppress(TackleBoxError):
            origins[name] = folder.summary(name).origin
    origin = origins.get(id, id)
    copies = [name for name, each in origins.items() if each == origin != name]
    if not copies:
        return origin, [id]
    wholes = furthest(folder, origin, copies)
    whole = wholes.get(id) or next(iter(wholes.values()), None)
    return origin, [name for name in wholes if wholes[name] == whole] or [id]
