"""Saves games in the background, and holds on to those that cannot be saved yet."""

import atexit
import time
from threading import Condition, Thread, current_thread

from game.i18n import _
from game.storage.errors import Notices, reason
from game.storage.folder import GameFolder
from game.storage.records import Link, Snapshot

_RETRY_SECONDS = 5.0


class Writer:
    """Its thread runs from the first save until `close`, which is also called at exit."""

    def __init__(self, folder: GameFolder, notices: Notices) -> None:
        self.saving = True
        self._folder = folder
        self._notices = notices
        self._changed = Condition()
        self._unsaved: dict[Link, Snapshot] = {}
        self._due = False
        self._writing = False
        self._thread: Thread | None = None
        self._tried = 0.0

    def put(self, link: Link, snapshot: Snapshot) -> None:
        with self._changed:
            self._unsaved[link] = snapshot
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
            if not self.saving and time.monotonic() > self._tried + _RETRY_SECONDS:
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
        self._due = bool(self._unsaved)
        if self._due and self._thread is None:
            self._thread = Thread(target=self._run, name="autosave", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        self._changed.notify_all()

    def _run(self) -> None:
        try:
            while (batch := self._next_batch()) is not None:
                self._report([self._write(link, snapshot) for link, snapshot in batch])
        except BaseException:
            self._report([_("an unexpected error")])
            with self._changed:
                self._thread, self._due, self._writing = None, False, False
                self._changed.notify_all()
            raise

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

    def _report(self, failures: list[str | None]) -> None:
        failure = next(filter(None, failures), None)
        if failure and self.saving:
            self._notices.add(
                _("Your game is not being saved: {reason}. You can play on.", reason=failure)
            )
        elif not failure and not self.saving:
            self._notices.add(_("Your game is being saved again."))
        self.saving = not failure
