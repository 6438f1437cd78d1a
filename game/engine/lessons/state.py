"""What the table has seen in a game of Fishing Lessons, and what can happen there."""

from enum import Enum, auto
from typing import Literal

from msgspec import Struct

from game.engine.lessons.goal import GoalReport
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.rules import Event

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")


class LessonsOptions(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    family: str
    difficulty: Difficulty
    night_fishing: bool
    boat_ramp: bool
    players: int = 1
    """More than one play the Derby."""


class Phase(Enum):
    """What the game is waiting for."""

    DEAL = auto()  # chance: a lesson
    PLACE = auto()
    MOVE = auto()
    CHOOSE = auto()  # one of the flips of an `either`
    REVEAL = auto()  # chance: a Lake Card
    OVER = auto()


class Angler(Struct, frozen=True):
    """What each player has of their own."""

    boat: int
    row: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    score: int = 0


class LessonsState(Struct, frozen=True):
    """Lake positions count from 1. The fields that an `Angler` has are the moving player's."""

    boat: int
    phase: Phase = Phase.DEAL
    turn: int = 1
    lake: tuple[str | None, ...] = (None,) * LAKE_SIZE
    """The id of each card that has ever been face up."""
    face_up: frozenset[int] = frozenset()
    row: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    """In the order dealt."""
    discards: tuple[str, ...] = ()
    card: int | None = None
    """While the row runs, the index in `row` of the live lesson."""
    effect: int = 0
    """The index of that lesson's live effect."""
    choice: int | None = None
    """Once the player has picked a list of a live `either`, its index."""
    result: Literal["won", "lost"] | None = None
    """Of a solo game."""
    player: int = 1
    score: int = 0
    rivals: tuple[Angler, ...] = ()
    """The other players, from the one who moves next."""
    catches: int = 0
    """All players' together. Each has brought on another goal."""

    @property
    def angler(self) -> Angler:
        return Angler(self.boat, self.row, self.hand, self.discards, self.score)

    @property
    def anglers(self) -> tuple[Angler, ...]:
        """By player."""
        from_mover = (self.angler, *self.rivals)
        first = len(from_mover) + 1 - self.player
        return from_mover[first:] + from_mover[:first]

    @property
    def is_between_turns(self) -> bool:
        """The row has run, and the next lesson is not dealt yet."""
        return self.phase is Phase.DEAL and bool(self.row)

    @property
    def dealt(self) -> tuple[str, ...]:
        """Every lesson that has left the deck."""
        return self.row + self.hand + self.discards


class LessonDealt(Event, frozen=True):
    lesson: str


class LessonPlaced(Event, frozen=True):
    lesson: str
    place: int
    replaced: str | None


class EffectStarted(Event, frozen=True):
    """The state's `card` and `effect` say which."""


class Rowed(Event, frozen=True):
    start: int
    end: int


class FlipChosen(Event, frozen=True):
    """The state's `choice` says which."""


class Flipped(Event, frozen=True):
    positions: tuple[int, ...]


class GoalChecked(Event, frozen=True):
    report: GoalReport


class Caught(Event, frozen=True):
    """In the Derby. The state has the points, and the next goal on show."""

    family: str
    points: int


class TurnEnded(Event, frozen=True):
    """The state is the next player's."""


class GameEnded(Event, frozen=True):
    won: bool


class DerbyEnded(Event, frozen=True):
    winners: tuple[int, ...]
