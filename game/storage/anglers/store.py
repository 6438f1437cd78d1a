"""`anglers.json`. A change is made to what the file holds, so two running copies lose none."""

import os
from collections.abc import Callable
from pathlib import Path

import msgspec

from game.engine import RecordError, TackleBoxError
from game.engine.limits import FORMAT
from game.engine.schema import check_format, convert
from game.i18n import _
from game.storage.anglers.roster import Roster
from game.storage.disk.decoding import decode_json
from game.storage.disk.errors import FileError, NewerFileError, Notices, about, reason
from game.storage.disk.files import MB, locked, read_bytes, write_atomically
from game.storage.info import new_id

MAX_ROSTER_BYTES = MB

Change = Callable[[Roster], Roster]


class AnglerStore:
    def __init__(self, home: Path, notices: Notices) -> None:
        self._path = home / "anglers.json"
        self._notices = notices
        self._unsaved: list[Change] = []
        self._saving = True
        self.roster = Roster()
        try:
            self.roster = self._read()
        except FileError as error:
            notices.unreadable([error])

    def change(self, change: Change) -> None:
        """Never raises. What cannot be written holds for this run, and is tried again."""
        if (changed := change(self.roster)) != self.roster:
            self.roster = changed
            self._unsaved.append(change)
            self.save()

    def save(self) -> None:
        if not (self._unsaved and self.roster.anglers):
            return
        try:
            with locked(self._path.with_suffix(".lock")):
                roster = self._read_or_set_aside()
                for change in self._unsaved:
                    roster = change(roster)
                content = msgspec.json.format(msgspec.json.encode(roster)) + b"\n"
                if len(content) > MAX_ROSTER_BYTES:
                    self._failed(_("there are too many of them"))
                    return
                write_atomically(self._path, content)
        except NewerFileError:
            self._failed(_("their file comes from a newer version of Tackle Box"))
        except OSError as error:
            self._failed(reason(error))
        else:
            self.roster, self._unsaved, self._saving = roster, [], True

    def _failed(self, why: str) -> None:
        if self._saving:
            self._notices.add(_("Your anglers are not being saved: {reason}.", reason=why))
        self._saving = False

    def _read(self) -> Roster:
        if not os.path.lexists(self._path):
            return self.roster
        try:
            data = decode_json(read_bytes(self._path, MAX_ROSTER_BYTES))
            check_format(data, RecordError, FORMAT)
            roster = convert(data, Roster, RecordError)
            msgspec.json.encode(roster)
        except TackleBoxError as error:
            raise about(self._path, error) from None
        except UnicodeError:
            raise FileError(self._path, _("holds text that is not valid Unicode")) from None
        return roster

    def _read_or_set_aside(self) -> Roster:
        try:
            return self._read()
        except NewerFileError:
            raise
        except FileError:
            self._path.rename(self._path.with_name(f"anglers-unreadable-{new_id()}.json"))
            return self.roster
