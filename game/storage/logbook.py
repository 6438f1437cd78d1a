"""Counts finished games. Everything here is derived from their summaries.

The first game of a deal counts in full. A fork or a repeat of it can add one assisted win, where
that deal has no win yet, and nothing else.
"""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TypeVar

from game.storage.definition import GameLog
from game.storage.games import KEEPERS
from game.storage.summary import Summary

Log = TypeVar("Log", bound=GameLog)


class Logbook:
    def __init__(
        self,
        summaries: Iterable[Summary] = (),
        pace: Callable[[list[Summary]], Iterable[Summary]] = iter,
    ) -> None:
        finished = [summary for summary in pace(list(summaries)) if summary.result]
        self.games = sorted(finished, key=attrgetter("updated"), reverse=True)
        """The finished games, newest first."""
        self._logs = {game: keeper.log() for game, keeper in KEEPERS.items()}
        deals: set[str] = set()
        for summary in pace(self.games[::-1]):
            if summary.mode != "tutorial":
                first = not summary.repeat and summary.deal not in deals
                self._logs[summary.game].count(summary, first)
            if not summary.repeat:
                deals.add(summary.deal)

    def of(self, kind: type[Log]) -> Log:
        return next(log for log in self._logs.values() if isinstance(log, kind))
