"""Where a spin would take the fish, while the player may still spend bait."""

import math
from typing import NamedTuple

from game.scenes.common.fish import fish
from game.scenes.hooked.board.layout import Layout
from game.ui.render.art import silhouette, vector
from game.ui.render.canvas import Canvas
from game.ui.render.places import shift
from game.ui.render.shapes import badge, dashed, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, CREAM, GREEN, PINE, RED

_PLACE_OPACITY = 0.6
_GHOST_SIDES, _GHOST_HEIGHT, _GHOST_AT, _GHOST_ALPHA = 10, 96, (0, -8), 0.65
_BOW_SIDES, _BOW_HEIGHT, _BOW_PULL = 60, 116, 130
_LONG_BOW, _LONG_BOW_ABOVE, _SHORT_BOW_ABOVE = 190, 72, 104
_SPINNER_CORNER, _BOW_REACH = 60, 100
_BADGE_SIZE, _BADGE_DROP = 52, 20
_TAG_SIZE, _TAG_ABOVE = 34, 56


class Move(NamedTuple):
    species: str
    start: int
    end: int
    wedge: int


@cached
def _arrow(span: float) -> Sprite:
    """A bow from the middle of its box's foot to `span` right of there, or left."""
    w, way = abs(span) + _BOW_SIDES, math.copysign(1, span)
    start, end = w / 2 - span / 2, w / 2 + span / 2
    slope = math.degrees(math.atan2(_BOW_PULL, span / 2))
    bow = f'<path d="M{start} 86Q{w / 2} -44 {end - way * 6} 82" fill="none"'
    head = f'<path transform="translate({end} 88) rotate({slope})" d="M16 0L-20 -19V19Z"'
    body = (
        f'{bow} stroke="{BARK}" stroke-width="15"/>{head} fill="{CREAM}" stroke="{BARK}" '
        f'stroke-width="3"/>{bow} stroke="{CREAM}" stroke-width="9"/>'
    )
    return vector(body, w, _BOW_HEIGHT)


def draw_ghost(ui: Canvas, layout: Layout, move: Move) -> None:
    """Where the fish would go, beneath the tile."""
    w, h = layout.slot_size
    place = dashed(w, h, CREAM, PINE if move.wedge > 0 else RED, _PLACE_OPACITY)
    box = ui.put(place, layout.slot_foot(move.end), "bottom")
    ghost = silhouette(fish(move.species, w - _GHOST_SIDES, _GHOST_HEIGHT), CREAM)
    ui.put(ghost, shift(box.center, _GHOST_AT), alpha=_GHOST_ALPHA)


def draw_arrow(ui: Canvas, layout: Layout, move: Move) -> None:
    """The way there, above the tile."""
    start, end, number = layout.slot_x(move.start), layout.slot_x(move.end), str(abs(move.wedge))
    fill, ink, way = (GREEN, PINE, "left") if move.wedge > 0 else (RED, CREAM, "right")
    foot = layout.lane - (_LONG_BOW_ABOVE if abs(end - start) > _LONG_BOW else _SHORT_BOW_ABOVE)
    spinner = layout.spinner
    if max(start, end) > spinner.left + _SPINNER_CORNER and foot - _BOW_REACH < spinner.bottom:
        # A bow here would cover the spinner, so the place itself is labelled.
        mark = tag(number, _TAG_SIZE, fill, ink, picture=way, rim=ink)
        ui.put(mark, (end, layout.floats - _TAG_ABOVE))
        return
    box = ui.put(_arrow(round(end - start)), ((start + end) / 2, foot), "bottom")
    ui.put(badge(number, _BADGE_SIZE, fill, ink, ink), (box.centerx, box.top + _BADGE_DROP))
