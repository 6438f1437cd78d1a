"""The track from the net to the weeds, and the preview of a spin."""

import math

from game.engine.hooked.sets import HookedSet
from game.scenes.common.fish import fish
from game.scenes.hooked.board.layout import Layout
from game.ui.render.art import art, silhouette, vector
from game.ui.render.canvas import Canvas
from game.ui.render.pen import Sheet
from game.ui.render.shapes import badge, dashed, halo, plate, ribbon, shadowed, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.theme import BARK, CREAM, DEEP, GREEN, PINE, RED, WHITE


def _draw_slot(ui: Canvas, layout: Layout, slot: int, species: str | None) -> None:
    w, h = layout.slot_size
    outline = plate(w, h, WHITE, radius=20, rim=WHITE, edge=2.5, opacity=0.2)
    box = ui.put(outline, (layout.slot_x(slot), layout.floats - 20), "bottom", alpha=0.4)
    if species:
        ui.put(silhouette(fish(species, w - 26, 80), DEEP), box.move(0, -8).center, alpha=0.36)


@cached
def _float(number: int) -> Sprite:
    sheet = Sheet(84, 76, pad=12)
    sheet.put(shadowed(art("track-float", 84)), (0, 0), "topleft")
    sheet.put(text(str(number), 48, width=60, fixed=True), (42, 36))
    return sheet.sprite()


@cached
def _rope(w: float) -> Sprite:
    path = f'<path d="M0 6Q{w / 2} 18 {w} 6" fill="none"'
    body = f'{path} stroke="{BARK}" stroke-width="8"/>{path} stroke="#E8C98C" stroke-width="5"/>'
    twists = "".join(f"M{x} {4 + 24 * x / w * (1 - x / w):.1f}l2 4" for x in range(4, int(w), 9))
    return vector(f'{body}<path d="{twists}" stroke="#A87840" stroke-width="2"/>', w, 20)


def draw_track(ui: Canvas, layout: Layout, game_set: HookedSet, lit: int | None) -> None:
    y, end = layout.floats, layout.track + 1
    natives = {each.slot: each.id for each in reversed(game_set.fish)}
    for slot in range(1, end):
        _draw_slot(ui, layout, slot, natives.get(slot))
    for slot in range(end):
        left, right = layout.slot_x(slot), layout.slot_x(slot + 1)
        ui.put(_rope(round(right - left)), (left, y + 10), "left")
    for slot in range(1, end):
        if slot == lit:
            ui.put(halo(art("track-float", 84), 10), (layout.slot_x(slot), y))
        ui.put(_float(slot), (layout.slot_x(slot), y))
    ui.put(ribbon("CATCH", 40, GREEN, PINE), (138, y + 10))
    ui.put(ribbon("LOST", 40, RED, CREAM), (layout.w - 126, y + 10))


@cached
def _arrow(span: float) -> Sprite:
    """A bow from the middle of its box's foot to `span` right of there, or left."""
    w, way = abs(span) + 60, math.copysign(1, span)
    start, end = w / 2 - span / 2, w / 2 + span / 2
    slope = math.degrees(math.atan2(130, span / 2))
    bow = f'<path d="M{start} 86Q{w / 2} -44 {end - way * 6} 82" fill="none"'
    head = f'<path transform="translate({end} 88) rotate({slope})" d="M16 0L-20 -19V19Z"'
    body = (
        f'{bow} stroke="{BARK}" stroke-width="15"/>{head} fill="{CREAM}" stroke="{BARK}" '
        f'stroke-width="3"/>{bow} stroke="{CREAM}" stroke-width="9"/>'
    )
    return vector(body, w, 116)


def draw_ghost(ui: Canvas, layout: Layout, species: str, end: int, wedge: int) -> None:
    """Where the fish would go, beneath the tile."""
    w, h = layout.slot_size
    place = dashed(w, h, CREAM, PINE if wedge > 0 else RED, 0.6)
    box = ui.put(place, (layout.slot_x(end), layout.floats - 20), "bottom")
    ui.put(silhouette(fish(species, w - 10, 96), CREAM), (box.centerx, box.centery - 8), alpha=0.65)


def draw_arrow(ui: Canvas, layout: Layout, start: int, end: int, wedge: int) -> None:
    """The way there, above the tile."""
    left, right = layout.slot_x(start), layout.slot_x(end)
    fill, ink = (GREEN, PINE) if wedge > 0 else (RED, CREAM)
    middle, foot = (left + right) / 2, layout.lane - (72 if abs(right - left) > 190 else 104)
    if max(left, right) > layout.spinner.left + 60 and foot - 100 < layout.spinner.bottom:
        # A bow here would cover the spinner, so the place itself is labelled.
        way = "left" if wedge > 0 else "right"
        ui.put(
            tag(str(abs(wedge)), 34, fill, ink, picture=way, rim=ink), (right, layout.floats - 56)
        )
        return
    box = ui.put(_arrow(round(right - left)), (middle, foot), "bottom")
    ui.put(badge(str(abs(wedge)), 52, fill, ink, ink), (box.centerx, box.top + 20))
