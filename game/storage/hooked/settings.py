"""The last setup of Hooked, and its aids."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.hooked.limits import CREW, PLAYERS, STACKS
from game.storage.info import Seat
from game.storage.keeper import GameSettings


class HookedSettings(GameSettings, kw_only=True):
    set: str = field(default="", name="hooked_set")
    seats: Annotated[list[Seat], Meta(max_length=PLAYERS.high)] = field(
        default_factory=list, name="hooked_seats"
    )
    """Empty until a game has been set up."""
    youngest: Annotated[int, Meta(ge=0, lt=PLAYERS.high)] = field(default=0, name="hooked_youngest")
    stacks: Annotated[int, Meta(ge=STACKS.low, le=STACKS.high)] = field(
        default=STACKS.high, name="hooked_stacks"
    )
    quick: bool = field(default=False, name="hooked_quick")
    cup: Literal[0, 3, 5] = field(default=0, name="hooked_cup")
    """How many games a Cup has; 0 until that has been chosen."""
    clear_water: bool = field(default=False, name="hooked_clear_water")
    trip_days: Literal[3, 5] = 5
    trip_seats: Annotated[list[Seat], Meta(max_length=CREW.high)] = field(default_factory=list)
    """Empty until a Trip has been set up."""
    always_ask: bool = False
    odds: bool = True
