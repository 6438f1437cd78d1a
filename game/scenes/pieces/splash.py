"""Water thrown up: a crown of drops that rise and fall."""

import math
import random
from typing import NamedTuple

from game.scenes.pieces.life import draw_ripple
from game.ui.input.control_canvas import Ui
from game.ui.render.art import vector
from game.ui.render.pen import Point
from game.ui.theme import FOAM, WHITE
from game.ui.timeline import arc

_DROP = f'<circle cx="10" cy="10" r="8.5" fill="{WHITE}" stroke="{FOAM}" stroke-width="3"/>'
_DROP_SIZE, _DROP_ZOOMS = (20, 20), (0.6, 0.9, 1.2)
_DROPS, _REACH, _HEIGHT, _FADE_RATE, _RIPPLE = 12, 110, 90, 4, 1.6


class Splash(NamedTuple):
    at: Point
    spread: float
    """From 0, as it starts, to 1, when it has gone."""
    size: float = 1

    def draw(self, ui: Ui) -> None:
        (x, y), t, size = self
        chance, count = random.Random(1), round(_DROPS * size)
        draw_ripple(ui, self.at, t, size * _RIPPLE)
        for n in range(count):
            aside = (2 * (n + chance.random()) / count - 1) * _REACH * size
            height = _HEIGHT * size * chance.uniform(0.5, 1) * math.cos(aside / _REACH / size)
            drop = vector(_DROP, *_DROP_SIZE, chance.choice(_DROP_ZOOMS))
            at = arc((x + aside / 2, y), (x + aside, y), t, height)
            ui.put(drop, at, alpha=min(1, _FADE_RATE * (1 - t)))
