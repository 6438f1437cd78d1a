"""A card or tile in the air."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.input.control_canvas import Ui
from game.ui.render.pen import Point
from game.ui.render.sprites import Sprite


@dataclass
class Flyer:
    face: Callable[[], Sprite]
    at: Point
    zoom: float = 1
    alpha: float = 1
    turned: float = 1
    """From 0, showing its back, to 1, showing its face."""
    back: Callable[[], Sprite] | None = None

    def draw(self, ui: Ui) -> None:
        side = self.back if self.back and self.turned < 0.5 else self.face
        squeeze = abs(2 * self.turned - 1)
        ui.put(side(), self.at, zoom=self.zoom, alpha=self.alpha, squeeze=squeeze)
