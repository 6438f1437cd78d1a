"""Where a spin would take the fish, while the player may still spend bait."""

from typing import NamedTuple

from game.scenes.hooked.board.layout import Layout
from game.scenes.pieces.fish import shadow_of
from game.ui.render.canvas import Canvas
from game.ui.render.places import shift
from game.ui.render.shapes import dashed
from game.ui.theme import CREAM, PINE, RED

_PLACE_OPACITY = 0.6
_GHOST_SIDES, _GHOST_HEIGHT, _GHOST_AT, _GHOST_ALPHA = 10, 96, (0, -8), 0.65


class Move(NamedTuple):
    species: str
    end: int
    wedge: int


def draw_ghost(ui: Canvas, layout: Layout, move: Move) -> None:
    w, h = layout.slot_size
    place = dashed(w, h, CREAM, PINE if move.wedge > 0 else RED, _PLACE_OPACITY)
    box = ui.put(place, layout.slot_foot(move.end), "bottom")
    ghost = shadow_of(move.species, w - _GHOST_SIDES, _GHOST_HEIGHT, CREAM)
    ui.put(ghost, shift(box.center, _GHOST_AT), alpha=_GHOST_ALPHA)
