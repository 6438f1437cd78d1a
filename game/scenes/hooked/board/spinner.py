"""The spinner, drawn from a set's wedges. Angles are clockwise from the top."""

import math
from functools import lru_cache

from pygame import FRect

from game.ui.render.art import art, icon, vector
from game.ui.render.pen import Point, Sheet
from game.ui.render.shapes import halo, shadowed
from game.ui.render.sprites import Sprite, cached, sized
from game.ui.render.text import text
from game.ui.theme import BARK, CREAM, GOLD, PINE

SIDE = 440
_CENTRE, _RADIUS = SIDE / 2, 178
_FILLS = "".join(
    f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{_CENTRE}" cy="{_CENTRE}" '
    f'r="{_RADIUS}"><stop offset="0" stop-color="{inner}"/>'
    f'<stop offset="1" stop-color="{outer}"/></radialGradient>'
    for name, inner, outer in (("green", "#F4FFD8", "#B5E678"), ("red", "#4F0F1E", "#8F2032"))
)


def wedge_at(wedges: tuple[int, ...], angle: float) -> int:
    """The index of the wedge under the needle."""
    return round(angle / 360 * len(wedges)) % len(wedges)


def resting_angle(wedges: tuple[int, ...], value: int, spins: int) -> float:
    """Well inside a wedge of that value. The count of spins varies which one, and where."""
    alike = [index for index, wedge in enumerate(wedges) if wedge == value]
    drift = (spins * 0.618 % 1 - 0.5) * 0.6
    return (alike[spins % len(alike)] + drift) * 360 / len(wedges) % 360


def _point(angle: float, radius: float) -> Point:
    turn = math.radians(angle)
    return _CENTRE + radius * math.sin(turn), _CENTRE - radius * math.cos(turn)


def _xy(angle: float, radius: float) -> str:
    return "{:.2f} {:.2f}".format(*_point(angle, radius))


def _outline(index: int, count: int) -> str:
    start, middle, end = ((index + part) * 360 / count for part in (-0.5, 0, 0.5))
    bow = f"A{_RADIUS} {_RADIUS} 0 0 1 "
    return f"M{_xy(0, 0)}L{_xy(start, _RADIUS)}{bow}{_xy(middle, _RADIUS)}{bow}{_xy(end, _RADIUS)}Z"


def _hatching(index: int, count: int) -> str:
    """Bands across a red wedge, so that it differs from green by more than its colour."""
    start, end = ((index + part) * 360 / count for part in (-0.5, 0.5))
    bands = "".join(f"M{_xy(start, r)}A{r} {r} 0 0 1 {_xy(end, r)}" for r in range(34, _RADIUS, 12))
    return f'<path d="{bands}" fill="none" stroke="#D0505A" stroke-width="3" opacity="0.55"/>'


@cached
def dial(wedges: tuple[int, ...]) -> Sprite:
    count = len(wedges)
    body = f"<defs>{_FILLS}</defs>"
    for index, wedge in enumerate(wedges):
        body += (
            f'<path d="{_outline(index, count)}" fill="url(#{"green" if wedge > 0 else "red"})"/>'
        )
        body += _hatching(index, count) if wedge < 0 else ""
    outlines = "".join(_outline(index, count) for index in range(count))
    body += f'<path d="{outlines}" fill="none" stroke="{BARK}" stroke-width="3"/>'
    sheet = Sheet(SIDE, SIDE, pad=18)
    sheet.put(shadowed(art("spinner-rim", SIDE), 5), (0, 0), "topleft")
    sheet.put(vector(body, SIDE, SIDE), (0, 0), "topleft")
    size = min(54, 500 / count)
    for index, wedge in enumerate(wedges):
        x, y = _point(index * 360 / count, _RADIUS - size * 0.92)
        ink, outline = (PINE, 0) if wedge > 0 else (CREAM, 2)
        number = text(str(abs(wedge)), size, ink, outline=outline, rim="#4F0F1E", fixed=True)
        sheet.put(number, (x, y - size * 0.24))
        sheet.put(icon("left" if wedge > 0 else "right", size * 0.72, ink), (x, y + size * 0.44))
    return sheet.sprite()


@cached
def lit_wedge(index: int, count: int) -> Sprite:
    """In a box no larger than itself, whose centre is at `wedge_centre`."""
    box = _bounds(index, count)
    style = f'fill="#FFFFFF" fill-opacity="0.08" stroke="{GOLD}" stroke-width="8"'
    moved = f'transform="translate({-box.x} {-box.y})"'
    return vector(f'<path {moved} d="{_outline(index, count)}" {style}/>', box.w, box.h)


def wedge_centre(index: int, count: int, dial_box: FRect) -> Point:
    (x, y), zoom = _bounds(index, count).center, dial_box.w / SIDE
    return dial_box.x + x * zoom, dial_box.y + y * zoom


@lru_cache(maxsize=32)
def _bounds(index: int, count: int) -> FRect:
    rim = (_point((index + n / 16 - 0.5) * 360 / count, _RADIUS) for n in range(17))
    return FRect(_CENTRE, _CENTRE, 1, 1).unionall([FRect(at, (1, 1)) for at in rim]).inflate(14, 14)


@cached
def dial_glow() -> Sprite:
    disc = f'<circle cx="55" cy="55" r="54.6" fill="{GOLD}"/>'
    return halo(sized(4, vector, disc, 110, 110))


@cached
def needle() -> Sprite:
    """Without its empty sides, since it is turned every frame."""
    whole = art("spinner-needle", 206).surface
    narrow = whole.subsurface(whole.get_rect().inflate(-2 * (whole.width * 3 // 8), 0)).copy()
    return Sprite(narrow, 206 / 4, 206)


def resting_needle(angle: float) -> Sprite:
    """Drawn from the vector at its angle, since turning a picture softens it."""
    return art("spinner-needle", 206, angle=round(angle, 1))
