"""The Derby in storage. Its options say that it is one, so it adds nothing to a save."""

from typing import ClassVar, Self

from msgspec import Struct

from game.storage.logbook.counting import Credit
from game.storage.way import Played, Way


class Derby(Way, frozen=True):
    game: ClassVar[str] = "lessons"

    @classmethod
    def of(cls, played: Played) -> Self | None:
        return cls() if played.game == cls.game and played.players > 1 else None


class DerbyLog(Struct):
    """A shared win is a win."""

    games: int = 0
    wins: int = 0
    best: int = 0

    def count(self, credit: Credit) -> None:
        if Derby.of(credit.summary) and credit.first:
            self.games, self.wins = self.games + 1, self.wins + credit.won
            self.best = max(self.best, *(credit.result.scores[place] for place in credit.places))
