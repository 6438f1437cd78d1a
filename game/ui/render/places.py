"""Named places and sizes, so that drawing code says what goes where and holds no numbers.

Each is measured from an origin that the caller gives, such as a corner of a box:

    _NAME = Line(34, at=(108, 0), anchor="left", width=330)
    _NAME.put(ui, box.midleft, seat.name)
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from game.ui.render.art import art, icon
from game.ui.render.pen import Anchor, Pen, Point
from game.ui.render.sprites import Sprite
from game.ui.render.text import SMALLEST, paragraph, text
from game.ui.theme import BARK, INK

ORIGIN = (0, 0)
GAP = 14


def shift(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def row(box: FRect, shares: Sequence[float], gap: float = GAP) -> list[FRect]:
    """A box cut into columns whose widths are in the given proportions."""
    unit = (box.w - gap * (len(shares) - 1)) / sum(shares)
    cells, x = [], box.x
    for share in shares:
        cells.append(FRect(x, box.y, share * unit, box.h))
        x += share * unit + gap
    return cells


class Spot(NamedTuple):
    """A box of a fixed size."""

    x: float
    y: float
    w: float
    h: float

    def at(self, origin: Point) -> FRect:
        return FRect(origin[0] + self.x, origin[1] + self.y, self.w, self.h)


class Line(NamedTuple):
    """One line of text. The fields are those of `text`."""

    size: float
    colour: str = INK
    at: Point = ORIGIN
    anchor: Anchor = "centre"
    width: float = math.inf
    body: bool = False
    outline: float = 0
    rim: str = BARK
    fixed: bool = False
    shrinks: bool = True

    def sprite(self, words: str, width: float | None = None, colour: str | None = None) -> Sprite:
        return text(
            words,
            self.size,
            colour or self.colour,
            body=self.body,
            width=self.width if width is None else width,
            outline=self.outline,
            rim=self.rim,
            fixed=self.fixed,
            shrinks=self.shrinks,
        )

    def legible(self, words: str, width: float) -> "Line":
        """Itself, or one that loses its end where it would shrink below the smallest type."""
        smallest = self._replace(size=SMALLEST, fixed=True, shrinks=False)
        return self if smallest.holds(words, width) else smallest

    def holds(self, words: str, width: float | None = None) -> bool:
        """Whether the words would be shown whole."""
        return not any(each.cut for each in self.sprite(words, width).words)

    def put(
        self,
        pen: Pen,
        origin: Point,
        words: str,
        width: float | None = None,
        colour: str | None = None,
    ) -> FRect:
        return pen.put(self.sprite(words, width, colour), shift(origin, self.at), self.anchor)


class Block(NamedTuple):
    """Wrapped text. The fields are those of `paragraph`."""

    size: float
    colour: str = INK
    at: Point = ORIGIN
    anchor: Anchor = "centre"
    height: float = math.inf
    align: Literal["left", "centre"] = "left"

    def put(
        self,
        pen: Pen,
        origin: Point,
        words: str,
        width: float,
        height: float | None = None,
        colour: str | None = None,
    ) -> FRect:
        room = self.height if height is None else height
        lines = paragraph(words, self.size, width, room, colour or self.colour, align=self.align)
        return pen.put(lines, shift(origin, self.at), self.anchor)


class Art(NamedTuple):
    """An art file at a width."""

    width: float
    at: Point = ORIGIN
    anchor: Anchor = "centre"

    def put(self, pen: Pen, origin: Point, name: str, alpha: float = 1) -> FRect:
        return pen.put(art(name, self.width), shift(origin, self.at), self.anchor, alpha=alpha)


class Icon(NamedTuple):
    """An icon that fits a square."""

    size: float
    colour: str | None = None
    at: Point = ORIGIN
    anchor: Anchor = "centre"

    def put(self, pen: Pen, origin: Point, name: str, alpha: float = 1) -> FRect:
        picture = icon(name, self.size, self.colour)
        return pen.put(picture, shift(origin, self.at), self.anchor, alpha=alpha)
