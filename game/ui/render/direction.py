"""The order of a left-to-right line that has right-to-left names in it.

Unicode's bidirectional algorithm would turn all of "A 12, B 9: A" round, as one Hebrew phrase.
Here only a name turns round. The sentence keeps its punctuation, and a number that follows a name.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.ui.render.graphemes import stops
from game.ui.render.scripts import RIGHT_TO_LEFT, is_shaped, script_of

# These match a line's kinds, one for each character: R is a right-to-left letter, N an Arabic
# digit, d any other digit, L any other letter and s a symbol. Punctuation stands for itself.
_WORD = r"""(?>[dN]*R[RNd]*(?:[-'’"._]?s*[RNd]+)*s*(?:['’](?![L…]))?…?)"""
_WORDS = rf"{_WORD}(?: {_WORD})*+"
_ENCLOSED = rf"""(?:\({_WORDS}\)|\[{_WORDS}\]|"{_WORDS}"|“{_WORDS}”|«{_WORDS}»)"""
_GAP = r"(?:(?<=R)(?<![RNd]R)\.)? (?:[ds&]+ )*"
"""A space, perhaps after an initial's stop, and any numbers or symbols before the next word."""
_STILL_OPEN = rf"[(\[]{_WORDS} ?$"
_PART = rf"(?:{_WORD}|{_ENCLOSED})"
_NAME = rf"{_PART}(?:(?:{_GAP})?(?:{_PART}|N+|{_STILL_OPEN})| ?\([Nd]+\)(?= R))*(?: $)?"


class Stretch(NamedTuple):
    start: int
    end: int
    in_name: bool = False
    backwards: bool = False
    """False of a number, even inside a name."""


def _kind(char: str) -> str:
    if script_of(char) in RIGHT_TO_LEFT:
        return "N" if char.isdecimal() else "R"
    if char.isalnum():
        return "d" if char.isdecimal() else "L"
    return "s" if unicodedata.category(char) == "So" else char


@lru_cache(maxsize=256)
def stretches(text: str) -> tuple[Stretch, ...]:
    """The parts of a line that run one way, from left to right."""
    places = stops(text)
    kinds = "".join(_kind(text[place]) for place in places[:-1])
    found, done = [], 0
    for name in re.finditer(_NAME, kinds) if "R" in kinds else ():
        found.append(Stretch(done, places[name.start()]))
        parts = re.compile(r"([Nd]+(?:[-.][Nd]+)*)|[^Nd]+").finditer(kinds, *name.span())
        inside = [Stretch(places[p.start()], places[p.end()], True, not p[1]) for p in parts]
        found += reversed(inside)
        done = places[name.end()]
    found.append(Stretch(done, len(text)))
    return tuple(stretch for stretch in found if stretch.start < stretch.end)


def characters(text: str) -> list[tuple[int, int]]:
    """The start and end of each whole character, from left to right."""
    spans, found = list(pairwise(stops(text))), []
    for stretch in stretches(text):
        own = [span for span in spans if stretch.start <= span[0] < stretch.end]
        found += own[::-1] if stretch.backwards else own
    return found


def caret_order(text: str) -> list[int]:
    """Which place in the text each gap between characters stands for, from left to right.

    A name begins at its right edge and ends at its left, so every place has a gap of its own.
    """
    places = stops(text)
    if not is_shaped(text):
        return places
    order = [0]
    for start, end, in_name, backwards in stretches(text):
        inner = [place for place in places if start < place < end]
        if in_name:
            order[-1:] = [end, *(inner[::-1] if backwards else inner), start]
        else:
            order += [*inner, end]
    return order
