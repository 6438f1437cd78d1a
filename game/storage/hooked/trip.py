"""The Trip in storage. Its options say that it is one, so it adds nothing to a save."""

from typing import ClassVar, NamedTuple, Self

import msgspec
from msgspec import Struct, field

from game.engine.hooked.limits import MARKS
from game.engine.hooked.state import TripOptions
from game.storage.logbook.counting import Credit
from game.storage.logbook.summary import Summary
from game.storage.way import Played, Way


class Trip(Way, frozen=True):
    game: ClassVar[str] = "hooked"

    @classmethod
    def of(cls, played: Played) -> Self | None:
        return cls() if played.game == cls.game and "trip" in played.options else None


def options_of(trip: Summary) -> TripOptions:
    return msgspec.convert(trip.options["trip"], TripOptions)


def stars_of(trip: Summary) -> int:
    """The crew's, so far."""
    return sum(trip.scores)


def marks_of(trip: Summary) -> int:
    """How many the crew has passed."""
    return options_of(trip).marks_passed(stars_of(trip))


class TripKind(NamedTuple):
    """Trips of one kind are compared with each other."""

    set_key: str
    days: int
    as_crew: bool
    helped: bool


class TripLog(Struct):
    """A Trip is neither won nor lost, and all of a crew share its stars."""

    trips: int = 0
    golden_waters: set[str] = field(default_factory=set)
    """Where gold has been earned without help."""
    best: dict[TripKind, Summary] = field(default_factory=dict)

    def count(self, credit: Credit) -> None:
        trip = credit.summary
        if not (Trip.of(trip) and credit.first):
            return
        self.trips += 1
        if credit.clean and marks_of(trip) == MARKS:
            self.golden_waters.add(trip.water)
        kind = TripKind(trip.set_key, options_of(trip).days, trip.players > 1, not credit.clean)
        self.consider(kind, trip)

    def consider(self, kind: TripKind, trip: Summary) -> None:
        self.best[kind] = max(self.best.get(kind, trip), trip, key=stars_of)

    def worth_showing(self) -> dict[TripKind, Summary]:
        """A helped Trip never displaces one without help, and is listed only while it is better."""

        def is_outdone(kind: TripKind, trip: Summary) -> bool:
            clean = self.best.get(kind._replace(helped=False))
            return kind.helped and clean is not None and stars_of(clean) >= stars_of(trip)

        return {kind: trip for kind, trip in self.best.items() if not is_outdone(kind, trip)}
