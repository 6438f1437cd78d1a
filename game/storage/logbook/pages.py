"""Each angler's page, worked out from the summaries of the finished games."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import TypeVar

from game.storage.anglers.roster import Angler, Roster, ids_of
from game.storage.games import KEEPERS
from game.storage.info import Seat
from game.storage.keeper import GameLog
from game.storage.logbook.counting import Credit, credits, in_order
from game.storage.logbook.summary import Summary

Log = TypeVar("Log", bound=GameLog)


class Page:
    """One angler's or guest's results in every game."""

    def __init__(self) -> None:
        self.logs = {game: keeper.log() for game, keeper in KEEPERS.items()}
        self.medals: dict[tuple[str, str], Summary] = {}
        """By game and id, the result that earned each."""

    def count(self, credit: Credit) -> None:
        game = credit.summary.game
        self.logs[game].count(credit)
        for id, is_earned in KEEPERS[game].medals.items():
            if (game, id) not in self.medals and is_earned(self.logs[game], credit):
                self.medals[game, id] = credit.summary

    def of(self, kind: type[Log]) -> Log:
        return next(log for log in self.logs.values() if isinstance(log, kind))


def _seated(games: Iterable[Summary]) -> Iterator[Angler]:
    """Each angler, as their last game shows them."""
    latest: dict[str, Seat] = {}
    for game in games:
        if game.seats and not game.foreign:
            seats = game.result.seats if game.result and game.result.seats else game.seats
            for id, seat in zip(ids_of(seats, game.players), seats, strict=True):
                if id:
                    latest[id] = seat
    return (Angler.of(id, seat) for id, seat in latest.items())


class Logbook:
    def __init__(
        self,
        summaries: Iterable[Summary],
        roster: Roster,
        pace: Callable[[list[Summary]], Iterable[Summary]] = iter,
    ) -> None:
        every = sorted(pace(list(summaries)), key=attrgetter("updated"))
        self.games = [summary for summary in reversed(every) if summary.result]
        """The finished games, newest first."""
        self.roster = roster.taking_in(_seated(pace(every)))
        """With an angler for each name in the records."""
        self.pages: dict[str, Page] = {}
        """By the id of each angler or guest who has a result."""
        for credit in credits(pace(in_order(self.games)), roster):
            if credit.owner not in self.pages:
                self.pages[credit.owner] = Page()
            self.pages[credit.owner].count(credit)

    def page(self, owner: str) -> Page:
        return self.pages.get(owner) or Page()
