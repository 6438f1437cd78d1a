"""What the player has seen in a game of Fishing Lessons, and what can happen there."""

from enum import Enum, auto
from typing import Literal

from msgspec import Struct

from game.engine.lessons.goal import GoalReport
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.rules import Event

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")


class LessonsOptions(Struct, frozen=True, forbid_unknown_fields=True):
    family: str
    difficulty: Difficulty
    night_fishing: bool
    boat_ramp: bool


class Phase(Enum):
    """What the game is waiting for."""

    DEAL = auto()  # chance: a lesson
    PLACE = auto()
    MOVE = auto()
    REVEAL = auto()  # chance: a Lake Card
    OVER = auto()


class LessonsState(Struct, frozen=True):
    """Lake positions count from 1."""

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
    result: Literal["won", "lost"] | None = None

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


class Flipped(Event, frozen=True):
    positions: tuple[int, ...]


class GoalChecked(Event, frozen=True):
    report: GoalReport


class TurnEnded(Event, frozen=True): ...


class GameEnded(Event, frozen=True):
    won: bool
