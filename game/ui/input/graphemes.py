"""Where a caret may stand: between what a reader sees as characters, and between words."""

from itertools import pairwise

from game.ui.render.clusters import stops

__all__ = ["stops", "words"]

_APOSTROPHES = "'’"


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
