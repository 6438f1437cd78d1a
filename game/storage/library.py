"""Every game that the player has: beginning, saving, finding and removing them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import Any

from msgspec.structs import replace

from game.engine import Match
from game.i18n import _
from game.storage.anglers.roster import ids_of
from game.storage.anglers.store import AnglerStore
from game.storage.disk.errors import FileError, Notices, reason
from game.storage.disk.files import write_new
from game.storage.games import KEEPERS
from game.storage.info import GameInfo, Seat, is_our_id, new_id, now
from game.storage.logbook.counting import Verdict, audience, judge, sightings
from game.storage.logbook.pages import Logbook
from game.storage.logbook.seen import Seen, Sighting, result_mark
from game.storage.logbook.summary import Summary
from game.storage.saves.copies import files_of, once_each
from game.storage.saves.folder import GameFolder
from game.storage.saves.index import Index
from game.storage.saves.records import Link, SavedGame
from game.storage.saves.sequels import awaiting_sequels, sequel_id, sequel_of
from game.storage.saves.summarising import summarise
from game.storage.saves.writer import Writer
from game.storage.way import Excerpt, Way

_SMALL_FOLDER = 24


class Library:
    """Use it from one thread. Games that cannot be written stay available until it is closed."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._notices = Notices()
        self.anglers = AnglerStore(home, self._notices)
        self._folder = GameFolder(home)
        self._seen = Seen(home)
        self._writer = Writer(self._folder, self._seen, self._notices)
        self._index = Index(self._folder, self._seen, self._notices)
        self._surveys: list[Thread] = []

    def is_failing(self, game: SavedGame) -> bool:
        """True from a failed write of this game until the next that succeeds."""
        return game.link in self._writer.failing

    def notices(self) -> list[str]:
        """The messages for the player since the last call.

        Polling also retries a failed save, and follows the anglers' file.
        """
        self.anglers.refresh()
        self._writer.retry_now_and_then()
        return self._notices.drain()

    def begin(
        self,
        match: Match[Any],
        seats: Iterable[Seat] = (),
        way: Way | None = None,
        *,
        tutorial: bool = False,
    ) -> SavedGame:
        """Take in a new game. It is written from its first decision on."""
        info = GameInfo(id=new_id(), seats=list(seats))
        if way:
            info.mode, info.part = way.mode, way.stored()
        game = SavedGame(match, info)
        if tutorial:
            info.mode = "tutorial"
        else:
            self.admit(game)
            if game.whole_deal != game.deal:
                to = audience(summarise(game.snapshot()))
                self.note(game.whole_deal, Sighting("watched", info.id, to))
        self.save(game)
        return game

    def admit(self, game: SavedGame) -> None:
        """Hold against a game all that its players have already seen of its deal."""
        verdict = self._judge(game)
        game.info.order = verdict.order
        if verdict.repeat:
            game.info.mark_repeat()
        elif verdict.shown:
            game.info.mark_assisted()

    def fork(self, game: SavedGame, steps: int) -> SavedGame:
        fork = game.forked(steps)
        self.save(fork)
        return fork

    def save(self, game: SavedGame) -> None:
        """Hand the game to the background writer, if it has changed.

        A finished game is never rewritten with other steps: undone, it goes on as a fork, and
        `game.info` takes the fork's id.
        """
        info, last = game.info, game.link.last
        if (apart := game.link.apart) and apart != info.id:
            info.branch(apart, game.way)
        if last and last.info.result and last.steps != tuple(game.match.steps):
            info.result, info.started = None, now()
            info.branch(new_id(), game.way)
            game.link = Link()
        if info.result is None and game.match.is_over and not info.foreign:
            verdict = self._judge(game)
            game.match.assisted |= verdict.shown
            info.order = verdict.order
        helped = game.match.assisted and not info.assisted
        if game.snapshot() != last and (last or helped or game.decided):
            self.store(game)

    def store(self, game: SavedGame) -> None:
        """Hand the game to the background writer as it stands."""
        if game.info.mode == "tutorial":
            return
        game.info.updated = now()
        game.info.merged = self.anglers.roster.merges_into(ids_of(game.info.seats, game.players))
        game.link.last = snapshot = game.snapshot()
        self._writer.put(game.link, snapshot)
        for deal, sighting in sightings(summarise(snapshot)):
            self.note(deal, sighting)

    def keep(self, game: SavedGame) -> None:
        """Write a game that is being played again, if its file has gone."""
        if game.link.on_disk and not self.has(game.info.id):
            self.store(game)
            self.flush()

    def note(self, deal: str, sighting: Sighting) -> None:
        self._seen.note(deal, sighting)
        self._writer.wake()

    def note_watched(self, game: SavedGame) -> None:
        """A game is being shown to whoever is at the screen."""
        for deal in (game.deal, game.whole_deal):
            self.note(deal, Sighting("watched", game.info.id))

    def sightings(self, game: SavedGame) -> list[Sighting]:
        found = self._seen.of(game.deal)
        if isinstance(way := game.way, Excerpt):
            # Those of release 1.0 that are still in the folder have new notes too.
            old = self._seen.of(way.released_name(game.whole_deal))
            found += [sighting for sighting in old if sighting.kind == "removed"]
        return found

    def flush(self) -> None:
        """Wait until every game is on disk, or has been tried once more."""
        self._writer.flush()

    def close(self) -> None:
        self._index.stop.set()
        self._writer.close()
        self.anglers.save()
        for thread in self._surveys:
            thread.join()
        self._index.stop.clear()

    def has(self, id: str) -> bool:
        return id in self._writer.unsaved() or self._folder.has(id)

    def load(self, id: str) -> SavedGame:
        """Raises `FileError`. A chance step may be due, so `settle()` before playing on."""
        unsaved = self._writer.unsaved()
        if id not in unsaved:
            return self._unwritten_sequel(id) or self._load_file(id)
        link, shot = unsaved[id]
        match = Match(shot.rules, shot.dealer, shot.steps, floor=shot.info.floor)
        match.assisted = shot.info.assisted
        return SavedGame(match, replace(shot.info, seats=list(shot.info.seats)), link)

    def sequel(self, ended: SavedGame) -> SavedGame | None:
        """The game that follows this one, as far as it has come. Raises `FileError`."""
        id = sequel_id(ended.info.id)
        return self.load(id) if self.has(id) else self._fresh_sequel(ended)

    def abandon(self, id: str) -> None:
        """Remove an unfinished game, which then counts as nothing. Raises `FileError`."""
        self._remove(id, keep_finished=True)

    def delete(self, id: str) -> None:
        """Remove any game. Its deal stays seen. Raises `FileError`."""
        self._remove(id, keep_finished=False)

    def discard(self, id: str, *, keep_finished: bool = False) -> None:
        """Remove a game's files, and make no note of it. Raises `FileError`."""
        self.flush()
        try:
            if names := list(filter(self._folder.has, files_of(self._folder, id)[1])):
                self._folder.remove(names, keep_finished=keep_finished)
        except OSError as error:
            problem = _("cannot be removed ({reason})", reason=reason(error))
            raise FileError(self._folder.path(id), problem) from None
        self._writer.drop(id)

    def export(self, id: str) -> Path:
        """Copy a game into `exports` in the user folder. Raises `TackleBoxError`."""
        snapshot = self.load(id).snapshot()
        name = f"{snapshot.rules.game}-{snapshot.info.started.astimezone():%Y-%m-%d-%H%M}"
        return write_new(self.home / "exports", name, ".json", snapshot.encode())

    def unfinished(self) -> list[Summary]:
        """Newest first. The work does not grow with the finished games."""
        found = self._noted()
        waiting = {id: summary for id, summary in found.items() if summary.result is None}
        waiting |= {game.info.id: summarise(game.snapshot()) for game in self._sequels(found)}
        distinct = once_each(self._folder, waiting).values()
        return sorted(distinct, key=lambda summary: summary.updated, reverse=True)

    def _noted(self) -> dict[str, Summary]:
        """By id, every game that may be unfinished or lead on to another."""
        found, errors = self._unsaved(), []
        ids = self._folder.unfinished_ids()
        # A small folder is read whole. In a large one, `logbook` finds files that were copied in.
        names = list(islice(self._folder.names(), _SMALL_FOLDER + 1))
        if len(names) <= _SMALL_FOLDER:
            ids.update(names)
        for id in sorted(ids - found.keys()):
            try:
                found[id] = self._folder.summary(id)
            except FileError as error:
                errors.append(error)
        self._notices.unreadable(errors)
        return found

    def _sequels(self, games: dict[str, Summary]) -> Iterator[SavedGame]:
        """Those that are due after some games, and have not been opened yet."""
        for summary in awaiting_sequels(games.values()):
            with suppress(FileError):
                if sequel := self._fresh_sequel(self.load(summary.id)):
                    yield sequel

    def _fresh_sequel(self, ended: SavedGame) -> SavedGame | None:
        sequel = sequel_of(ended)
        if sequel is None or self.has(sequel.info.id):
            return None
        if any(sighting.kind == "removed" for sighting in self.sightings(sequel)):
            return None
        self.admit(sequel)
        return sequel

    def _unwritten_sequel(self, id: str) -> SavedGame | None:
        if self.has(id):
            return None
        return next((game for game in self._sequels(self._noted()) if game.info.id == id), None)

    def to_continue(self, game: str | None = None) -> list[Summary]:
        """The unfinished games in which a decision has been made, of one kind or of all."""
        return [each for each in self.unfinished() if game in (None, each.game) and each.decided]

    def logbook(self) -> "Future[Logbook]":
        """Build the logbook in the background, from every game saved so far."""
        future: Future[Logbook] = Future()
        future.set_running_or_notify_cancel()
        unsaved, roster = self._unsaved(), self.anglers.roster

        medals = {game: keeper.medals() for game, keeper in KEEPERS.items()}

        def build() -> None:
            try:
                summaries = once_each(self._folder, self._index.survey() | unsaved)
                future.set_result(Logbook(summaries.values(), roster, medals, self._index.paced))
            except Exception as error:
                future.set_exception(error)

        thread = Thread(target=build, name="logbook", daemon=True)
        thread.start()
        self._surveys = [*filter(Thread.is_alive, self._surveys), thread]
        return future

    def adopt(self, logbook: "Logbook") -> None:
        """Keep the anglers and the claims that a logbook found in the records."""
        found = logbook.roster
        self.anglers.change(lambda roster: roster.taking_in(found.anglers, found.merged))

    def _unsaved(self) -> dict[str, Summary]:
        return {id: summarise(shot) for id, (_link, shot) in self._writer.unsaved().items()}

    def _judge(self, game: SavedGame) -> Verdict:
        players = game.match.rules.players
        return judge(game.info, players, self.sightings(game), self.anglers.roster)

    def _load_file(self, id: str) -> SavedGame:
        """A copy that holds all of its game goes on under the game's own name."""
        game = self._folder.load(id)
        origin, names = files_of(self._folder, id)
        if id != origin and (origin in names or (is_our_id(origin) and not self.has(origin))):
            with suppress(OSError):
                game.link.on_disk = self._folder.digest_of(origin)
                game.info.id = origin
                game.link.last = game.snapshot()
        game.link.copies = [name for name in names if name != game.info.id]
        return game

    def _remove(self, id: str, keep_finished: bool) -> None:
        for sequel in list(self._sequels(self._noted())):
            if sequel.info.id in (id, sequel_id(id)):
                self.store(sequel)  # It is then removed like any game, or outlives this one.
        game = self._unsaved().get(id)
        with suppress(FileError):
            game = game or self._folder.summary(files_of(self._folder, id)[1][0])
        if game and game.result and keep_finished:
            return
        self.discard(id, keep_finished=keep_finished)
        if game and (game.decided or game.assisted):
            mark = "" if game.foreign else result_mark(game.origin, game.result)
            self.note(game.deal, Sighting("removed", game.origin, audience(game), mark))
            self.flush()
