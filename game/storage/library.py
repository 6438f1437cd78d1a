"""Every game that the player has: beginning, saving, finding and removing them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from game.engine import Match
from game.i18n import _
from game.storage.errors import FileError, Notices, reason
from game.storage.files import digest, write_new
from game.storage.folder import GameFolder, farewell
from game.storage.index import Index
from game.storage.info import GameInfo, Mode, Seat, new_id, now
from game.storage.records import Link, SavedGame, read_record
from game.storage.summarising import summarise
from game.storage.summary import Summary
from game.storage.writer import Writer

if TYPE_CHECKING:
    from concurrent.futures import Future

    from game.storage.logbook import Logbook


_SMALL_FOLDER = 24
_OUR_ID = r"[0-9]{8}-[0-9]{6}-[0-9a-f]{8}|import-[0-9a-f]{24}"


class Library:
    """Use it from one thread. Games that cannot be written stay available until it is closed."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._notices = Notices()
        self._folder = GameFolder(home)
        self._writer = Writer(self._folder, self._notices)
        self._index = Index(self._folder, self._notices)
        self._deals: set[str] = set()
        self._retried: set[str] = set()
        self._surveys: list[Thread] = []

    @property
    def saving(self) -> bool:
        """False from a failed write until the next that succeeds."""
        return self._writer.saving

    def notices(self) -> list[str]:
        """The messages for the player since the last call. Polling also retries a failed save."""
        self._writer.retry_now_and_then()
        return self._notices.drain()

    def begin(
        self,
        match: Match[Any],
        seats: Iterable[Seat] = (),
        *,
        mode: Mode = "play",
        daily: str | None = None,
        puzzle: int | None = None,
    ) -> SavedGame:
        """Take in a new game and save it. A deal that has been seen before is assisted."""
        info = GameInfo(id=new_id(), mode=mode, seats=list(seats), daily=daily, puzzle=puzzle)
        game = SavedGame(match, info)
        if mode != "tutorial" and self._is_seen(game.snapshot().deal):
            info.mark_repeat()
        self.save(game)
        return game

    def fork(self, game: SavedGame, steps: int) -> SavedGame:
        """A new, assisted game with the same dealer and the first `steps` steps."""
        old = game.match
        kept = old.steps[: max(steps, old.floor)]
        match = Match(old.rules, old.dealer, kept, floor=old.floor, stop=old.stop)
        info = replace(game.info, seats=list(game.info.seats), started=now(), result=None)
        info.branch(new_id())
        fork = SavedGame(match, info)
        self.save(fork)
        return fork

    def save(self, game: SavedGame) -> None:
        """Hand the game to the background writer, if it has changed.

        A finished game is never rewritten with other steps: undone, it goes on as a fork, and
        `game.info` takes the fork's id.
        """
        info, last = game.info, game.link.last
        if last is None and not re.fullmatch(_OUR_ID, info.id):
            info.id = new_id()
        if (apart := game.link.apart) and apart != info.id:
            info.branch(apart)
        if last and last.info.result and last.steps != tuple(game.match.steps):
            info.result, info.started = None, now()
            info.branch(new_id())
            game.link = Link()
        if last and info.result is None and game.match.is_over and self._was_retried(last.deal):
            game.match.assisted = True  # Another game of this deal may have shown what was to come.
        snapshot = game.snapshot()
        if info.mode == "tutorial" or snapshot == last:
            return
        if info.repeat and last and last.steps != snapshot.steps:
            game.link.retried = True
            self._retried.add(snapshot.deal)
        info.updated = snapshot.info.updated = now()
        game.link.last = snapshot
        self._deals.add(snapshot.deal)
        self._writer.put(game.link, snapshot)

    def flush(self) -> None:
        """Wait until every game is on disk, or has been tried once more."""
        self._writer.flush()

    def close(self) -> None:
        self._index.stop.set()
        self._writer.close()
        for thread in self._surveys:
            thread.join()
        self._index.stop.clear()

    def load(self, id: str) -> SavedGame:
        """Raises `FileError`. A chance step may be due, so `settle()` before playing on."""
        unsaved = self._writer.unsaved()
        if id not in unsaved:
            return self._folder.load(id)
        link, shot = unsaved[id]
        match = Match(shot.rules, shot.dealer, shot.steps, floor=shot.info.floor)
        match.assisted = shot.info.assisted
        return SavedGame(match, replace(shot.info, seats=list(shot.info.seats)), link)

    def import_file(self, path: Path) -> SavedGame:
        """Copy a record in, or find the game that it already became. Raises `FileError`."""
        game = read_record(path)
        info = game.info
        by_content = "import-" + digest(msgspec.json.encode(game.match.record(), order="sorted"))
        if not re.fullmatch(_OUR_ID, info.id):
            info.id = by_content
        if info.mode == "tutorial":
            info.mode = "play"
            info.mark_repeat()
        if ours := self._find(info.id):
            if joined := self._join(ours, game):
                return joined
        elif not self._has(info.id):
            return self._adopt(game)
        # Its id belongs to a game that went another way, or to a file that cannot be read.
        info.branch(by_content)
        if ours := self._find(info.id):
            return ours
        if self._has(info.id):
            info.id = new_id()
        return self._adopt(game)

    def abandon(self, id: str) -> None:
        """Remove an unfinished game, which then counts as nothing. Raises `FileError`."""
        self._remove(id, keep_finished=True)

    def delete(self, id: str) -> None:
        """Remove any game. Its deal stays seen. Raises `FileError`."""
        self._remove(id, keep_finished=False)

    def export(self, id: str) -> Path:
        """Copy a game into `exports` in the user folder. Raises `FileError`."""
        snapshot = self.load(id).snapshot()
        name = f"{snapshot.rules.game}-{snapshot.info.started.astimezone():%Y-%m-%d-%H%M}"
        return write_new(self.home / "exports", name, ".json", snapshot.encode())

    def unfinished(self) -> list[Summary]:
        """The games to continue, newest first. The work does not grow with the finished ones."""
        found = {id: summarise(shot) for id, (_link, shot) in self._writer.unsaved().items()}
        ids = self._folder.unfinished_ids()
        # A small folder is read whole. In a large one, `logbook` finds files that were copied in.
        files = list(islice(self._folder.entries(), _SMALL_FOLDER + 1))
        if len(files) <= _SMALL_FOLDER:
            ids.update(file.name.removesuffix(".json") for file in files)
        errors = []
        for id in sorted(ids - found.keys()):
            try:
                found[id] = self._folder.summary(id)
            except FileError as error:
                errors.append(error)
        self._notices.unreadable(errors)
        waiting = [summary for summary in found.values() if summary.result is None]
        return sorted(waiting, key=lambda summary: summary.updated, reverse=True)

    def logbook(self) -> "Future[Logbook]":
        """Build the logbook in the background, from every game saved so far."""
        from concurrent.futures import Future

        from game.storage.logbook import Logbook

        future: Future[Logbook] = Future()
        future.set_running_or_notify_cancel()
        unsaved = {id: summarise(shot) for id, (_link, shot) in self._writer.unsaved().items()}

        def build() -> None:
            try:
                summaries = self._index.survey() | unsaved
                future.set_result(Logbook(summaries.values(), self._index.paced))
            except Exception as error:
                future.set_exception(error)

        thread = Thread(target=build, name="logbook", daemon=True)
        thread.start()
        self._surveys = [*filter(Thread.is_alive, self._surveys), thread]
        return future

    def _is_seen(self, deal: str) -> bool:
        return deal in self._deals or self._folder.seen_by(deal) is not None

    def _was_retried(self, deal: str) -> bool:
        return deal in self._retried or self._folder.was_retried(deal)

    def _has(self, id: str) -> bool:
        return id in self._writer.unsaved() or self._folder.has(id)

    def _find(self, id: str) -> SavedGame | None:
        with suppress(FileError):
            return self.load(id)
        return None

    def _join(self, ours: SavedGame, theirs: SavedGame) -> SavedGame | None:
        """The one game that two copies are, unless they have gone different ways."""
        a, b = ours.match.record(), theirs.match.record()
        shared = min(len(a["steps"]), len(b["steps"]))
        if {**a, "steps": a["steps"][:shared]} != {**b, "steps": b["steps"][:shared]}:
            return None
        if ours.info.result:
            return ours if len(b["steps"]) == shared else None
        for step in theirs.match.steps[shared:]:
            ours.match.apply(step)
        ours.match.assisted |= theirs.match.assisted
        ours.info.seats = ours.info.seats or theirs.info.seats
        if (result := theirs.info.result) and len(b["steps"]) >= len(a["steps"]):
            ours.info.result = replace(result, assisted=result.assisted or ours.info.assisted)
        if theirs.info.repeat:
            ours.info.mark_repeat()
        self.save(ours)
        return ours

    def _adopt(self, game: SavedGame) -> SavedGame:
        info, deal = game.info, game.snapshot().deal
        restored = info.result and self._folder.seen_by(deal) == farewell(info.id, info.result)
        if self._is_seen(deal) and not restored:
            info.mark_repeat()
        self.save(game)
        return game

    def _remove(self, id: str, keep_finished: bool) -> None:
        self.flush()
        unsaved = self._writer.unsaved().get(id)
        if keep_finished and unsaved and unsaved[1].info.result:
            return
        if self._folder.has(id):
            try:
                self._folder.remove(id, keep_finished=keep_finished)
            except OSError as error:
                problem = _("cannot be removed ({reason})", reason=reason(error))
                raise FileError(self._folder.path(id), problem) from None
        self._writer.drop(id)
