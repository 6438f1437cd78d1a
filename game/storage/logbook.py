"""Counts finished games. Everything here is derived from their summaries.

The first game of a deal counts in full. A fork or a repeat of it can add one assisted win, where
that deal has no win yet, and nothing else.
"""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from operator import attrgetter
from typing import Literal, NamedTuple

from game.engine.words import label
from game.storage.info import Result
from game.storage.sets import house_set
from game.storage.summaries import Summary, set_key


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


class ChartKey(NamedTuple):
    family: str
    difficulty: str
    night_fishing: bool
    boat_ramp: bool


@dataclass
class Tally:
    clean: int = 0
    assisted: int = 0
    losses: int = 0


@dataclass
class SetChart:
    """The Fishing Lessons chart of one of the player's own sets."""

    name: str
    goals: dict[str, str] = field(default_factory=dict)
    """The name of each family member who has been played, by id."""
    chart: dict[ChartKey, Tally] = field(default_factory=dict)


class Logbook:
    def __init__(
        self,
        summaries: Iterable[Summary] = (),
        pace: Callable[[list[Summary]], Iterable[Summary]] = iter,
    ) -> None:
        finished = [summary for summary in pace(list(summaries)) if summary.result]
        self.games = sorted(finished, key=attrgetter("updated"), reverse=True)
        """The finished games, newest first."""
        self.chart: dict[ChartKey, Tally] = {}
        """The house set's chart. A cell that has never been played is absent."""
        self.other_charts: dict[str, SetChart] = {}
        """By `Summary.set_key`."""
        self.puzzles: dict[tuple[str, int], Literal["clean", "assisted"]] = {}
        """The solved puzzles, by `Summary.set_key` and number."""
        self.daily: dict[str, Summary] = {}
        """The game that stands for each Daily lake, by ISO date."""
        self._anglers: dict[str, AnglerLog] = {}
        self._house = set_key(house_set("lessons"))
        self._won: set[tuple[str, str, ChartKey]] = set()
        self._streak_days: set[str] = set()
        deals: set[str] = set()
        for summary in pace(self.games[::-1]):
            self._count(summary, first=not summary.repeat and summary.deal not in deals)
            if not summary.repeat:
                deals.add(summary.deal)
        self.anglers = sorted(self._anglers.values(), key=lambda log: (-log.games, log.name))
        """Hooked by player name, those with the most games first."""

    def streak(self, today: date | str) -> int:
        """Daily lakes won at the first attempt on days in a row. Today's may still be to play."""
        day = date.fromisoformat(today) if isinstance(today, str) else today
        standing = self.daily.get(day.isoformat())
        if standing is None:
            day -= timedelta(days=1)
        length = 0
        while (day - timedelta(days=length)).isoformat() in self._streak_days:
            length += 1
        return length

    def _count(self, summary: Summary, first: bool) -> None:
        result = summary.result
        assert result is not None
        clean = first and not summary.assisted
        if summary.mode == "tutorial":
            return
        if summary.game == "hooked":
            if first:
                self._count_hooked(summary, result)
        elif summary.mode == "puzzle":
            if result.won and summary.puzzle is not None:
                key = summary.set_key, summary.puzzle
                was_clean = self.puzzles.get(key) == "clean"
                self.puzzles[key] = "clean" if clean or was_clean else "assisted"
        elif first or result.won:
            self._count_lessons(summary, result, clean)
            if summary.daily and summary.daily not in self.daily:
                self.daily[summary.daily] = summary
                if first and result.won:
                    self._streak_days.add(summary.daily)

    def _count_hooked(self, summary: Summary, result: Result) -> None:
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

    def _count_lessons(self, summary: Summary, result: Result, clean: bool) -> None:
        chart = self.chart
        if summary.set_key != self._house:
            other = self.other_charts.setdefault(summary.set_key, SetChart(summary.set_name))
            other.goals.update(summary.names)
            chart = other.chart
        key = ChartKey(**summary.options)
        tally = chart.setdefault(key, Tally())
        if not result.won:
            tally.losses += 1
        elif (win := (summary.deal, summary.set_key, key)) not in self._won:
            self._won.add(win)
            tally.clean += clean
            tally.assisted += not clean
