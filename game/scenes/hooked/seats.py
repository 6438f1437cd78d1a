"""The people round the table: their portraits, colours and names."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.words import label
from game.i18n import and_list
from game.storage.info import Seat
from game.storage.records import SavedGame

COLOURS = {
    "maya": "#E57A1E",
    "ben": "#2C78C4",
    "nana": "#8A56B0",
    "theo": "#17958A",
    "ivy": "#D2568C",
    "sam": "#667788",
}
PORTRAITS = tuple(COLOURS)

LEVELS = {
    None: ("Person", "Played with the mouse or keyboard."),
    "novice": ("Novice", "The computer keeps every fish and never spends a token."),
    "regular": ("Regular", "The computer follows sensible rules of thumb."),
    "expert": ("Expert", "The computer plays for the best chance of winning."),
}


def next_level(level: str | None) -> str | None:
    levels = list(LEVELS)
    return levels[(levels.index(level) + 1) % len(levels)]


def short(name: str) -> str:
    """A name that leaves room for the rest of a sentence."""
    name = name if len(name) <= 13 else name.split()[0]
    return name if len(name) <= 13 else f"{name[:10]}…"


def verdict(seats: Sequence[Seat], winners: Sequence[int]) -> str:
    names = and_list(short(seats[n - 1].name) for n in winners)
    return f"{names} {'wins' if len(winners) == 1 else 'share the win'}!"


def portrait_of(portrait: str, place: int = 0) -> str:
    """A stored portrait, or a stand-in for one that this release does not have."""
    return portrait if portrait in COLOURS else PORTRAITS[place % len(PORTRAITS)]


def seats_of(game: SavedGame) -> list[Seat]:
    """Seats that can be drawn, whatever the record holds."""
    stored = game.info.seats or [Seat("", "")] * game.match.rules.options.players
    return [
        replace(
            seat, name=label(seat.name) or f"Player {n + 1}", portrait=portrait_of(seat.portrait, n)
        )
        for n, seat in enumerate(stored)
    ]
