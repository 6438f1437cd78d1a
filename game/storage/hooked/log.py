"""Hooked on an angler's page: games, wins, and for each set a best score and an album."""

from msgspec import Struct, field

from game.engine.words import label
from game.storage.logbook.counting import Credit


class AlbumFish(Struct):
    name: str
    count: int = 0
    longest: int = 0
    """In centimetres."""


class SetLog(Struct):
    """The games with one set. A quick game is a set of its own, since its boxes are smaller."""

    name: str
    quick: bool
    best: int = 0
    album: dict[str, AlbumFish] = field(default_factory=dict)


class HookedLog(Struct):
    """A shared win is a win."""

    games: int = 0
    wins: int = 0
    kept: int = 0
    longest: int = 0
    species: set[str] = field(default_factory=set)
    sets: dict[str, SetLog] = field(default_factory=dict)
    """By the set's key."""

    def count(self, credit: Credit) -> None:
        summary, places, result = credit.summary, credit.places, credit.result
        if summary.game != "hooked" or not credit.first:
            return
        self.games += 1
        self.wins += credit.won
        own = self.sets.setdefault(summary.set_key, SetLog(summary.set_name, summary.quick))
        own.best = max(own.best, *(result.scores[place] for place in places))
        for place in places:
            for fish, length in zip(result.boxes[place], summary.measures[place], strict=True):
                name = summary.names.get(fish) or label("", fish)
                self._keep(own, fish, name, length)

    def _keep(self, own: SetLog, fish: str, name: str, length: int) -> None:
        entry = own.album.setdefault(fish, AlbumFish(name))
        entry.count, entry.longest = entry.count + 1, max(entry.longest, length)
        self.kept, self.longest = self.kept + 1, max(self.longest, length)
        self.species.add(fish)
