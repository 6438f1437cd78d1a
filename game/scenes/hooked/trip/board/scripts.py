"""What the scripts of a Trip's animations share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from game.engine.hooked.state import HookedState
from game.engine.hooked.trip.rules import TripRules
from game.scenes.hooked.board.scripts import Flight, Studio
from game.scenes.hooked.trip.board import signs
from game.scenes.hooked.trip.board.layout import TripLayout
from game.scenes.hooked.trip.board.pose import TripPose
from game.scenes.pieces.flyer import Flyer
from game.ui.render.pen import Point
from game.ui.render.sprites import Sprite
from game.ui.timeline import OUT_BACK, Script, clamp

DOCKED = 0.28
"""The zoom of a piece on the dock."""


@dataclass
class TripStudio:
    studio: Studio
    rules: TripRules
    layout: Callable[[], TripLayout]
    dissolve: Callable[[], None]
    """Cross-fade, since much of the picture is about to change."""
    pose: TripPose = field(default_factory=TripPose)

    def add(self, picture: Callable[[], Sprite], at: Point, zoom: float = 1) -> Flyer:
        self.studio.pose.flyers.append(flyer := Flyer(picture, at, zoom))
        return flyer

    def home(self, state: HookedState, piece: str) -> Point:
        return self.layout().on_the_dock(state.crew.tackle.index(piece))

    def lift(self, state: HookedState, piece: str, to: Point, seconds: float = 0.28) -> Script:
        """A piece leaves the dock for where it acts."""
        flyer = self.add(partial(signs.picture, piece), self.home(state, piece), DOCKED)
        self.pose.lifted = piece
        self.studio.sound("bonus")
        yield from self.studio.fly(flyer, to, 0.7, Flight(seconds, 60))

    def pop(
        self,
        picture: Callable[[], Sprite],
        places: Iterable[Point],
        seconds: float,
        zoom: float = 1,
    ) -> Script:
        """A sign springs up in each place, and stays a moment."""
        flyers = [self.add(picture, at, 0) for at in places]
        for t in self.studio.time.over(0.2):
            for flyer in flyers:
                flyer.zoom = zoom * (1 if t == 1 else OUT_BACK(clamp(t)))
            yield
        yield from self.studio.time.hold(seconds)
