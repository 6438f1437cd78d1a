"""What the table has seen in a game of Hooked, and what can happen there."""

from enum import Enum, auto

from msgspec import UNSET, Struct, UnsetType

from game.engine.rules import Event


class TripOptions(Struct, frozen=True, forbid_unknown_fields=True):
    days: int
    daylight: int
    marks: tuple[int, ...]
    """The stars for bronze, silver and gold."""

    def marks_passed(self, stars: int) -> int:
        return sum(stars >= mark for mark in self.marks)


class HookedOptions(Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    stacks: int
    head_start: tuple[int, ...] | UnsetType = UNSET
    """By player, the bait that they begin with. It is our own rule."""
    clear_water: bool | UnsetType = UNSET
    trip: TripOptions | UnsetType = UNSET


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
    TOP = auto()  # chance, in clear water: the tile that a stack shows
    DAWN = auto()  # chance, on a Trip: a piece of tackle on offer
    TACKLE = auto()  # which piece to take


class Angler(Struct, frozen=True):
    box: tuple[str, ...] = ()
    bait: int = 0
    lures: int = 0


class Crew(Struct, frozen=True):
    """What the anglers on a Trip have in common."""

    day: int = 1
    daylight: int = 0
    offer: tuple[str, ...] = ()
    tackle: tuple[str, ...] = ()
    """In the order taken."""
    today: tuple[str, ...] = ()
    """The fish landed this day, in order."""
    shares: tuple[int, ...] = ()
    """By player, the stars that they have brought in."""
    first_up: int = 1
    """Whose turn follows the morning."""
    has_spun: bool = False
    """The hooked fish has been spun for."""
    on_streak: bool = False
    """The day's last fight ended in a catch."""
    charm_used: bool = False

    @property
    def stars(self) -> int:
        return sum(self.shares)


class HookedState(Struct, frozen=True):
    """Players, stacks and slots count from 1."""

    anglers: tuple[Angler, ...]
    stacks: tuple[int, ...]
    """Heights. Which stack holds which tile is nobody's knowledge, so they share one bag."""
    bag: tuple[int, ...]
    """How many of each of `HookedRules.tiles` lie face down in the stacks."""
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
    """How many tiles have been turned up."""
    spins: int = 0
    tops: tuple[str | None, ...] = ()
    """In clear water, the tile that each stack shows."""
    crew: Crew = Crew()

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


class TileShown(Event, frozen=True):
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
