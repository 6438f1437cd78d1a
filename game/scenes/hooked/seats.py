"""The people round the table: their portraits, colours and names."""

from msgspec.structs import replace

from game.engine.words import label
from game.storage.records import SavedGame, Seat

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
