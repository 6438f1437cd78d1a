"""Saves games in the background, and holds on to those that cannot be saved yet."""

import time
from threading import Condition, Thread

from game.storage.errors import Notices, reason
from game.storage.folder import GameFolder
from game.storage.records import Link, Snapshot

_RETRY_SECONDS = 5.0


class Writer:
    """Its thread lives only while there is work, and the program does not exit before it."""

    def __init__(self, folder: GameFolder, notices: Notices) -> None:
        self.saving = True
        self._folder = folder
        self._notices = notices
        self._changed = Condition()
        self._unsaved: dict[Link, Snapshot] = {}
        self._due = False
        self._running = False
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
            self._changed.wait_for(lambda: not self._running)

    def _wake(self) -> None:
        self._due = bool(self._unsaved)
        if self._due and not self._running:
            Thread(target=self._run, name="autosave").start()
            self._running = True

    def _run(self) -> None:
        try:
            while batch := self._next_batch():
                self._report([self._write(link, snapshot) for link, snapshot in batch])
        except BaseException:
            self._report(["an unexpected error"])
            with self._changed:
                self._stop()
            raise

    def _next_batch(self) -> list[tuple[Link, Snapshot]]:
        with self._changed:
            batch = list(self._unsaved.items()) if self._due else []
            self._due = False
            self._tried = time.monotonic()
            if not batch:
                self._stop()
            return batch

    def _stop(self) -> None:
        self._running = False
        self._changed.notify_all()

    def _write(self, link: Link, snapshot: Snapshot) -> str | None:
        """Why it failed, if it did."""
        try:
            moved = self._folder.write(link, snapshot)
        except OSError as error:
            return reason(error)
        if moved:
            self._notices.add(
                "This game was changed by another copy of Tackle Box. Both are kept, "
                "and this one goes on as a separate, assisted game."
            )
        with self._changed:
            if self._unsaved.get(link) is snapshot:
                del self._unsaved[link]
        return None

    def _report(self, failures: list[str | None]) -> None:
        failure = next(filter(None, failures), None)
        if failure and self.saving:
            self._notices.add(f"Your game is not being saved: {failure}. You can play on.")
        elif not failure and not self.saving:
            self._notices.add("Your game is being saved again.")
        self.saving = not failure
