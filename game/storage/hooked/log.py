"""Hooked in the logbook: wins, best scores and albums."""

import unicodedata
from dataclasses import dataclass, field

from game.engine.words import label
from game.storage.summary import Summary


@dataclass
class AlbumFish:
    id: str
    name: str
    count: int = 0


@dataclass
class AnglerLog:
    """One player name's games of Hooked. A shared win is a win."""

    name: str
    portrait: str
    games: int = 0
    wins: int = 0
    best: int | None = None
    best_quick: int | None = None
    album: dict[str, AlbumFish] = field(default_factory=dict)


class HookedLog:
    def __init__(self) -> None:
        self._anglers: dict[str, AnglerLog] = {}

    @property
    def anglers(self) -> list[AnglerLog]:
        return sorted(self._anglers.values(), key=lambda log: (-log.games, log.name))

    def count(self, summary: Summary, first: bool) -> None:
        if not first or not (result := summary.result):
            return
        players: dict[str, list[int]] = {}
        for index, seat in enumerate(result.seats):
            name = label(seat.name)
            if name and seat.computer is None:
                key = unicodedata.normalize("NFC", name).casefold()
                log = self._anglers.setdefault(key, AnglerLog(name, seat.portrait))
                log.name, log.portrait = name, seat.portrait
                players.setdefault(key, []).append(index)
        for key, places in players.items():
            log = self._anglers[key]
            log.games += 1
            log.wins += any(index + 1 in result.winners for index in places)
            score = max(result.scores[index] for index in places)
            if summary.quick:
                log.best_quick = max(score, log.best_quick or 0)
            else:
                log.best = max(score, log.best or 0)
            for fish in (fish for index in places for fish in result.boxes[index]):
                if fish not in log.album:
                    log.album[fish] = AlbumFish(fish, summary.names.get(fish) or label("", fish))
                log.album[fish].count += 1
