"""Switches and sliders."""

from collections.abc import Callable

from pygame import FRect

from game.i18n import _
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.pen import Point
from game.ui.render.shapes import plate
from game.ui.render.text import text
from game.ui.theme import BUTTER, CREAM, GOLD, INK, PAPER, SAND, TEAL, WHITE
from game.ui.timeline import clamp, lerp

_KNOB, _KNOB_SECONDS = 40, 0.12
_RAIL_H, _RAIL_ENDS = 18, 44
_HANDLE_H, _HANDLE_LIP, _HANDLE_RISE = 44, 4, 2


def draw_track(ui: Ui, box: FRect, key: str, on: bool, size: float) -> None:
    """A switch itself, with its state written beside the knob."""
    w, h = round(box.w), round(box.h)
    ui.put(plate(w, h, TEAL if on else SAND, radius=h / 2), box.center)
    state = text(_("On") if on else _("Off"), size, CREAM if on else INK, fixed=True)
    ui.put(state, (box.centerx + (h / 2 - 4) * (-1 if on else 1), box.centery))
    x = lerp(box.left + h / 2, box.right - h / 2, ui.glide(f"knob {key}", on, _KNOB_SECONDS))
    ui.put(plate(h - 6, h - 6, WHITE, PAPER, radius=h / 2), (x, box.centery))


def slider(
    ui: Ui,
    key: str,
    box: FRect,
    label: str,
    value: int,
    top: int,
    change: Callable[[int], object],
    step: int = 1,
) -> None:
    """A whole number from 0 to `top`. Click it, drag it, or use the arrows."""
    rail, end = box.inflate(-_RAIL_ENDS, 0), _RAIL_H / 2

    def drag(at: Point) -> None:
        change(round(clamp((at[0] - rail.x) / rail.w) * top))

    def nudge(way: int) -> None:
        change(max(0, min(top, value + way * step)))

    said = _("{number} of {total}", number=value, total=top)
    look = ui.add(
        Control(
            key, box, label=label, role="slider", value=said, drag=drag, nudge=nudge, repeats=True
        )
    )
    filled = round(rail.w * value / max(1, top))
    ui.put(plate(rail.w + _RAIL_H, _RAIL_H, SAND, radius=end), rail.center)
    ui.put(plate(filled + _RAIL_H, _RAIL_H, TEAL, radius=end), (rail.x - end, rail.centery), "left")
    top_colour = WHITE if look.hot else BUTTER
    handle = plate(_KNOB, _HANDLE_H, top_colour, GOLD, radius=_KNOB / 2, lip=_HANDLE_LIP, shadow=2)
    ui.put(handle, (rail.x + filled, rail.centery - _HANDLE_RISE * look.lift))
