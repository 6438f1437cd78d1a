"""What a Trip's animations move, besides the pose of the printed game."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.engine.hooked.state import HookedState
from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.trip.tackle import Bonus
from game.scenes.hooked.board.view import View
from game.scenes.hooked.trip.board.layout import TripLayout


class Light(Enum):
    DAY = auto()
    EVENING = auto()
    DUSK = auto()


@dataclass
class TripPose:
    light: Light = Light.DAY
    """It changes only as the board comes to rest, since the whole picture fades to it."""
    morning: bool = False
    arrived: float = 1
    """How far the crew has walked into the morning's scene."""
    rising: float = 1
    """How far the last piece on offer has come out of the box."""
    unrisen: bool = False
    """The tackle has been taken, but the day has not begun."""
    night: float = 0
    """From 0 to 1, as the moon takes the sun's place."""
    lifted: str = ""
    """A piece that is in the air, and so not on the dock."""
    net: float | None = None
    """How far it has widened, while it does."""
    old_spinner: tuple[HookedState, float] | None = None
    """The spinner as it was, and how much of it still shows."""
    bonuses: list[Bonus] = field(default_factory=list)
    """Those counted so far, for the fish in the net."""
    cheer: float = 0
    """How brightly a new mark shines."""


class TripView(NamedTuple):
    """A frame's view of the board, with the Trip's own parts."""

    view: View
    rules: TripRules
    layout: TripLayout
    pose: TripPose

    @property
    def state(self) -> HookedState:
        return self.view.state
