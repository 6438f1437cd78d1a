"""Hooked on an angler's page: games, wins, and for each set a best score and an album."""

from dataclasses import dataclass, field

from game.engine.words import label
from game.storage.counting import Credit


@dataclass
class AlbumFish:
    name: str
    count: int = 0


@dataclass
class SetLog:
    """The games with one set. A quick game is a set of its own, since its boxes are smaller."""

    name: str
    quick: bool
    best: int = 0
    album: dict[str, AlbumFish] = field(default_factory=dict)


@dataclass
class HookedLog:
    """A shared win is a win."""

    games: int = 0
    wins: int = 0
    sets: dict[str, SetLog] = field(default_factory=dict)
    """By the set's key."""

    def count(self, credit: Credit) -> None:
        summary, places = credit.summary, credit.places
        if not credit.first or not (result := summary.result):
            return
        self.games += 1
        self.wins += any(place + 1 in result.winners for place in places)
        own = self.sets.setdefault(summary.set_key, SetLog(summary.set_name, summary.quick))
        own.best = max(own.best, *(result.scores[place] for place in places))
        for fish in (fish for place in places for fish in result.boxes[place]):
            if fish not in own.album:
                own.album[fish] = AlbumFish(summary.names.get(fish) or label("", fish))
            own.album[fish].count += 1
