"""The last setup of Hooked, and its aids."""

from typing import Annotated

from msgspec import Meta, field

from game.engine.hooked.limits import PLAYERS, STACKS
from game.storage.definition import GameSettings
from game.storage.info import Seat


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
    odds: bool = True
    auto_spin: bool = False
