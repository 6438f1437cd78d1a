"""Saves games in the background, and holds on to those that cannot be saved yet."""

import atexit
import time
from contextlib import suppress
from threading import Condition, Thread, current_thread

from game.engine import TackleBoxError
from game.i18n import _
from game.storage.disk.errors import Notices, reason
from game.storage.logbook.seen import Seen
from game.storage.saves.folder import GameFolder
from game.storage.saves.records import Link, Snapshot

_RETRY_SECONDS = 5.0


class Writer:
    """Its thread runs from the first save until `close`, which is also called at exit."""

    def __init__(self, folder: GameFolder, seen: Seen, notices: Notices) -> None:
        self.failing: frozenset[Link] = frozenset()
        """The games whose last write failed."""
        self._folder = folder
        self._seen = seen
        self._notices = notices
        self._changed = Condition()
        self._unsaved: dict[Link, Snapshot] = {}
        self._told: set[str] = set()
        self._due = False
        self._writing = False
        self._thread: Thread | None = None
        self._tried = 0.0

    def put(self, link: Link, snapshot: Snapshot) -> None:
        with self._changed:
            self._unsaved[link] = snapshot
            self._wake()

    def wake(self) -> None:
        with self._changed:
            self._wake()

    def unsaved(self) -> dict[str, tuple[Link, Snapshot]]:
        """The games, by id, that are newer than their files."""
        with self._changed:
            return {shot.info.id: (link, shot) for link, shot in self._unsaved.items()}

    def drop(self, id: str) -> None:
        with self._changed:
            self._unsaved = {k: shot for k, shot in self._unsaved.items() if shot.info.id != id}

    def retry_now_and_then(self) -> None:
        with self._changed:
            if time.monotonic() > self._tried + _RETRY_SECONDS:
                self._wake()

    def flush(self) -> None:
        """Wait until everything has been written, or tried once more."""
        with self._changed:
            self._wake()
            self._changed.wait_for(lambda: not (self._due or self._writing))

    def close(self) -> None:
        self.flush()
        atexit.unregister(self.close)
        with self._changed:
            self._thread = None
            self._changed.notify_all()

    def _wake(self) -> None:
        self._due = bool(self._unsaved) or self._seen.unwritten
        if self._due and self._thread is None:
            self._thread = Thread(target=self._run, name="autosave", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        self._changed.notify_all()

    def _run(self) -> None:
        while (batch := self._next_batch()) is not None:
            self._write_notes()
            self._report({link: self._write(link, snapshot) for link, snapshot in batch})
            self._write_notes()

    def _write_notes(self) -> None:
        with suppress(OSError, UnicodeError):
            self._seen.write(lambda id: id in self.unsaved())

    def _next_batch(self) -> list[tuple[Link, Snapshot]] | None:
        """Wait for games to write. None once the writer is closed."""
        with self._changed:
            self._writing = False
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._due or self._thread is not current_thread())
            if self._thread is not current_thread():
                return None
            self._due, self._writing, self._tried = False, True, time.monotonic()
            return list(self._unsaved.items())

    def _write(self, link: Link, snapshot: Snapshot) -> str | None:
        """Why it failed, if it did."""
        try:
            moved = self._folder.write(link, snapshot)
        except OSError as error:
            return reason(error)
        except TackleBoxError as error:
            return str(error)
        except Exception as error:  # Whatever it is, the player must hear, and the thread go on.
            return _("an unexpected error ({error})", error=repr(error)[:200])
        if moved:
            self._notices.add(
                _(
                    "This game was changed by another copy of Tackle Box. Both are kept, "
                    "and this one goes on as a separate, assisted game."
                )
            )
        with self._changed:
            if self._unsaved.get(link) is snapshot:
                del self._unsaved[link]
        return None

    def _report(self, outcomes: dict[Link, str | None]) -> None:
        failures = {link: why for link, why in outcomes.items() if why}
        for why in set(failures.values()) - self._told:
            self._notices.add(
                _("Your game is not being saved: {reason}. You can play on.", reason=why)
            )
        if not failures and self.failing & outcomes.keys():
            self._notices.add(_("Your game is being saved again."))
        self.failing, self._told = frozenset(failures), set(failures.values())
