"""The angler on the dock, with rod and line."""

from collections.abc import Iterator

from game.scenes.hooked.board.layout import Layout
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art, vector
from game.ui.render.pen import Point
from game.ui.render.shapes import shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, GOLD, TEAL, WHITE
from game.ui.timeline import arc, clamp, lerp

_GRIP = (10, 110)
"""Where the rod leaves the hand, within its own picture."""
_BENDS = 8
_RIPPLE = "".join(
    f'<ellipse cx="60" cy="14" rx="{rx}" ry="{rx / 5}" fill="none" stroke="#FFFFFF" '
    f'stroke-width="2.5" opacity="{opacity}"/>'
    for rx, opacity in ((22, 0.95), (40, 0.7), (56, 0.45))
)


def _tip(bend: int) -> Point:
    return lerp(214, 290, bend / _BENDS) - bend**2 * 0.6, lerp(34, 150, bend / _BENDS)


@cached
def rod(bend: int) -> Sprite:
    tip, pull = _tip(bend), (lerp(86, 130, bend / _BENDS), lerp(14, -50, bend / _BENDS))

    def along(t: float) -> str:
        return "{:.1f} {:.1f}".format(*arc(arc(_GRIP, pull, t), arc(pull, tip, t), t))

    body = ""
    for colour, extra in ((BARK, 4), ("#9A5228", 0)):
        for n in range(12):
            piece = f"M{along(n / 12)}L{along((n + 1) / 12)}"
            body += f'<path d="{piece}" stroke="{colour}" stroke-width="{7 - n * 0.45 + extra}"/>'
    for t in (0.25, 0.52, 0.78):
        ring = f'r="3.5" fill="{GOLD}" stroke="{BARK}" stroke-width="1.5"'
        body += f'<circle transform="translate({along(t)})" {ring}/>'
    return vector(body, 300, 170)


def all_rods() -> Iterator[Sprite]:
    return (rod(bend) for bend in range(_BENDS + 1))


def figure(portrait: str) -> Sprite:
    return shadowed(art(f"angler-{portrait}", 224))


def draw_angler(
    ui: Ui,
    layout: Layout,
    portrait: str,
    bend: float,
    hook: Point | None,
    slack: float,
    away: float,
) -> None:
    """`away` runs from 0, in place, to 1, off the screen."""
    shift, notch = -420 * away, round(clamp(bend) * _BENDS)
    corner = layout.handle[0] - _GRIP[0] + shift, layout.handle[1] - _GRIP[1]
    if not away:
        _draw_line(
            ui, layout, (corner[0] + _tip(notch)[0], corner[1] + _tip(notch)[1]), hook, slack
        )
    ui.put(rod(notch), corner, "topleft", alpha=1 - away)
    ui.put(figure(portrait), (178 + shift, 10 + layout.sky), "topleft", alpha=1 - away)


def _draw_line(ui: Ui, layout: Layout, tip: Point, hook: Point | None, slack: float) -> None:
    end = hook or (tip[0], layout.shore - 20 + 3 * ui.wave(2.4))
    line = [arc(tip, end, n / 10, -90 * slack) for n in range(11)]
    ui.stroke([(x + 1.5, y + 1.5) for x, y in line], 2.5, TEAL)
    ui.stroke(line, 2.5, WHITE)
    if hook is None:
        ui.put(vector(_RIPPLE, 120, 28), (tip[0], layout.shore + 6), alpha=0.7)
        ui.put(art("logo-bobber", 34), (end[0], end[1] + 12))
    elif not slack:
        share = clamp((layout.shore + 6 - tip[1]) / max(1, end[1] - tip[1]))
        ui.put(vector(_RIPPLE, 120, 28), arc(tip, end, share))
