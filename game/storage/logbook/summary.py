"""What lists and the logbook know of a game."""

from datetime import datetime
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from game.engine.rules import GameSet
from game.storage.disk.files import digest
from game.storage.info import Result, Seat


class Summary(Struct, frozen=True, gc=False, kw_only=True):
    id: str
    """The name of its file."""
    origin: str
    """The id inside the file. It differs in a copy."""
    game: str
    players: int
    mode: str
    seats: tuple[Seat, ...]
    merged: dict[str, str]
    options: dict[str, Any]
    """As the record holds them."""
    set_name: str
    set_key: str
    """The same for sets that differ only in their name."""
    names: dict[str, str]
    """By id, those of the set's names that the game's lists need."""
    water: str
    face: str
    """As the game's `Keeper` gives them."""
    quick: bool
    """A short form of the game, with a best score of its own."""
    started: datetime
    updated: datetime
    steps: int
    turn: int
    scores: tuple[int, ...]
    effort: int
    result: Result | None
    assisted: bool
    repeat: bool
    foreign: bool
    order: int
    decided: bool
    """A decision has been made in it."""
    part: dict[str, Any]
    """What its way to play adds."""
    measures: tuple[tuple[int, ...], ...]
    """By player, a number for each thing in their box."""
    parent: str | None
    lake_number: int | None
    deal: str
    whole_deal: str


@lru_cache(maxsize=64)
def set_key(game_set: GameSet) -> str:
    return digest(
        msgspec.json.encode({**msgspec.to_builtins(game_set), "name": ""}, order="deterministic")
    )
