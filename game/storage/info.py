"""What Tackle Box adds to a record: who played, when, with what help, and how it ended."""

import os
import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.engine.limits import FORMAT, LEVELS
from game.i18n import _
from game.storage.disk.files import MB
from game.storage.way import Way

MAX_RECORD_BYTES = 8 * MB
LARGEST_COUNT = 10**9
Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]

# Outside these years, some platforms cannot turn a time into local time.
YEARS = range(1971, 3000)
FIRST_DAY, _LAST_DAY = date(YEARS[0], 1, 2), date(YEARS[-1], 12, 30)
_latest = datetime.combine(FIRST_DAY, time(), UTC)


def now() -> datetime:
    """Later at each call, so that games keep their order where the clock ticks coarsely.

    However wrong the clock is, this is a time that a record may hold.
    """
    global _latest
    clock = min(datetime.now(UTC), datetime.combine(_LAST_DAY, time(), UTC))
    _latest = max(clock, _latest + timedelta(microseconds=1))
    return _latest


def today() -> date:
    """The local date, or the nearest that a record may hold."""
    return max(FIRST_DAY, min(_LAST_DAY, datetime.now().date()))


def new_id() -> str:
    return f"{now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def is_our_id(id: str) -> bool:
    """Only such an id, and no other that a file holds, ever becomes a file's name."""
    return bool(re.fullmatch(r"[0-9]{8}-[0-9]{6}-[0-9a-f]{8}|(import|after)-[0-9a-f]{24}", id))


def _check_time(moment: datetime) -> None:
    if moment.tzinfo is None or moment.year not in YEARS:
        raise ValueError(_("has a time without a time zone, or outside the years 1971 to 2999"))


class Seat(Struct, frozen=True, gc=False):
    name: str
    portrait: str
    computer: str | None = None
    """One of `LEVELS`, or None for a person."""
    angler: str | None = None
    """The id of a saved angler or a guest. Without it, the name says who sits here."""
    colour: str | None = None
    """None is the portrait's own."""

    def __post_init__(self) -> None:
        if self.computer is not None and self.computer not in LEVELS:
            raise ValueError(
                _("computer must be null or one of: {levels}", levels=", ".join(LEVELS))
            )

    def storable(self) -> "Seat":
        """The name as typed, less control characters and halves of surrogate pairs."""
        name = "".join(c for c in self.name if unicodedata.category(c) not in ("Cc", "Cs"))
        return replace(self, name=name)


class Progress(Struct, frozen=True, gc=False):
    """How far a game has come, so that a list can show it without replaying the steps."""

    steps: Count = 0
    turn: Count = 0
    scores: tuple[Count, ...] = ()
    effort: Count = 0


class Result(Struct, frozen=True, gc=False):
    """How a game ended. It is written once, and nothing done later changes it."""

    finished: datetime
    assisted: bool
    won: bool = False
    """For a solo game. The fields below are for the others, by player."""
    winners: tuple[Count, ...] = ()
    scores: tuple[Count, ...] = ()
    boxes: tuple[tuple[str, ...], ...] = ()
    seats: tuple[Seat, ...] = ()

    def __post_init__(self) -> None:
        _check_time(self.finished)
        if not {len(self.boxes), len(self.seats)} <= {0, len(self.scores)}:
            raise ValueError(_("needs one score, box and seat for each player"))
        if not all(1 <= winner <= len(self.scores) for winner in self.winners):
            raise ValueError(_("names a winner who did not play"))


class Feat(Struct, frozen=True, gc=False):
    """How a solo game or a crew did, with nothing of who played or how."""

    assisted: bool
    won: bool = False
    turn: Count = 0
    effort: Count = 0
    stars: Count = 0

    @property
    def rank(self) -> tuple[int, ...]:
        """Higher for the better of two at one deal. Help decides only between equals."""
        if not (self.won or self.stars):
            return ()
        return self.stars, -self.effort, not self.assisted


class GameInfo(Struct, kw_only=True):
    format: int = FORMAT
    id: str = ""
    mode: str = "play"
    """Or `tutorial`, or the `mode` of its way to play."""
    parent: str | None = None
    seats: list[Seat] = []
    started: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    assisted: bool = False
    repeat: bool = False
    """A fork, or a deal that its player had played before. It can add only an assisted win."""
    foreign: bool = False
    """It came from elsewhere, and nobody has claimed it."""
    former: tuple[str, ...] = ()
    """The ids that this same game has had before."""
    order: Count = 0
    """Its place among the games of its deal, in the order in which they ended."""
    by_hand: tuple[int, ...] = ()
    """By seat, the decisions that a person has made, less those that the computer has."""
    by_level: tuple[dict[str, Count], ...] = ()
    """By seat, the decisions that the computer has made at each level."""
    made_by: str = ""
    """A letter for each of the latest decisions, which says whose it was if it is undone."""
    merged: dict[str, str] = {}
    """The roster's merges into the anglers who sit here, to be found again if it is lost."""
    floor: Count = 0
    progress: Progress = Progress()
    result: Result | None = None
    challenge: Feat | None = None
    """How the friend did who sent this deal."""
    part: dict[str, Any] = {}
    """What its way to play adds. In a file these fields stand beside the others."""

    def __post_init__(self) -> None:
        _check_time(self.started)
        _check_time(self.updated)

    def branch(self, id: str, way: Way | None) -> None:
        """Become a fork of the game that this was."""
        self.id, self.parent, self.former = id, self.id, ()
        if way and not way.has_forks:
            self.part = {}
        self.mark_repeat()

    def mark_repeat(self) -> None:
        self.repeat = True
        self.mark_assisted()

    def mark_assisted(self) -> None:
        self.assisted = True
        if self.result:
            self.result = replace(self.result, assisted=True)
