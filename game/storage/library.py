"""Every game that the player has: beginning, saving and removing them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.engine import Match
from game.engine.games import GAMES
from game.engine.words import set_name
from game.i18n import _
from game.storage.anglers.roster import ids_of
from game.storage.catalogue import Catalogue
from game.storage.disk.errors import FileError, reason
from game.storage.disk.files import write_new
from game.storage.disk.names import file_stem
from game.storage.info import GameInfo, Seat, new_id, now
from game.storage.logbook.counting import audience, sightings
from game.storage.logbook.pages import Logbook
from game.storage.logbook.seen import Sighting, result_mark
from game.storage.saves.copies import files_of
from game.storage.saves.index import Index
from game.storage.saves.records import Link, SavedGame
from game.storage.saves.sequels import sequel_id
from game.storage.saves.summarising import summarise
from game.storage.saves.surveys import Survey, Surveys
from game.storage.way import Way


class Library(Catalogue):
    """Use it from one thread. Games that cannot be written stay available until it is closed."""

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._surveys = Surveys(self._folder, Index(self._folder, self._seen, self._notices))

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
        unsaved: bool = False,
    ) -> SavedGame:
        """Take in a new game. It is written from its first decision on."""
        info = GameInfo(id=new_id(), seats=list(seats))
        if way:
            info.mode, info.part = way.mode, way.stored()
        game = SavedGame(match, info, unsaved=unsaved)
        if tutorial:
            info.mode = "tutorial"
        else:
            self.admit(game)
            if game.whole_deal != game.deal:
                to = audience(summarise(game.snapshot()))
                self.note(game.whole_deal, Sighting("watched", info.id, to))
        self.save(game)
        return game

    def fork(self, game: SavedGame, steps: int) -> SavedGame:
        fork = game.forked(steps)
        fork.unsaved = game.unsaved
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
        if game.unsaved or game.info.mode == "tutorial":
            return
        game.info.updated = now()
        game.info.merged = self.anglers.roster.merges_into(ids_of(game.info.seats, game.players))
        had_ended = game.link.last and game.link.last.info.result
        game.link.last = snapshot = game.snapshot()
        self._writer.put(game.link, snapshot)
        summary = summarise(snapshot)
        for deal, sighting in sightings(summary):
            self.note(deal, sighting)
        if had_ended:
            self._surveys.results_changed()
        elif summary.result:
            self._surveys.game_ended(summary)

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

    def flush(self) -> None:
        """Wait until every game is on disk, or has been tried once more."""
        self._writer.flush()

    def close(self) -> None:
        self._surveys.close()
        self._writer.close()
        self.anglers.save()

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
        if not keep_finished:
            self._surveys.results_changed()

    def export(self, id: str) -> Path:
        """Copy a game into `exports` in the user folder. Raises `TackleBoxError`."""
        snapshot = self.load(id).snapshot()
        rules, started = snapshot.rules, snapshot.info.started.astimezone()
        title = file_stem(f"{GAMES[rules.game].title} {set_name(rules.set.name)}", rules.game)
        name = f"{title}-{started:%Y-%m-%d-%H%M}"
        return write_new(self.home / "exports", name, ".json", snapshot.encode())

    def logbook(self) -> Survey:
        """Build the logbook in the background, from every game saved so far."""
        return self._surveys.begin(self.anglers.roster, self._unsaved())

    def running_logbook(self) -> Survey:
        """It takes each game that ends here without reading the folder again, and so it misses
        those that another copy has finished meanwhile."""
        return self._surveys.running(self.anglers.roster, self._unsaved())

    def follow_restore(self) -> None:
        """Anglers and games have come into the folder from outside."""
        self.anglers.refresh()
        self._surveys.results_changed()

    def adopt(self, logbook: Logbook) -> None:
        """Keep the anglers and the claims that a logbook found in the records."""
        found = logbook.roster
        self.anglers.change(lambda roster: roster.taking_in(found.anglers, found.merged))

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
