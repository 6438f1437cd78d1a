"""What can happen on a Trip, besides the events of the printed game."""

from game.engine.hooked.trip.tackle import Piece, Worth
from game.engine.rules import Event


class MorningCame(Event, frozen=True):
    day: int


class TackleOffered(Event, frozen=True):
    piece: Piece


class TackleTaken(Event, frozen=True):
    piece: Piece


class DayBegan(Event, frozen=True):
    """Fresh stacks are dealt and the day gets its daylight, to which a lantern then adds."""


class DaylightUsed(Event, frozen=True): ...


class TackleActed(Event, frozen=True):
    """The short cast, net, charm, lantern, bait tin, quick cast or second wind."""

    piece: Piece


class BonusEarned(Event, frozen=True):
    """Each follows `FishLanded`. The crew gets all the stars at once, in `FishScored`."""

    piece: Piece
    stars: int


class FishScored(Event, frozen=True):
    fish: str
    worth: Worth


class FishCut(Event, frozen=True):
    fish: str


class MarkPassed(Event, frozen=True):
    mark: int
    """1 is bronze, and 3 is gold."""


class DuskFell(Event, frozen=True):
    day: int


class TripEnded(Event, frozen=True): ...
