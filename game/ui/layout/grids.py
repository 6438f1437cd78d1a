"""Cells that line up both ways."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.ui.input.control_canvas import Ui
from game.ui.layout.element import GAP, Across, Element
from game.ui.layout.lines import Line, stacked
from game.ui.layout.spans import SLACK, Span, divide, end_to_end, longest
from game.ui.render.text import chosen


class Grid(Element):
    """Cells of one width, in reading order: as many to a line as fit, up to `columns`.

    A cell is at least `cell` wide, which grows with the text size. `justify` places a short
    last line.
    """

    def __init__(
        self,
        cells: Iterable[Element],
        columns: int | None = None,
        *,
        cell: float = 0,
        gap: float = GAP,
        justify: Across = "left",
    ) -> None:
        self._cells, self._gap, self._justify = list(cells), gap, justify
        self._columns = columns
        self._needed = longest(each.width for each in self._cells)
        self._cell = max(1, self._needed.least, chosen(cell))

    def columns(self, width: float) -> int:
        fitting = int((width + self._gap + SLACK) / (self._cell + self._gap))
        return max(1, min(fitting, self._columns or fitting))

    def measure_width(self) -> Span:
        one = Span(self._needed.least, max(self._cell, self._needed.natural))
        count = self._columns or len(self._cells)
        whole = end_to_end([one] * count, self._gap)
        return Span(one.least, whole.natural)

    def lines(self, width: float) -> list[Line]:
        columns = self.columns(width)
        w = (width + self._gap) / columns - self._gap
        groups = (self._cells[n : n + columns] for n in range(0, len(self._cells), columns))
        return [Line(group, [w] * len(group)) for group in groups]

    def measure_height(self, width: float) -> Span:
        return end_to_end([line.height for line in self.lines(width)], self._gap)

    def draw(self, ui: Ui, box: FRect) -> None:
        lines = self.lines(box.w)
        strips = stacked(box, [line.height for line in lines], [0] * len(lines), self._gap)
        for line, strip in zip(lines, strips, strict=True):
            line.draw(ui, strip, self._gap, "fill", self._justify)


class Table(Element):
    """Rows of equally many cells. A column is as wide as its widest, and has its largest share."""

    def __init__(self, rows: Iterable[Sequence[Element]], gap: float = GAP) -> None:
        self._rows, self._gap = list(rows), gap
        columns = list(zip(*self._rows, strict=True))
        self._spans = [longest(cell.width for cell in column) for column in columns]
        self._shares = [max(cell.share for cell in column) for column in columns]

    def measure_width(self) -> Span:
        return end_to_end(self._spans, self._gap)

    def _lines(self, width: float) -> list[Line]:
        widths = divide(width, self._spans, self._shares, self._gap)
        return [Line(row, widths) for row in self._rows]

    def measure_height(self, width: float) -> Span:
        return end_to_end([line.height for line in self._lines(width)], self._gap)

    def draw(self, ui: Ui, box: FRect) -> None:
        lines = self._lines(box.w)
        strips = stacked(box, [line.height for line in lines], [0] * len(lines), self._gap)
        for line, strip in zip(lines, strips, strict=True):
            line.draw(ui, strip, self._gap, "centre")
