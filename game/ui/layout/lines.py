"""Rows and columns. A child that is None is left out."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.input.control_canvas import Ui
from game.ui.layout.element import GAP, TOWARD_END, Across, Align, Down, Element
from game.ui.layout.spans import SLACK, Span, divide, end_to_end, longest


class Line(NamedTuple):
    """Elements side by side, whose widths are settled."""

    cells: Sequence[Element]
    widths: Sequence[float]

    @property
    def height(self) -> Span:
        return longest(cell.height(w) for cell, w in zip(self.cells, self.widths, strict=True))

    def draw(self, ui: Ui, box: FRect, gap: float, down: Down, justify: Across = "left") -> None:
        spare = box.w - sum(self.widths) - gap * (len(self.widths) - 1)
        x = box.x + spare * TOWARD_END[justify]
        for cell, w in zip(self.cells, self.widths, strict=True):
            cell.draw(ui, cell.within(FRect(x, box.y, w, box.h), "fill", down))
            x += w + gap


def stacked(box: FRect, spans: Sequence[Span], shares: Sequence[float], gap: float) -> list[FRect]:
    """A box cut into strips, from the top."""
    strips, y = [], box.y
    for h in divide(box.h, spans, shares, gap):
        strips.append(FRect(box.x, y, box.w, h))
        y += h + gap
    return strips


class Column(Element):
    def __init__(self, *children: Element | None, gap: float = GAP, align: Across = "fill") -> None:
        self._children = [child for child in children if child]
        if align != "fill":
            self._children = [Align(child, align, "fill") for child in self._children]
        self._gap = gap

    def measure_width(self) -> Span:
        return longest(child.width for child in self._children)

    def measure_height(self, width: float) -> Span:
        return end_to_end([child.height(width) for child in self._children], self._gap)

    def draw(self, ui: Ui, box: FRect) -> None:
        heights = [child.height(box.w) for child in self._children]
        strips = stacked(box, heights, [child.share for child in self._children], self._gap)
        for child, strip in zip(self._children, strips, strict=True):
            child.draw(ui, strip)


class Row(Element):
    """When it is short of room its texts wrap, and then it goes on to further lines.

    `align` places each child up or down, and `justify` a line that has width to spare. A row that
    may not `wrap` asks its parent for enough room.
    """

    def __init__(
        self,
        *children: Element | None,
        gap: float = GAP,
        align: Down = "centre",
        justify: Across = "left",
        wrap: bool = True,
    ) -> None:
        self._children = [child for child in children if child]
        self._gap, self._align, self._justify, self._wrap = gap, align, justify, wrap
        self._line_gap = min(gap, GAP)

    def measure_width(self) -> Span:
        widths = [child.width for child in self._children]
        whole = end_to_end(widths, self._gap)
        return Span(longest(widths).least, whole.natural) if self._wrap else whole

    def _lines(self, width: float) -> list[Line]:
        groups: list[list[Element]] = [[]]
        used = 0.0
        for child in self._children:
            if self._wrap and used and used + child.width.least > width + SLACK:
                groups.append([])
                used = 0
            groups[-1].append(child)
            used += child.width.least + self._gap
        return [Line(group, self._widths(group, width)) for group in groups]

    def _widths(self, group: Sequence[Element], width: float) -> list[float]:
        shares = [child.share or float(self._justify == "fill") for child in group]
        widths = divide(width, [child.width for child in group], shares, self._gap)
        return [min(w, width) for w in widths]

    def measure_height(self, width: float) -> Span:
        return end_to_end([line.height for line in self._lines(width)], self._line_gap)

    def draw(self, ui: Ui, box: FRect) -> None:
        lines = self._lines(box.w)
        strips = stacked(box, [line.height for line in lines], [1] * len(lines), self._line_gap)
        for line, strip in zip(lines, strips, strict=True):
            line.draw(ui, strip, self._gap, self._align, self._justify)
