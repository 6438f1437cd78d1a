"""An angler as something to click: face, colour and name."""

from typing import Unpack

from pygame import FRect

from game.scenes.pieces.people.seating import Player
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action, Control, chosen_value
from game.ui.render.art import art
from game.ui.render.places import Icon, Line, shift
from game.ui.render.shapes import plate
from game.ui.theme import CREAM, DARK_TEAL, GOLD, INK, IVORY, PAPER, TEAL
from game.ui.widgets.buttons import Options

_RADIUS, _LIP, _SHADOW, _TRAVEL = 20, 6, 3, 3
_AROUND_DISC, _RING, _DISC_INSET, _NAME_GAP, _NAME_END = 14, 8, 6, 6, 10
_NAME = Line(26, anchor="left", body=True)
_TICK_DISC, _TICK, _TICK_AT = 26, Icon(18), (-5, -11)
_REFUSED_ALPHA = 0.4


def draw_chip(
    ui: Ui,
    key: str,
    box: FRect,
    player: Player,
    action: Action,
    on: bool | None = None,
    **options: Unpack[Options],
) -> None:
    """With `on`, it is one of several choices."""
    if on is not None:
        options.setdefault("value", chosen_value(on))
    side = round(box.h) - _AROUND_DISC
    room = box.w - side - _DISC_INSET - _NAME_GAP - _NAME_END
    name = player.within(_NAME, room)
    options.setdefault("tip", "" if name == player.name else player.name)
    control = Control(key, box, action, label=player.name, radius=_RADIUS, **options)
    control.role = "button" if on is None else "choice"
    look = ui.add(control)
    box = box.move(0, _TRAVEL * (1 if look.pressed else -look.lift))
    top, foot = (TEAL, DARK_TEAL) if on else (IVORY, PAPER)
    slab = plate(round(box.w), box.h, top, foot, radius=_RADIUS, lip=_LIP, shadow=_SHADOW)
    ui.put(slab, box.center)
    alpha = _REFUSED_ALPHA if control.why_not and not on else 1
    ring = plate(side, side, player.colour, radius=side / 2, edge=1)
    disc = ui.put(ring, (box.x + _DISC_INSET, box.centery - _LIP / 2), "left", alpha=alpha)
    ui.put(art(f"portrait-{player.portrait}", side - _RING), disc.center, alpha=alpha)
    _NAME.put(ui, (disc.right + _NAME_GAP, disc.centery), name, room, CREAM if on else INK)
    if on:
        at = shift(disc.bottomright, _TICK_AT)
        ui.put(plate(_TICK_DISC, _TICK_DISC, GOLD, radius=_TICK_DISC / 2, edge=2), at)
        _TICK.put(ui, at, "check")
