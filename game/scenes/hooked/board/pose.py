"""What is drawn besides the shown state. The animations change it, and the pieces read it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.scenes.common.flyer import Flyer
from game.ui.render.pen import Point

RESTING_BEND = 0.5


class Splash(NamedTuple):
    at: Point
    spread: float
    """From 0, as it starts, to 1, when it has gone."""


class Banner(NamedTuple):
    words: str
    shown: float


@dataclass
class Pose:
    flyers: list[Flyer] = field(default_factory=list)
    in_air: int = 0
    """How many of the last drawn tiles are flyers."""
    splash: Splash | None = None
    banner: Banner | None = None

    slot: float | None = None
    """Where the hooked fish is, while it moves."""
    sinking: Flyer | None = None
    """A lost fish, which the line still follows."""
    bend: float = RESTING_BEND
    """Of the rod with a fish on the line, from 0 to 1."""
    slack: float = 0
    away: float = 0
    """From 0, with the angler in place, to 1, off the screen."""

    needle: float = 0
    spinning: bool = False
    spin_way: int = 1
    """Of the next spin: 1 is clockwise and -1 the other way."""
    lit: float = 0
    """How brightly the wedge under the needle is marked."""

    uncounted: int = 0
    """Stars that are in the catch box but not yet in the score."""
