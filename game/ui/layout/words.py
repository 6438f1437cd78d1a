"""Text. It is set at the player's size and wraps; it never shrinks."""

import math
from functools import lru_cache
from typing import Literal

from pygame import FRect

from game.ui.input.control_canvas import Ui
from game.ui.layout.element import TOWARD_END, Element, Holder, Pad
from game.ui.layout.lines import Row
from game.ui.layout.pictures import Picture
from game.ui.layout.spans import SLACK, Span, exactly
from game.ui.render.shapes import plate
from game.ui.render.sprites import medium
from game.ui.render.text import LINE_HEIGHT, SMALLEST, chosen, measure, text, wrapped
from game.ui.theme import BROWN, CREAM, INK, TEAL

Side = Literal["left", "centre", "right"]

_NARROWEST_EMS, _LONGEST_WORD_EMS = 5, 16
"""Text asks for room for its longest word, within these. A longer word, like a path, is broken."""
_MOST_LINES = 400


@lru_cache(maxsize=2048)
def _width(words: str, size: float, body: bool, _scale: float) -> Span:
    def widest(pieces: list[str]) -> float:
        return math.ceil(max(measure(piece, size, body=body) for piece in pieces))

    natural = widest(words.split("\n", _MOST_LINES))
    word = widest(words.replace("\n", " ").split(" ", _MOST_LINES))
    return Span(min(natural, max(word, size * _NARROWEST_EMS), size * _LONGEST_WORD_EMS), natural)


@lru_cache(maxsize=2048)
def _lines(words: str, size: float, body: bool, width: int, _scale: float) -> list[str]:
    return wrapped(words, size, width, body=body, most=_MOST_LINES)


class Text(Element):
    """Sentences, in the reading font. Those that are `said` join the screen's spoken prompt."""

    size: float = 28
    colour = INK
    body = True

    def __init__(
        self,
        words: str,
        size: float | None = None,
        colour: str | None = None,
        *,
        align: Side = "left",
        said: bool = False,
    ) -> None:
        self.words, self._align, self._said = words, align, said
        self.size, self.colour = chosen(max(SMALLEST, size or self.size)), colour or self.colour

    def measure_width(self) -> Span:
        return _width(self.words, self.size, self.body, medium().scale)

    def lines(self, width: float) -> list[str]:
        return _lines(self.words, self.size, self.body, int(width + SLACK), medium().scale)

    def measure_height(self, width: float) -> Span:
        return exactly(math.ceil(len(self.lines(width)) * self.size * LINE_HEIGHT))

    def draw(self, ui: Ui, box: FRect) -> None:
        if self._said:
            ui.ask(self.words)
        if not ui.shows(box):
            return
        lines, pitch = self.lines(box.w), self.size * LINE_HEIGHT
        for n, line in enumerate(lines):
            sprite = text(
                line,
                self.size,
                self.colour,
                body=self.body,
                width=box.w + 1,
                fixed=True,
                shrinks=False,
            )
            x = box.x + (box.w - sprite.w) * TOWARD_END[self._align]
            ui.put(sprite, (x, box.centery + (n - (len(lines) - 1) / 2) * pitch), "left")


class Note(Text):
    size, colour = SMALLEST, BROWN


class Label(Text):
    """A few words or a number, in the display font."""

    body = False


class Heading(Label):
    size, colour = 34, TEAL


class Name(Label):
    """What a player typed, where only one line will do. It loses its end if it must."""

    def measure_width(self) -> Span:
        natural = math.ceil(measure(self.words, self.size))
        return Span(min(natural, self.size * _NARROWEST_EMS), natural)

    def lines(self, width: float) -> list[str]:
        return [self.words]


class Said(Holder):
    """A picture, or the like, with the words that stand for it in the screen's spoken prompt."""

    def __init__(self, child: Element, *words: str) -> None:
        super().__init__(child)
        self._words = words

    def draw(self, ui: Ui, box: FRect) -> None:
        ui.ask(*self._words)
        super().draw(ui, box)


class Tag(Pad):
    """A few words on a pill, perhaps with an icon."""

    def __init__(
        self, words: str, fill: str = CREAM, colour: str = INK, picture: str | None = None
    ) -> None:
        mark = Picture(picture, chosen(SMALLEST), colour=colour) if picture else None
        label = Label(words, SMALLEST, colour, align="centre")
        super().__init__(Row(mark, label, gap=6, justify="centre", wrap=False), 16, 4)
        self._fill = fill

    def draw(self, ui: Ui, box: FRect) -> None:
        pill = plate(round(box.w), round(box.h), self._fill, radius=chosen(SMALLEST), edge=2.5)
        ui.put(pill, box.center)
        super().draw(ui, box)
