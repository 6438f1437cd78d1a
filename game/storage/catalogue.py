"""Finding and opening the player's games, whether they are on disk, unsaved or only due."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from game.engine import Match
from game.storage.anglers.store import AnglerStore
from game.storage.disk.errors import FileError, Notices
from game.storage.info import is_our_id
from game.storage.logbook.counting import Verdict, judge
from game.storage.logbook.seen import Seen, Sighting
from game.storage.logbook.summary import Summary
from game.storage.saves.copies import files_of, once_each
from game.storage.saves.folder import GameFolder
from game.storage.saves.records import SavedGame
from game.storage.saves.sequels import awaiting_sequels, sequel_id, sequel_of
from game.storage.saves.summarising import summarise
from game.storage.saves.writer import Writer
from game.storage.way import Excerpt

_SMALL_FOLDER = 24


class Catalogue:
    """The half of the `Library` that writes no game."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._notices = Notices()
        self.anglers = AnglerStore(home, self._notices)
        self._folder = GameFolder(home)
        self._seen = Seen(home)
        self._writer = Writer(self._folder, self._seen, self._notices)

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

    def unfinished(self) -> list[Summary]:
        """Newest first. The work does not grow with the finished games."""
        found = self._noted()
        waiting = {id: summary for id, summary in found.items() if summary.result is None}
        waiting |= {game.info.id: summarise(game.snapshot()) for game in self._sequels(found)}
        distinct = once_each(self._folder, waiting).values()
        return sorted(distinct, key=lambda summary: summary.updated, reverse=True)

    def to_continue(self, game: str | None = None) -> list[Summary]:
        """The unfinished games in which a decision has been made, of one kind or of all."""
        return [each for each in self.unfinished() if game in (None, each.game) and each.decided]

    def sightings(self, game: SavedGame) -> list[Sighting]:
        found = self._seen.of(game.deal)
        if isinstance(way := game.way, Excerpt):
            # Those of release 1.0 that are still in the folder have new notes too.
            old = self._seen.of(way.released_name(game.whole_deal))
            found += [sighting for sighting in old if sighting.kind == "removed"]
        return found

    def admit(self, game: SavedGame) -> None:
        """Hold against a game all that its players have already seen of its deal."""
        verdict = self._judge(game)
        game.info.order = verdict.order
        if verdict.repeat:
            game.info.mark_repeat()
        elif verdict.shown:
            game.info.mark_assisted()

    def _judge(self, game: SavedGame) -> Verdict:
        players = game.match.rules.players
        return judge(game.info, players, self.sightings(game), self.anglers.roster)

    def _unsaved(self) -> dict[str, Summary]:
        return {id: summarise(shot) for id, (_link, shot) in self._writer.unsaved().items()}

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
