"""The fish of a winning catch, on their way from their cards to the boat."""

from typing import NamedTuple

from game.scenes.pieces.fish import fish
from game.ui.input.control_canvas import Ui
from game.ui.render.pen import Point
from game.ui.render.sprites import Sprite
from game.ui.timeline import arc, lerp

_SIZE, _HEIGHT, _TILT, _SHRINK, _FADE_RATE = (170, 90), 190, 45, 0.5, 8


def jumping(species: str) -> Sprite:
    return fish(species, *_SIZE)


class Jumper(NamedTuple):
    species: str
    start: Point
    end: Point
    way: float
    """From 0, on its card, to 1, in the boat."""

    def draw(self, ui: Ui) -> None:
        t, facing = self.way, 1 if self.end[0] <= self.start[0] else -1
        if 0 < t < 1:
            ui.put(
                jumping(self.species),
                arc(self.start, self.end, t, _HEIGHT),
                alpha=min(1, _FADE_RATE * (1 - t)),
                zoom=1 - _SHRINK * t * t,
                squeeze=facing,
                angle=facing * lerp(_TILT, -_TILT, t),
            )
