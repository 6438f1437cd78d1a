"""The angler on the dock, with rod and line."""

from typing import NamedTuple

from game.scenes.hooked.board.layout import Layout
from game.scenes.hooked.board.pose import Mood, Pose
from game.scenes.hooked.board.theme import ROD
from game.scenes.pieces.people.faces import posed
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art, vector
from game.ui.render.pen import Point
from game.ui.render.places import Art, shift
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, GOLD, TEAL, WHITE
from game.ui.timeline import BOB_SECONDS, arc, clamp

_FIGURE_WIDTH, _WALK_OFF = 224, 420

_ROD_SIZE, _GRIP = (300, 170), (10, 110)
"""The rod's picture, and where in it the rod leaves the hand."""
_BENDS = 8
_STRAIGHT_TIP, _BENT_TIP, _TIP_CURL = (214, 34), (290, 150), 0.6
_STRAIGHT_PULL, _BENT_PULL = (86, 14), (130, -50)
"""The control point of the rod's curve."""
_ROD_PIECES, _BUTT_WIDTH, _TAPER, _ROD_OUTLINE = 12, 7, 0.45, 4
_RINGS_ALONG = (0.25, 0.52, 0.78)

_LINE_PIECES, _LINE_WIDTH, _LINE_SHADOW = 10, 2.5, (1.5, 1.5)
_SNAPPED_SHARE, _CURL = 0.8, 130
_BOBBER, _BOBBER_ABOVE_SHORE, _BOB = Art(34, (0, 12)), 20, 3
_RIPPLE_SIZE, _RIPPLE_BELOW_SHORE, _CALM_RIPPLE_ALPHA = (120, 28), 6, 0.7
_RIPPLE = "".join(
    f'<ellipse cx="60" cy="14" rx="{rx}" ry="{rx / 5}" fill="none" stroke="{WHITE}" '
    f'stroke-width="2.5" opacity="{opacity}"/>'
    for rx, opacity in ((22, 0.95), (40, 0.7), (56, 0.45))
)


class Taut(NamedTuple):
    """A line with a fish on it."""

    hook: Point
    bend: float
    """Of the rod, from 0 to 1."""


def _tip(bend: int) -> Point:
    x, y = arc(_STRAIGHT_TIP, _BENT_TIP, bend / _BENDS)
    return x - bend**2 * _TIP_CURL, y


@cached
def rod(bend: int) -> Sprite:
    tip, pull = _tip(bend), arc(_STRAIGHT_PULL, _BENT_PULL, bend / _BENDS)

    def along(t: float) -> str:
        return "{:.1f} {:.1f}".format(*arc(arc(_GRIP, pull, t), arc(pull, tip, t), t))

    body = ""
    for colour, extra in ((BARK, _ROD_OUTLINE), (ROD, 0)):
        for n in range(_ROD_PIECES):
            piece = f"M{along(n / _ROD_PIECES)}L{along((n + 1) / _ROD_PIECES)}"
            width = _BUTT_WIDTH - n * _TAPER + extra
            body += f'<path d="{piece}" stroke="{colour}" stroke-width="{width}"/>'
    for t in _RINGS_ALONG:
        ring = f'r="3.5" fill="{GOLD}" stroke="{BARK}" stroke-width="1.5"'
        body += f'<circle transform="translate({along(t)})" {ring}/>'
    return vector(body, *_ROD_SIZE)


def figure(portrait: str, mood: Mood = "") -> Sprite:
    return art(posed("angler", portrait, mood), _FIGURE_WIDTH)


def draw(ui: Ui, layout: Layout, portrait: str, mood: Mood, pose: Pose, line: Taut | None) -> None:
    aside, alpha = (-_WALK_OFF * pose.away, 0), 1 - pose.away
    bend = round(line.bend * _BENDS) if line else 0
    corner = shift((layout.handle[0] - _GRIP[0], layout.handle[1] - _GRIP[1]), aside)
    tip, surface = shift(corner, _tip(bend)), layout.shore + _RIPPLE_BELOW_SHORE
    ripple = vector(_RIPPLE, *_RIPPLE_SIZE)
    if pose.snap:
        broke_at, sprung = pose.snap
        end = arc(broke_at, (tip[0], surface), sprung * _SNAPPED_SHARE)
        _draw_line(ui, tip, end, _CURL * sprung)
    elif line:
        _draw_line(ui, tip, line.hook)
        ui.put(
            ripple, arc(tip, line.hook, clamp((surface - tip[1]) / max(1, line.hook[1] - tip[1])))
        )
    elif not pose.away:
        end = tip[0], layout.shore - _BOBBER_ABOVE_SHORE + _BOB * ui.wave(BOB_SECONDS)
        _draw_line(ui, tip, end)
        ui.put(ripple, (tip[0], surface), alpha=_CALM_RIPPLE_ALPHA)
        _BOBBER.put(ui, end, "logo-bobber")
    ui.put(rod(bend), corner, "topleft", alpha=alpha)
    ui.put(figure(portrait, mood), shift(layout.angler, aside), "topleft", alpha=alpha)


def _draw_line(ui: Ui, tip: Point, end: Point, sag: float = 0) -> None:
    line = [arc(tip, end, n / _LINE_PIECES, -sag) for n in range(_LINE_PIECES + 1)]
    ui.stroke([shift(point, _LINE_SHADOW) for point in line], _LINE_WIDTH, TEAL)
    ui.stroke(line, _LINE_WIDTH, WHITE)
