"""Derive the display font from Lilita One, adding the letters that the translations need.

Every new letter is put together from Lilita's own outlines. The Open Font License reserves the
name Lilita, so the result is called Tackle Display.
"""

from copy import copy
from pathlib import Path
from typing import NamedTuple

from fontTools.misc.transform import Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "build" / "fonts" / "LilitaOne-Regular.ttf"
TARGET = ROOT / "assets" / "fonts" / "TackleDisplay-Regular.ttf"

NAMES = {
    1: "Tackle Display",
    3: "Tackle Display Regular",
    4: "Tackle Display",
    6: "TackleDisplay-Regular",
    10: "Juan Montoreano's Lilita One, with letters added for Tackle Box.",
}
"""By their numbers in the font's name table."""
ASCENT = 1050
"""Room for accented capitals. SDL lowers a whole word if a letter rises above the ascent."""


class Part(NamedTuple):
    """The outline of a character, or one contour of it, stretched to fill a box."""

    char: str
    box: tuple[int, int, int, int] | None = None
    """Left, bottom, right and top. The outline is mirrored if left is the greater."""
    contour: int | None = None
    slope: float = 0


class Letter(NamedTuple):
    base: str
    """The letter whose kerning it takes, and whose width unless it has its own."""
    parts: tuple[Part, ...]
    width: int | None = None


def _acute(base: str, middle: int) -> Letter:
    foot = 729 if base.isupper() else 529
    return Letter(base, (Part(base), Part("´", (middle - 110, foot, middle + 111, foot + 182))))


def _dot(base: str, middle: int) -> Letter:
    foot = 745 if base.isupper() else 549
    return Letter(base, (Part(base), Part("i", (middle - 91, foot, middle + 92, foot + 161), 1)))


def _ogonek(base: str, right: int, top: int = 40) -> Letter:
    return Letter(base, (Part(base), Part("¸", (right, -205, right - 235, top))))


LETTERS = {
    "ą": _ogonek("a", 535),
    "ć": _acute("c", 250),
    "ę": _ogonek("e", 450, 50),
    "ń": _acute("n", 285),
    "ś": _acute("s", 235),
    "ź": _acute("z", 235),
    "ż": _dot("z", 227),
    "Ą": _ogonek("A", 660),
    "Ć": _acute("C", 315),
    "Ę": _ogonek("E", 470),
    "Ń": _acute("N", 335),
    "Ś": _acute("S", 280),
    "Ź": _acute("Z", 295),
    "Ż": _dot("Z", 285),
    # Lilita's own two have a level bar, which makes ł look like t.
    "ł": Letter(
        "l", (Part("l", (95, -2, 277, 704)), Part("-", (5, 295, 367, 425), slope=0.55)), 372
    ),
    "Ł": Letter(
        "L", (Part("L", (75, 0, 461, 702)), Part("-", (-5, 325, 395, 455), slope=0.55)), 470
    ),
    "ẞ": Letter("B", (Part("ß", (50, -10, 660, 710)),), 690),
}


def _contours(font: TTFont, part: Part) -> RecordingPen:
    whole, chosen, number = RecordingPen(), RecordingPen(), 0
    font.getGlyphSet()[font.getBestCmap()[ord(part.char)]].draw(whole)
    for verb, points in whole.value:
        if part.contour in (None, number):
            # A capital sharp s is the small one without its descender.
            standing = tuple((x, max(y, -10)) for x, y in points) if part.char == "ß" else points
            chosen.value.append((verb, standing))
        number += verb == "closePath"
    return chosen


def _draw(font: TTFont, part: Part, pen: TTGlyphPen) -> None:
    outline = _contours(font, part)
    if part.box is None:
        outline.replay(pen)
        return
    left, bottom, right, top = part.box
    xs, ys = zip(*(point for _, points in outline.value for point in points if point), strict=True)
    move = (
        Transform()
        .translate((left + right) / 2, (bottom + top) / 2)
        .transform((1, part.slope, 0, 1, 0, 0))
        .scale((right - left) / (max(xs) - min(xs)), (top - bottom) / (max(ys) - min(ys)))
        .translate(-(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2)
    )
    # Mirroring turns a contour round, and it would then cut a hole where it overlaps its letter.
    moved = TransformPen(pen, move)
    outline.replay(ReverseContourPen(moved) if left > right else moved)


def _kern_alike(font: TTFont, bases: dict[str, str]) -> None:
    """Give each new glyph the kerning of its base, on both sides."""
    table = font["GPOS"].table.LookupList.Lookup[0].SubTable[0]
    pairs = dict(zip(table.Coverage.glyphs, table.PairSet, strict=True))
    for followers in pairs.values():
        known = {record.SecondGlyph: record for record in followers.PairValueRecord}
        for name, base in bases.items():
            if base in known:
                known[name] = copy(known[base])
                known[name].SecondGlyph = name
        followers.PairValueRecord = [known[name] for name in sorted(known, key=font.getGlyphID)]
    pairs |= {name: pairs[base] for name, base in bases.items() if base in pairs}
    table.Coverage.glyphs = sorted(pairs, key=font.getGlyphID)
    table.PairSet = [pairs[name] for name in table.Coverage.glyphs]


def derived() -> TTFont:
    # Some of Lilita's stored bounds are loose, and correcting them would move those letters.
    font = TTFont(SOURCE, recalcBBoxes=False, recalcTimestamp=False)
    font.ensureDecompiled()
    known, bases = dict(font.getBestCmap()), {}
    for char, letter in LETTERS.items():
        name, pen = known.get(ord(char), f"uni{ord(char):04X}"), TTGlyphPen(None)
        bases[name] = known[ord(letter.base)]
        for part in letter.parts:
            _draw(font, part, pen)
        glyph = font["glyf"][name] = pen.glyph()
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = letter.width or font["hmtx"][bases[name]][0], glyph.xMin
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[ord(char)] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)
    font["hhea"].ascent = font["OS/2"].sTypoAscender = font["OS/2"].usWinAscent = ASCENT
    font["maxp"].recalc(font)
    _kern_alike(font, bases)
    for number, words in NAMES.items():
        font["name"].setName(words, number, 3, 1, 0x409)
    return font


if __name__ == "__main__":
    derived().save(TARGET)
