"""What Tackle Box adds to a record: who played, when, with what help, and how it ended."""

import os
import unicodedata
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.engine.limits import FORMAT, LEVELS
from game.i18n import _

Mode = Literal["play", "daily", "puzzle", "tutorial"]
Count = Annotated[int, Meta(ge=0, le=10**9)]


_latest = datetime.min.replace(tzinfo=UTC)


def now() -> datetime:
    """Later at each call, so that games keep their order where the clock ticks coarsely."""
    global _latest
    _latest = max(datetime.now(UTC), _latest + timedelta(microseconds=1))
    return _latest


def new_id() -> str:
    return f"{now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def _check_time(moment: datetime) -> None:
    # Outside these years, some platforms cannot turn a time into local time.
    if moment.tzinfo is None or not 1971 <= moment.year <= 2999:
        raise ValueError(_("has a time without a time zone, or outside the years 1971 to 2999"))


class Seat(Struct, frozen=True, gc=False):
    name: str
    portrait: str
    computer: str | None = None
    """One of `LEVELS`, or None for a person."""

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


class GameInfo(Struct, kw_only=True):
    format: int = FORMAT
    id: str = ""
    mode: Mode = "play"
    parent: str | None = None
    seats: list[Seat] = []
    started: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    assisted: bool = False
    repeat: bool = False
    """A fork, or a deal that had been seen before. It can only ever add an assisted win."""
    daily: str | None = None
    puzzle: Count | None = None
    floor: Count = 0
    progress: Progress = Progress()
    result: Result | None = None

    def __post_init__(self) -> None:
        _check_time(self.started)
        _check_time(self.updated)
        if self.daily is not None and not _is_date(self.daily):
            raise ValueError(_("daily must be a date such as 2030-01-31"))

    def branch(self, id: str) -> None:
        """Become a fork of the game that this was."""
        self.id, self.parent = id, self.id
        self.mark_repeat()

    def mark_repeat(self) -> None:
        self.repeat = self.assisted = True
        if self.result:
            self.result = replace(self.result, assisted=True)


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text and "1971" <= text < "3000"
    except ValueError:
        return False
