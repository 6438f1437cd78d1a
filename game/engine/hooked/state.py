"""What the table has seen in a game of Hooked, and what can happen there."""

from enum import Enum, auto

from msgspec import UNSET, Struct, UnsetType

from game.engine.rules import Event


class HookedOptions(Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    stacks: int
    head_start: tuple[int, ...] | UnsetType = UNSET
    """By player, the bait that they begin with. It is our own rule."""


class Phase(Enum):
    """What the game is waiting for."""

    START = auto()  # a draw, or a lure
    DRAW = auto()  # one of a lure's two draws
    TILE = auto()  # chance: the drawn tile
    CHOOSE = auto()
    SPIN = auto()
    SPUN = auto()  # chance: the wedge
    OFFER = auto()  # accept the spin, or spend bait
    LANDED = auto()  # keep or release
    OVER = auto()


class Angler(Struct, frozen=True):
    box: tuple[str, ...] = ()
    bait: int = 0
    lures: int = 0


class HookedState(Struct, frozen=True):
    """Players, stacks and slots count from 1."""

    anglers: tuple[Angler, ...]
    stacks: tuple[int, ...]
    """Heights. Which stack holds which tile is nobody's knowledge, so they share one bag."""
    bag: tuple[int, ...]
    """How many of each of `HookedRules.tiles` are in the stacks."""
    discards: tuple[str, ...] = ()
    phase: Phase = Phase.START
    player: int = 1
    luring: bool = False
    drawn: tuple[str, ...] = ()
    """The tiles turned up for a lure."""
    fish: str | None = None
    slot: int | None = None
    spun: int | None = None
    """A spin that has not moved the fish yet."""
    respin: bool = False
    stack: int = 0
    """The stack last drawn from."""
    draws: int = 0
    spins: int = 0

    @property
    def angler(self) -> Angler:
        """The player whose turn it is."""
        return self.anglers[self.player - 1]


class Score(Struct, frozen=True):
    stars: int
    tokens: int
    bonus: int

    @property
    def total(self) -> int:
        return self.stars + self.tokens + self.bonus


class TurnStarted(Event, frozen=True): ...


class Reshuffled(Event, frozen=True): ...


class TokenSpent(Event, frozen=True):
    tile: str


class TileDrawn(Event, frozen=True):
    tile: str
    stack: int


class TileChosen(Event, frozen=True):
    tile: str
    other: str


class TokenKept(Event, frozen=True):
    tile: str


class FishHooked(Event, frozen=True):
    fish: str


class Spun(Event, frozen=True):
    wedge: int


class FishMoved(Event, frozen=True):
    fish: str
    start: int
    end: int


class FishLanded(Event, frozen=True):
    fish: str


class FishLost(Event, frozen=True):
    fish: str


class FishKept(Event, frozen=True):
    fish: str


class FishReleased(Event, frozen=True):
    fish: str


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
