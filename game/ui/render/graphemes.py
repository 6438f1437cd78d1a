"""What a reader sees as one character, which may be many code points, and as one word."""

from itertools import pairwise

import regex

JOINER, NON_JOINER = "\u200d", "\u200c"
_CHARACTER = regex.compile(r"\X")
_APOSTROPHES = "'’"
_LONGEST = 32
"""No character of a real script has more code points."""


def stops(text: str) -> list[int]:
    """Every place between two whole characters, with both ends."""
    return [0, *(character.end() for character in _CHARACTER.finditer(text))]


def opening(text: str, most: int) -> str:
    """The whole characters among the first `most` code points."""
    if most >= len(text) or text.isascii():
        return text[:most]
    start = max(0, most - _LONGEST)
    return text[: start + stops(text[start : most + 1])[-2]]


def words(text: str) -> list[tuple[int, int]]:
    """The start and end of each run of letters and digits, and of each run of other signs."""
    found: list[tuple[int, int]] = []
    before = None
    for start, end in pairwise(stops(text)):
        char = text[start]
        inside = char in _APOSTROPHES and before == "word" and text[end : end + 1].isalnum()
        kind = None if char.isspace() else "word" if char.isalnum() or inside else "signs"
        if kind and kind == before:
            found[-1] = found[-1][0], end
        elif kind:
            found.append((start, end))
        before = kind
    return found
