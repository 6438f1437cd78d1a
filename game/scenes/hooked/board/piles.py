"""The stacks and the discard pile."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.scenes.hooked.board.layout import STACK
from game.scenes.hooked.board.tiles import Face, small_tile
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.render.pen import Point, Sheet
from game.ui.render.shapes import badge, dashed, glow, plate, shadowed, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import CREAM, DEEP, WOOD

_TILE = (100, 90)
_MOST_LAYERS = 6


@cached
def stack(layers: int) -> Sprite:
    """A pile of face-down tiles, standing on the bottom of its box."""
    sheet = Sheet(STACK[0], STACK[1] + 30)
    for n in range(layers - 1):
        edge = plate(STACK[0] - 4, 50, WOOD, radius=16, edge=2.5)
        sheet.put(edge, (STACK[0] / 2, sheet.h - 2 - 6 * n), "bottom")
    sheet.put(art("tile-back", STACK[0]), (STACK[0] / 2, sheet.h - 6 * (layers - 1)), "bottom")
    return shadowed(sheet.sprite())


def _glow(layers: int) -> Sprite:
    return glow(96, 84 + 6 * layers)


def discarded(face: Face) -> Sprite:
    return shadowed(small_tile(face, *_TILE))


def warm() -> Iterator[object]:
    return ((stack(layers), _glow(layers)) for layers in range(1, _MOST_LAYERS + 1))


def draw_stack(ui: Ui, box: FRect, height: int, lift: float, offered: bool) -> None:
    if not height:
        ui.put(dashed(*_TILE, CREAM), box.midbottom, "bottom", alpha=0.55)
        return
    layers, foot = min(_MOST_LAYERS, (height + 2) // 2), box.bottom - 7 * lift
    if offered:
        ui.put(_glow(layers), (box.centerx, foot + 3), "bottom", alpha=max(lift, ui.pulse() - 0.2))
    ui.put(stack(layers), (box.centerx, foot), "bottom")
    ui.put(badge(str(height), 34, DEEP, CREAM), (box.right - 14, foot - 16))


def draw_discards(ui: Ui, at: Point, top: Sequence[Face], count: int) -> FRect:
    """`top` is the last tile or two. Returns the pile's box."""
    box = ui.put(dashed(*_TILE, CREAM), at, alpha=0 if top else 0.55)
    for n, face in enumerate(top, 1):
        ui.put(discarded(face), at, angle=0 if n == len(top) else -8)
    ui.put(tag(f"Discards {count}", 21, DEEP, CREAM, rim=None, width=156), (at[0], at[1] + 58))
    return box
