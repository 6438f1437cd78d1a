"""The printed spinner and its needle. Angles are clockwise from the top."""

import math

from pygame import FRect

from game.i18n import _
from game.printing.kit import Picture, picture
from game.scenes.hooked.board.theme import RED_WEDGE_STRIPE
from game.ui.render.art import icon, vector
from game.ui.render.pen import Pen, Point
from game.ui.render.places import ORIGIN, Icon, Line, shift
from game.ui.render.shapes import plate
from game.ui.render.text import text
from game.ui.theme import BARK, GOLD, INK, PINE, RED, SPRING, WHITE

_DIAL, _NEEDLE = (1400, 1200), (300, 1200)
_CENTRE, _RADIUS, _HUB = (700, 560), 520, 50
_FIRST_STRIPE, _STRIPE_PITCH = 70, 26
_LARGEST_DISC, _ALL_DISCS, _OUTSIDE_DISC, _DISC_EDGE = 180, 2240, 14, 5
"""Diameters: the wedges share the second among them."""
_NUMBER_SHARE, _NUMBER_RISE, _ARROW_SHARE, _ARROW_DROP = 0.54, 0.13, 0.34, 0.26
_KEY_Y, _KEY_WIDTH, _KEY_SIDES = 1136, 580, 40
_PULL = Icon(48, PINE, anchor="left"), Line(32, PINE, (60, 0), "left", _KEY_WIDTH, body=True)
_RUN = Icon(48, RED, anchor="right"), Line(32, RED, (-60, 0), "right", _KEY_WIDTH, body=True)
_NEEDLE_SHAPE = "M0 -330L85 -190H45L62 0L45 170L90 270H-90L-45 170L-62 0L-45 -190H-85Z"
_NEEDLE_NAME = Line(44, at=(0, 360), width=260)


def dial(wedges: tuple[int, ...]) -> Picture:
    return picture(_DIAL, _draw_dial, wedges)


def needle() -> Picture:
    return picture(_NEEDLE, _draw_needle)


def _point(angle: float, radius: float) -> Point:
    turn = math.radians(angle)
    return shift(_CENTRE, (radius * math.sin(turn), -radius * math.cos(turn)))


def _arc(index: int, count: int, radius: float) -> str:
    """Across a wedge, as a path without its first command."""
    angles = ((index + part) * 360 / count for part in (-0.5, 0, 0.5))
    points = ("{:.2f} {:.2f}".format(*_point(angle, radius)) for angle in angles)
    return f"A{radius} {radius} 0 0 1 ".join(points)


def _hole(x: float, y: float) -> str:
    ink = f'stroke="{INK}" stroke-width="3"'
    return (
        f'<circle cx="{x}" cy="{y}" r="{_HUB}" fill="{WHITE}" {ink}/>'
        f'<circle cx="{x}" cy="{y}" r="18" fill="none" {ink}/>'
        f'<path d="M{x - 34} {y}h68M{x} {y - 34}v68" {ink}/>'
    )


def _draw_dial(pen: Pen, box: FRect, wedges: tuple[int, ...]) -> None:
    """Red differs from green by its stripes, its dark disc and its arrow."""
    count, fills, lines = len(wedges), "", ""
    for index, wedge in enumerate(wedges):
        outline = f"M{_CENTRE[0]} {_CENTRE[1]}L{_arc(index, count, _RADIUS)}Z"
        lines += f'<path d="{outline}" fill="none" stroke="{BARK}" stroke-width="7"/>'
        if wedge > 0:
            fills += f'<path d="{outline}" fill="{SPRING}"/>'
        else:
            radii = range(_FIRST_STRIPE, _RADIUS, _STRIPE_PITCH)
            bands = "".join(f"M{_arc(index, count, radius)}" for radius in radii)
            fills += f'<path d="{bands}" fill="none" stroke="{RED_WEDGE_STRIPE}" stroke-width="7"/>'
    pen.put(vector(fills + lines + _hole(*_CENTRE), box.w, box.h), ORIGIN, "topleft")
    size = min(_LARGEST_DISC, _ALL_DISCS // count)
    for index, wedge in enumerate(wedges):
        _draw_disc(
            pen, _point(index * 360 / count, _RADIUS - _OUTSIDE_DISC - size / 2), size, wedge
        )
    for (arrow, line), x, way, words in (
        (_PULL, _KEY_SIDES, "left", _("Plain green: toward the catch zone")),
        (_RUN, box.w - _KEY_SIDES, "right", _("Striped red: toward the weeds")),
    ):
        arrow.put(pen, (x, _KEY_Y), way)
        line.put(pen, (x, _KEY_Y), words)


def _draw_disc(pen: Pen, at: Point, size: float, wedge: int) -> None:
    fill, ink, rim, way = (WHITE, PINE, PINE, "left") if wedge > 0 else (RED, WHITE, RED, "right")
    pen.put(plate(size, size, fill, radius=size, rim=rim, edge=_DISC_EDGE), at)
    pen.put(text(str(abs(wedge)), size * _NUMBER_SHARE, ink), shift(at, (0, -size * _NUMBER_RISE)))
    pen.put(icon(way, size * _ARROW_SHARE, ink), shift(at, (0, size * _ARROW_DROP)))


def _draw_needle(pen: Pen, box: FRect) -> None:
    shape = f'<path d="{_NEEDLE_SHAPE}" fill="{GOLD}" stroke="{BARK}" stroke-width="7"/>'
    body = f'<g transform="translate({box.centerx} {box.centery})">{shape}{_hole(0, 0)}</g>'
    pen.put(vector(body, box.w, box.h), ORIGIN, "topleft")
    _NEEDLE_NAME.put(pen, box.center, _("Needle"))
