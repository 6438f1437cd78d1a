"""A number with a button on each side."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Line
from game.ui.render.shapes import plate
from game.ui.theme import STITCH, WHITE
from game.ui.widgets.buttons import Options, icon_button

_NUMBER, _NAME = Line(36, at=(0, -2), fixed=True), Line(28, at=(0, -2), anchor="left")
_RADIUS, _GAP, _LIP, _WIDTH_IN_HEIGHTS = 12, 6, 6, 3.3


def steps(label: str, value: int, allowed: range) -> Iterator[tuple[str, str, int, Options]]:
    """The picture, label, new value and options of each button.

    A value outside the `allowed` ones steps straight to the nearest.
    """
    for picture, name, to, end in (
        ("minus", _("{name}: less", name=label), min(value - 1, allowed[-1]), allowed[0]),
        ("plus", _("{name}: more", name=label), max(value + 1, allowed[0]), allowed[-1]),
    ):
        why_not = None if to in allowed else _("The limit is {limit}.", limit=end)
        yield picture, name, to, Options(value=str(value), repeats=True, why_not=why_not)


def stepper(
    ui: Ui,
    key: str,
    box: FRect,
    label: str,
    value: int,
    allowed: range,
    change: Callable[[int], object],
) -> None:
    less, more = box.move_to(w=box.h), box.move_to(w=box.h, right=box.right)
    well = plate(round(box.w - 2 * (box.h + _GAP)), box.h - _LIP, WHITE, radius=_RADIUS, rim=STITCH)
    ui.put(well, (box.centerx, box.centery - _LIP / 2))
    _NUMBER.put(ui, box.center, str(value), well.w - _GAP)
    for cell, step in zip((less, more), steps(label, value, allowed), strict=True):
        picture, name, to, options = step
        icon_button(
            ui, f"{key} {picture}", cell, name, partial(change, to), picture=picture, **options
        )


def named_stepper(
    ui: Ui,
    key: str,
    box: FRect,
    label: str,
    value: int,
    allowed: range,
    change: Callable[[int], object],
) -> None:
    """With its label at the left."""
    own = box.move_to(w=box.h * _WIDTH_IN_HEIGHTS, right=box.right)
    _NAME.put(ui, box.midleft, label, own.left - box.left - 2 * _GAP)
    stepper(ui, key, own, label, value, allowed, change)
