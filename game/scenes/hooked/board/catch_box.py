"""A player's catch box."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.engine.hooked.sets import Fish
from game.scenes.hooked.board.layout import BOX_HEADER, BOX_HEIGHT, Layout
from game.scenes.hooked.board.tiles import small_tile
from game.scenes.hooked.seats import COLOURS
from game.storage.info import Seat
from game.ui.render.art import art, icon, silhouette, vector
from game.ui.render.canvas import Canvas
from game.ui.render.pen import Point, Sheet
from game.ui.render.shapes import flat, glow, plate, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.theme import BARK, CREAM, GOLD, INK, NIGHT, WHITE, mix

_COMPACT_BELOW = 440
_HANDLE = "".join(
    f'<path d="M8 22Q10 7 24 7H96Q110 7 112 22" fill="none" '
    f'stroke="{colour}" stroke-width="{width}"/>'
    for colour, width in ((BARK, 11), ("#D9E1E4", 5))
)


@lru_cache(maxsize=8)
def slot_boxes(width: float, slots: int) -> Sequence[FRect]:
    """Within the box: one row while its tiles stay wide, else two."""
    rows = 1 if slots <= 5 and width / slots > 95 else 2
    columns = -(-slots // rows)
    tray = FRect(14, BOX_HEADER + 4, width - 28, BOX_HEIGHT - BOX_HEADER - 22)
    w = min(int((tray.w + 4) / columns) - 4, 110)
    h = min(int((tray.h + 4) / rows) - 4, 100)
    left, top = tray.centerx - (columns * (w + 4) - 4) / 2, tray.centery - (rows * (h + 4) - 4) / 2
    return [
        FRect(left + n % columns * (w + 4), top + n // columns * (h + 4), w, h)
        for n in range(slots)
    ]


def counter_places(width: float) -> tuple[Point, Point, Point]:
    """Within the box: bait, lures and the score. A narrow box has them under the name."""
    if width < _COMPACT_BELOW:
        return (88, 53), (146, 53), (width - 54, 50)
    return (width - 228, 37), (width - 160, 37), (width - 60, 37)


@cached
def _case(seat: Seat, width: float, slots: int) -> Sprite:
    colour, compact = COLOURS[seat.portrait], width < _COMPACT_BELOW
    sheet = Sheet(width, BOX_HEIGHT, pad=20)
    sheet.put(vector(_HANDLE, 120, 24), (width / 2, -6))
    body = plate(
        width,
        BOX_HEIGHT,
        mix(colour, WHITE, 0.1),
        mix(colour, BARK, 0.25),
        radius=20,
        lip=6,
        shadow=3,
    )
    sheet.put(body, (0, 0), "topleft")
    tray = flat(width - 18, BOX_HEIGHT - BOX_HEADER - 14, mix(colour, NIGHT, 0.66), 14)
    sheet.put(tray, (9, BOX_HEADER), "topleft")
    for slot in slot_boxes(width, slots):
        sheet.put(flat(slot.w, slot.h, mix(colour, NIGHT, 0.46), 9), slot.center)
        sheet.put(silhouette(art("icon-hook", 24), WHITE), slot.center, alpha=0.25)
    portrait = sheet.put(art(f"portrait-{seat.portrait}", 68 if compact else 80), (4, 30), "left")
    if seat.computer:
        sheet.put(plate(30, 30, CREAM, edge=2), (portrait.right - 12, portrait.bottom - 14))
        sheet.put(icon("computer", 20), (portrait.right - 12, portrait.bottom - 14))
    room = width - portrait.right - (14 if compact else 256)
    name = text(
        seat.name,
        25 if compact else 32,
        CREAM,
        body=True,
        width=room,
        outline=2.5,
        rim=INK,
        fixed=True,
    )
    sheet.put(name, (portrait.right + 2, 22 if compact else 37), "left")
    return sheet.sprite()


def draw_box(
    ui: Canvas,
    layout: Layout,
    place: int,
    seat: Seat,
    slots: int,
    kept: tuple[Fish, ...],
    counts: tuple[int, int, int],
    active: bool,
) -> None:
    """`counts` are the bait, the lures and the score."""
    box = layout.boxes[place]
    if active:
        ui.put(glow(box.w, box.h, 20), box.center)
    ui.put(_case(seat, box.w, slots), box.center)
    for slot, fish in zip(slot_boxes(box.w, slots), kept, strict=False):
        ui.put(small_tile(fish, slot.w, slot.h), slot.move(box.topleft).center)
    size = 30 if box.w < _COMPACT_BELOW else 40
    bait, lures, score = ((box.x + x, box.y + y) for x, y in counter_places(box.w))
    for name, count, at in (("bait", counts[0], bait), ("lure", counts[1], lures)):
        token = ui.put(art(f"token-{name}", size), at, alpha=1 if count else 0.45)
        number = text(str(count), size * 0.72, CREAM, outline=2, rim=INK, fixed=True)
        ui.put(number, (token.right + 1, at[1]), "left")
    pill = ui.put(plate(size * 1.1 + 52, size + 4, CREAM, radius=24, edge=2.5), score)
    ui.put(art("icon-star", size * 0.76), (pill.left + 7, pill.centery - 1), "left")
    points = text(str(counts[2]), size * 0.85, width=pill.w - size * 0.76 - 16, fixed=True)
    ui.put(points, (pill.centerx + size * 0.36, pill.centery))
    if active:
        words = "Playing" if seat.computer else "Your turn"
        ui.put(tag(words, 21, GOLD), (box.centerx, box.top - 9))
