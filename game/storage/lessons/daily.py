"""The Daily lake in storage: a game's day, and the streak."""

from datetime import date, timedelta
from typing import ClassVar, Self

from msgspec.structs import replace

from game.i18n import _
from game.storage.info import YEARS, today
from game.storage.logbook.counting import Credit
from game.storage.logbook.summary import Summary
from game.storage.way import Way


class DailyLake(Way, frozen=True):
    game: ClassVar[str] = "lessons"
    mode: ClassVar[str] = "daily"

    daily: str
    """Its date."""
    late: bool = False
    """It was begun after its day, and so is no part of a streak."""

    def __post_init__(self) -> None:
        if not _is_date(self.daily):
            raise ValueError(_("daily must be a date such as 2030-01-31"))

    def fits(self, players: int) -> bool:
        return players == 1

    def for_a_friend(self) -> Self:
        """As a plain game it would use up their first try, and so end their streak."""
        return replace(self, late=date.fromisoformat(self.daily) < today())


def _is_date(text: str) -> bool:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return False
    return day.isoformat() == text and day.year in YEARS


class DailyLog:
    def __init__(self) -> None:
        self.days: dict[str, Summary] = {}
        """By date, the game that stands as that day's result."""
        self.longest_streak = 0
        self._streak_days: set[str] = set()

    def count(self, credit: Credit) -> None:
        lake = DailyLake.of(credit.summary)
        if lake and lake.daily not in self.days and (credit.first or credit.won):
            self.days[lake.daily] = credit.summary
            if credit.first and credit.won and not lake.late:
                self._streak_days.add(lake.daily)
                self.longest_streak = max(self.longest_streak, self._streak_through(lake.daily))

    def _streak_through(self, won: str) -> int:
        """Days need not be counted in their order, so one may join two streaks."""
        last = date.fromisoformat(won)
        while (last + timedelta(days=1)).isoformat() in self._streak_days:
            last += timedelta(days=1)
        return self.streak(last)

    def streak(self, on: date | str) -> int:
        """Daily lakes won at the first attempt on days in a row. Today's may still be to play."""
        day = date.fromisoformat(on) if isinstance(on, str) else on
        standing = self.days.get(day.isoformat())
        if standing is None:
            day -= timedelta(days=1)
        length = 0
        while (day - timedelta(days=length)).isoformat() in self._streak_days:
            length += 1
        return length
