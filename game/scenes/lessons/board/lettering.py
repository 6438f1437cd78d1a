"""Words on pieces, which give way to a shorter wording rather than become too small to read."""

from game.ui.render.art import icon
from game.ui.render.pen import Pen, Point, Sheet
from game.ui.render.places import ORIGIN, Line, shift
from game.ui.render.shapes import plate
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import SMALLEST, grown, measure, text
from game.ui.theme import CREAM

SMALLEST_DIGITS = 19
"""At this size, digits and capitals are as high as small letters are at `SMALLEST`."""


def _least(words: str) -> int:
    return SMALLEST if any(char.isalpha() for char in words) else SMALLEST_DIGITS


def _fits_at(size: float, line: Line, words: str, room: float) -> bool:
    return measure(words, size, body=line.body) + 2 * line.outline <= room


def fits(line: Line, words: str, room: float) -> bool:
    """At any size that can be read."""
    return _fits_at(_least(words), line, words, room)


@cached
def legible(line: Line, room: float, *wordings: str) -> Sprite:
    """The first wording that fits, as near to the line's size as it can be.

    If none does, the last loses its end.
    """
    words = next((each for each in wordings if fits(line, each, room)), wordings[-1])
    sizes = range(int(line.size if line.fixed else grown(line.size)), _least(words), -1)
    size = next((each for each in sizes if _fits_at(each, line, words, room)), _least(words))
    return text(
        words,
        size,
        line.colour,
        body=line.body,
        width=room + 1,
        outline=line.outline,
        rim=line.rim,
        fixed=True,
        shrinks=False,
    )


def write(pen: Pen, origin: Point, line: Line, room: float, *wordings: str) -> None:
    pen.put(legible(line, room, *wordings), shift(origin, line.at), line.anchor)


@cached
def pill(words: str, size: float, room: float, fill: str, picture: str, rim: str | None) -> Sprite:
    """A tag of a fixed size. Short of room, it does without its picture, or else its words."""
    label, mark = text(words, size, CREAM, fixed=True), icon(picture, size, CREAM)
    ends, gap = size * 0.7, size * 0.2
    shown = [mark, label]
    if ends + mark.w + gap + label.w > room:
        shown = [label if ends + label.w <= room else mark]
    sheet = Sheet(ends + sum(each.w + gap for each in shown) - gap, size * 1.5)
    sheet.put(plate(sheet.w, sheet.h, fill, radius=size, rim=rim, edge=2.5), ORIGIN, "topleft")
    x = ends / 2
    for each in shown:
        x = sheet.put(each, (x, sheet.h / 2), "left").right + gap
    return sheet.sprite()
