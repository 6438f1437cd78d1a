"""A bar that fills as some work is done."""

from pygame import FRect

from game.ui.input.control_canvas import Ui
from game.ui.render.shapes import plate
from game.ui.theme import SAND, TEAL


def draw_progress(ui: Ui, rail: FRect, share: float) -> None:
    done = max(rail.h, round(rail.w * round(share, 2)))
    ui.put(plate(round(rail.w), rail.h, SAND, radius=rail.h, edge=2), rail.center)
    if share:
        ui.put(plate(done, rail.h, TEAL, radius=rail.h, edge=2), rail.midleft, "left")
