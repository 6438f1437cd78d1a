"""Fishing Lessons on an angler's page: charts, puzzles, Daily lakes, the season and Derbies."""

from datetime import date, timedelta
from typing import NamedTuple

from msgspec import Struct, field

from game.engine.lessons.season import STOPS, Progress
from game.storage.logbook.counting import Credit
from game.storage.logbook.summary import Summary


class ChartKey(NamedTuple):
    family: str
    difficulty: str
    night_fishing: bool
    boat_ramp: bool


class Tally(Struct):
    clean: int = 0
    assisted: int = 0
    losses: int = 0


class SetChart(Struct):
    """The Fishing Lessons chart of one set."""

    name: str
    goals: dict[str, str] = field(default_factory=dict)
    """The name of each family member who has been played, by id."""
    chart: dict[ChartKey, Tally] = field(default_factory=dict)
    faces: dict[str, str] = field(default_factory=dict)
    """By id, as `goals`."""


class Solved(NamedTuple):
    clean: bool
    numbers: frozenset[tuple[str, int]]
    """The key of each set in which it was solved, with its number there."""


class Derbies(Struct):
    """A shared win is a win."""

    games: int = 0
    wins: int = 0
    best: int = 0

    def count(self, credit: Credit) -> None:
        if credit.first and (result := credit.summary.result):
            self.games, self.wins = self.games + 1, self.wins + credit.won
            self.best = max(self.best, *(result.scores[place] for place in credit.places))


class LessonsLog:
    def __init__(self) -> None:
        self.charts: dict[str, SetChart] = {}
        self.puzzles: dict[str, Solved] = {}
        """By position."""
        self.total = Tally()
        """Over all sets."""
        self.daily: dict[str, Summary] = {}
        self.season = Progress()
        self.derbies = Derbies()
        self._won: set[tuple[str, str, ChartKey]] = set()
        self._streak_days: set[str] = set()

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

    def count(self, credit: Credit) -> None:
        summary, first = credit.summary, credit.first
        result, clean = summary.result, first and not summary.assisted
        assert result is not None
        if summary.players > 1:
            self.derbies.count(credit)
        elif summary.mode == "puzzle":
            if result.won and summary.puzzle is not None:
                was = self.puzzles.get(summary.deal, Solved(clean, frozenset()))
                numbers = was.numbers | {(summary.set_key, summary.puzzle)}
                self.puzzles[summary.deal] = Solved(was.clean, numbers)
        elif first or result.won:
            self._count_lessons(summary, result.won, clean)
            if summary.stop in STOPS:
                self.season.count(STOPS[summary.stop], result.won, clean, summary.effort)
            if summary.daily and summary.daily not in self.daily:
                self.daily[summary.daily] = summary
                if first and result.won and not summary.late:
                    self._streak_days.add(summary.daily)

    def _count_lessons(self, summary: Summary, won: bool, clean: bool) -> None:
        own = self.charts.setdefault(summary.set_key, SetChart(summary.set_name))
        own.goals.update(summary.names)
        chart = own.chart
        key = ChartKey(**summary.options)
        own.faces[key.family] = summary.face
        tally = chart.setdefault(key, Tally())
        if won and (summary.deal, summary.set_key, key) in self._won:
            return
        if won:
            self._won.add((summary.deal, summary.set_key, key))
        for each in (tally, self.total):
            each.losses += not won
            each.clean += won and clean
            each.assisted += won and not clean
