"""What every element is, and those that only say where another goes."""

from abc import ABC, abstractmethod
from typing import Literal

from pygame import FRect

from game.ui.input.control_canvas import Ui
from game.ui.layout.spans import Span, exactly, longest

Across = Literal["left", "centre", "right", "fill"]
Down = Literal["top", "centre", "bottom", "fill"]

GAP = 14
TOWARD_END = {"left": 0, "top": 0, "fill": 0, "centre": 0.5, "right": 1, "bottom": 1}


class Element(ABC):
    """It remembers its measurements, so make it afresh for each frame."""

    share: float = 0
    """Its part of the spare room in a row or a column."""
    _known_width: Span | None = None
    _known_heights: dict[float, Span] | None = None

    @abstractmethod
    def measure_width(self) -> Span: ...

    @abstractmethod
    def measure_height(self, width: float) -> Span: ...

    @abstractmethod
    def draw(self, ui: Ui, box: FRect) -> None: ...

    @property
    def width(self) -> Span:
        if self._known_width is None:
            self._known_width = self.measure_width()
        return self._known_width

    def height(self, width: float) -> Span:
        width = round(width, 1)
        if self._known_heights is None:
            self._known_heights = {}
        if width not in self._known_heights:
            self._known_heights[width] = self.measure_height(width)
        return self._known_heights[width]

    def within(self, box: FRect, across: Across, down: Down) -> FRect:
        """Its place in a box that may be larger than it needs."""
        w = box.w if across == "fill" else min(box.w, self.width.natural)
        h = box.h if down == "fill" else min(box.h, self.height(w).natural)
        x, y = (box.w - w) * TOWARD_END[across], (box.h - h) * TOWARD_END[down]
        return FRect(box.x + x, box.y + y, w, h)


class Holder(Element):
    """Stands for one other element. Subclass it to make an element out of others."""

    def __init__(self, child: Element) -> None:
        self.child, self.share = child, child.share

    def measure_width(self) -> Span:
        return self.child.width

    def measure_height(self, width: float) -> Span:
        return self.child.height(width)

    def draw(self, ui: Ui, box: FRect) -> None:
        self.child.draw(ui, box)


class Space(Element):
    def __init__(self, w: float = 0, h: float = 0) -> None:
        self._w, self._h = w, h

    def measure_width(self) -> Span:
        return exactly(self._w)

    def measure_height(self, width: float) -> Span:
        return exactly(self._h)

    def draw(self, ui: Ui, box: FRect) -> None:
        """There is nothing to see."""


class Spring(Space):
    """Pushes its neighbours apart."""

    share = 1


class Share(Holder):
    """Takes spare room in a row or a column, in proportion to its `share`."""

    def __init__(self, child: Element, share: float = 1) -> None:
        super().__init__(child)
        self.share = share


class Sized(Holder):
    """Exactly `w` wide and at least `h` high, unless what it holds needs more."""

    def __init__(self, child: Element, w: float | None = None, h: float = 0) -> None:
        super().__init__(child)
        self._w, self._h = w, h
        self.share = child.share if w is None else 0

    def measure_width(self) -> Span:
        own = self.child.width
        return own if self._w is None else exactly(max(self._w, own.least))

    def measure_height(self, width: float) -> Span:
        return longest([self.child.height(width), exactly(self._h)])


class Unbroken(Holder):
    """Takes a new line of a row, rather than be squeezed beside its neighbours."""

    def measure_width(self) -> Span:
        return exactly(self.child.width.natural)


class Pad(Holder):
    """Room at each side, and above and below. `y` is the same as `x` unless it is given."""

    def __init__(self, child: Element, x: float = GAP, y: float | None = None) -> None:
        super().__init__(child)
        self._x, self._y = 2 * x, 2 * (x if y is None else y)

    def measure_width(self) -> Span:
        return self.child.width.plus(self._x)

    def measure_height(self, width: float) -> Span:
        return self.child.height(width - self._x).plus(self._y)

    def draw(self, ui: Ui, box: FRect) -> None:
        self.child.draw(ui, box.inflate(-self._x, -self._y))


class Align(Holder):
    """Keeps an element at its natural size, somewhere in its box."""

    def __init__(self, child: Element, across: Across = "centre", down: Down = "centre") -> None:
        super().__init__(child)
        self._across, self._down = across, down

    def measure_height(self, width: float) -> Span:
        return self.child.height(self.child.within(FRect(0, 0, width, 0), self._across, "fill").w)

    def draw(self, ui: Ui, box: FRect) -> None:
        self.child.draw(ui, self.child.within(box, self._across, self._down))


class Overlay(Holder):
    """`top` lies on `base` and takes no room. `shift` moves it, such as over an edge."""

    def __init__(
        self,
        base: Element,
        top: Element | None,
        across: Across = "right",
        down: Down = "top",
        shift: tuple[float, float] = (0, 0),
    ) -> None:
        super().__init__(base)
        self._top, self._shift = top and Align(top, across, down), shift

    def draw(self, ui: Ui, box: FRect) -> None:
        self.child.draw(ui, box)
        if self._top:
            self._top.draw(ui, box.move(self._shift))
