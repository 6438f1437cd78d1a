"""Editing the spinner, on the spinner itself."""

import math
from functools import partial

from pygame import FRect

from game.engine.hooked import limits
from game.i18n import _, sentences
from game.scenes.hooked.board import dial
from game.scenes.workshop.page import Page
from game.scenes.workshop.sheet import draw_mark, remark_words
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control, chosen_value
from game.ui.render.pen import Point
from game.ui.render.places import Band, Line, Spot
from game.ui.render.sprites import sized
from game.ui.theme import TEAL
from game.ui.widgets.buttons import button, choices
from game.ui.widgets.steppers import named_stepper

_ZOOM = 1.55
_DIAL, _MARK_AT = Spot(10, 46, dial.SIDE * _ZOOM, dial.SIDE * _ZOOM), 90
_NUMBER_RADIUS, _TARGET_SHARE, _LARGEST_TARGET = 212, 0.7, 130
_SIDE = Spot(-530, 70, 520, 640)
_HEADING = Line(40, TEAL, (0, 30), "left")
_ROWS, _ROW_COUNT = Band(84, 84, 112), 4


def _wedge_words(wedge: int) -> str:
    if wedge > 0:
        return _("green {number}", number=wedge)
    return _("red {number}", number=-wedge)


class SpinnerPage(Page):
    id, fields = "spinner", ("spinner",)

    @property
    def title(self) -> str:
        return _("Spinner")

    def subject(self, field: str, places: list[int]) -> str:
        return _("The spinner")

    def draw(self, ui: Ui, box: FRect) -> None:
        wedges = tuple(self.sheet.data["spinner"])
        self.chosen = min(self.chosen, len(wedges) - 1)
        self.guide(ui, box, _("Click a wedge, and then set its colour and its number."))
        self._draw_dial(ui, _DIAL.at(box.topleft), wedges)
        self._draw_side(ui, _SIDE.at(box.topright), wedges)

    def _draw_dial(self, ui: Ui, box: FRect, wedges: tuple[int, ...]) -> None:
        count, remark = len(wedges), self.sheet.remark_on("spinner")
        ui.put(sized(_ZOOM, dial.face, wedges), box.center)
        lit = sized(_ZOOM, dial.lit_wedge, self.chosen, count)
        ui.put(lit, dial.wedge_centre(self.chosen, count, box))
        draw_mark(ui, (box.right - _MARK_AT, box.top + _MARK_AT), remark)
        # The whole dial takes clicks, and a place on each number takes the keyboard's focus.
        whole = Control("dial", box, tip=remark_words(remark), label=self.title, role="piece")
        whole.value, whole.tabs = sentences(*map(_wedge_words, wedges)), False
        whole.drag, whole.repeats = partial(self._point_at, box.center, wedges), True
        ui.add(whole)
        side = min(_LARGEST_TARGET, _TARGET_SHARE * 2 * _NUMBER_RADIUS * math.sin(math.pi / count))
        for index, wedge in enumerate(wedges):
            turn = math.tau * index / count
            x = box.centerx + _NUMBER_RADIUS * math.sin(turn)
            cell = FRect(0, 0, side, side).move_to(
                center=(x, box.centery - _NUMBER_RADIUS * math.cos(turn))
            )
            label, choose = _("Wedge {number}", number=index + 1), partial(self.choose, index)
            value = chosen_value(index == self.chosen, _wedge_words(wedge))
            ui.add(
                Control(f"wedge {index + 1}", cell, choose, label=label, role="choice", value=value)
            )

    def _point_at(self, centre: Point, wedges: tuple[int, ...], at: Point) -> None:
        angle = math.degrees(math.atan2(at[0] - centre[0], centre[1] - at[1]))
        self.choose(dial.wedge_at(wedges, angle))

    def _draw_side(self, ui: Ui, box: FRect, wedges: tuple[int, ...]) -> None:
        wedge, put = wedges[self.chosen], self.sheet.setter("spinner", self.chosen)
        sign = 1 if wedge > 0 else -1
        heading = _("Wedge {number} of {total}", number=self.chosen + 1, total=len(wedges))
        _HEADING.put(ui, box.topleft, heading, box.w)
        colour, number, add, remove = (_ROWS.of(box, n) for n in range(_ROW_COUNT))
        colours = [(1, _("Green")), (-1, _("Red"))]
        choices(ui, "colour", colour, colours, sign, lambda way: put(way * abs(wedge)))
        allowed = limits.WEDGE.values()
        named_stepper(
            ui, "number", number, _("Slots"), abs(wedge), allowed, lambda n: put(sign * n)
        )
        full = _("A spinner has {count} wedges at most.", count=limits.WEDGES.high)
        why_not = full if len(wedges) == limits.WEDGES.high else None
        button(
            ui, "add", add, _("Add a wedge after it"), self._add, picture="plus", why_not=why_not
        )
        few = _("A spinner has {count} wedges at least.", count=limits.WEDGES.low)
        why_not = few if len(wedges) == limits.WEDGES.low else None
        button(
            ui,
            "remove",
            remove,
            _("Remove it"),
            partial(put, None),
            picture="trash",
            why_not=why_not,
        )

    def _add(self) -> None:
        self.chosen += 1
        self.sheet.at(("spinner",), lambda wedges: wedges.insert(self.chosen, 1))
