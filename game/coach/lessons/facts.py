"""What the coach of Fishing Lessons finds out. The words are made where it is shown."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from game.engine.steps import Step


class Aim(Enum):
    WIN_NOW = auto()
    WIN_LATER = auto()
    GAMBLE = auto()  # a win this turn, if the hidden cards allow
    EXPLORE = auto()
    PREPARE = auto()  # for a later turn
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
    """That they meet the goal in a fresh deal; 0 when they are only worth a look."""
    sure: bool = False
    """They meet it in any deal."""


class Chance(NamedTuple):
    """Of winning the game by following the hints."""

    value: float
    exact: bool = True


class Look(NamedTuple):
    """What to hope for on the new cards at which a course stops."""

    cards: tuple[str, ...]
    """In a gamble, those that keep it alive; else the one that most ways to the goal need."""
    chance: Fraction
    """That one of them is there."""
    needed_by: int
    ways: int
    """Of so many choices of cards that meet the goal, so many hold one of them."""


class Outlook(NamedTuple):
    """What a course that ends its turn leaves open."""

    draws: tuple[str, ...]
    """The lessons which, drawn next, keep the goal within reach."""
    deck: int
    flips: int
    """How many different sets of cards its row can turn from where the boat ends."""


class Hint(NamedTuple):
    step: Step
    aim: Aim
    win_by: int | None
    """The turn by which following the hints is sure to win."""
    chance: Fraction | None
    """Of winning in this turn after the step, exactly; None if that is too much work."""
    may_win_now: bool
    """Some decision wins this turn with some order of the hidden cards."""
    course: Course
    target: Target
    look: Look | None
    outlook: Outlook | None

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
    RAMP = auto()
    EDGE = auto()
    STAY = auto()
    FLIP_TWICE = auto()
    TURN_DOWN = auto()


class Verdict(Enum):
    """What mattered most in a turn."""

    SURE_WIN = auto()
    LUCKY_WIN = auto()
    MISSED_WIN = auto()  # a sure one was let go
    SLIP = auto()  # a choice lowered the chance of winning the game
    MISSED_CHANCE = auto()  # the coach would have had a better try in this turn
    FAILED_GAMBLE = auto()
    BAD_LUCK = auto()
    GOOD_LUCK = auto()
    SOUND = auto()
    ALREADY_LOST = auto()

    @property
    def is_mistake(self) -> bool:
        return self in (Verdict.MISSED_WIN, Verdict.SLIP)


class Swing(NamedTuple):
    """A run of choices, or of cards that turned up, and the chance of winning after it."""

    chance: Chance
    is_luck: bool


class Better(NamedTuple):
    """Where the coach would have played otherwise."""

    at: int
    """How many of the game's steps come before that decision."""
    hint: Hint
    courses: tuple[Course, ...]
    """From the start of the turn to its end, and on to the win if that is sure."""
    idea: Idea | None


class TurnReview(Struct, frozen=True):
    turn: int
    start: Chance
    swings: tuple[Swing, ...]
    """Up to the start of the next turn."""
    played: Course
    gamble: Fraction
    """The played line's chance of winning in this turn, where that hung on new cards."""
    verdict: Verdict
    change: tuple[Chance, Chance]
    """The chance before and after whatever the verdict is about."""
    better: Better | None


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
