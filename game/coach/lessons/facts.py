"""What the coach of Fishing Lessons finds out. The words are made where it is shown."""

from enum import Enum, auto
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.steps import Step


class Aim(Enum):
    WIN_NOW = auto()
    WIN_LATER = auto()
    GAMBLE = auto()  # a win this turn, if the hidden cards allow
    EXPLORE = auto()
    PREPARE = auto()  # for a win next turn
    BUILD = auto()  # a row with many choices
    LOST = auto()


class Leg(NamedTuple):
    """One effect of a line of play. Positions count from 1."""

    lesson: int
    """Its index in the row."""
    start: int
    end: int
    turned: tuple[int, ...] = ()


class Course(Struct, frozen=True):
    """How a turn goes from some decision on, up to its end or to the first card not yet seen."""

    step: Step
    row: tuple[str, ...]
    legs: tuple[Leg, ...]
    face_up: frozenset[int]
    boat: int
    won: bool
    unseen: tuple[int, ...]
    """The new cards at which it stops, if the turn is not over."""

    @property
    def start(self) -> int:
        return self.legs[0].start if self.legs else self.boat


class Target(NamedTuple):
    """The cards to aim for."""

    cards: tuple[int, ...]
    chance: float
    """That they meet the goal; 0 when they are only worth a look."""


class Hint(NamedTuple):
    step: Step
    aim: Aim
    win_by: int | None
    """The turn by which following the hints is sure to win."""
    chance: Fraction | None
    """The exact chance of a gamble, when it is known."""
    fresh: int
    """When exploring, how many cards the step can show for the first time in this turn."""
    may_win_now: bool
    """Some decision wins this turn with some order of the hidden cards."""
    course: Course
    target: Target

    @property
    def certain(self) -> bool:
        """The outcome is proved: a win if `win_by` is set, and otherwise a loss."""
        return self.win_by is not None or self.aim is Aim.LOST


class Idea(Enum):
    """What a better line knew."""

    LOOK_AHEAD = auto()
    REPLACE = auto()
    KEEP = auto()  # a lesson in the row
    ORDER = auto()
    OTHER_LESSON = auto()
    RAMP = auto()
    EDGE = auto()
    STAY = auto()
    FLIP_TWICE = auto()
    TURN_DOWN = auto()
    WORK_BACK = auto()


class Finding(Struct, frozen=True):
    """From `index` on, following the hint at every decision wins by turn `win_by`."""

    index: int
    """How many of the game's steps come before the decision."""
    step: Step
    """What the player did there."""
    turn: int
    win_by: int
    played: Course
    better: Course
    """The hints' line from the same decision."""
    idea: Idea | None = None
    """The one that was missed, if the step threw the win away."""
    won_on: int | None = None
    """The turn on which the player carried this win home; None if the step threw it away."""

    @property
    def kind(self) -> Literal["taken", "thrown"]:
        return "thrown" if self.won_on is None else "taken"


class DerbyHint(NamedTuple):
    step: Step
    points: float
    """What the step can be expected to score in this turn."""
    left: float
    """Roughly what the next player can be expected to score afterwards."""

    @property
    def certain(self) -> bool:
        """Nothing is proved about the end of a Derby."""
        return False
