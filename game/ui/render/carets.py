"""Where the characters of a line in the body font are drawn, for a caret and a selection."""

from bisect import bisect_right
from functools import lru_cache
from itertools import groupby

from game.ui.render.direction import caret_order, characters
from game.ui.render.fonts import BODY, showable
from game.ui.render.graphemes import JOINER, NON_JOINER
from game.ui.render.runs import Run, advance, runs
from game.ui.render.scripts import is_shaped
from game.ui.render.sprites import medium, px
from game.ui.render.text import measure


def _reach(run: Run, count: int, size: int) -> int:
    """How far the first `count` code points of a run reach from its beginning."""
    whole = advance(run, size)
    if not 0 < count < len(run.text):
        return whole if count > 0 else 0
    part = run.text[-count:] if run.backwards and not run.script else run.text[:count]
    if run.script == "Arab" and not part.endswith(NON_JOINER):
        part += JOINER  # Or its last letter would take the wider form that ends a word.
    return min(whole, advance(run._replace(text=part), size))


@lru_cache(maxsize=64)
def _gaps(string: str, size: int) -> list[int]:
    """In pixels, from the left edge of the line to its right."""
    line, gaps = runs(showable(string), BODY), [0]
    for span in characters(string):
        start, end = (len(showable(string[:place])) for place in span)
        x = right = 0
        for run in line:
            wide = advance(run, size)
            if run.start < end and start < run.start + len(run.text):
                reach = _reach(run, (start if run.backwards else end) - run.start, size)
                right = x + (wide - reach if run.backwards else reach)
            x += wide
        gaps.append(max(gaps[-1], right))
    return gaps


@lru_cache(maxsize=64)
def _carets(string: str, size: int) -> list[tuple[int, int]]:
    return sorted(zip(caret_order(string), _gaps(string, size), strict=True))


def caret_at(string: str, place: int, size: float) -> float:
    """How far from the line's left edge a caret stands."""
    if not is_shaped(string):
        return measure(string[:place], size, body=True)
    carets = _carets(string, px(size))
    return carets[bisect_right(carets, place, key=lambda caret: caret[0]) - 1][1] / medium().scale


def covered(string: str, first: int, last: int, size: float) -> list[tuple[float, float]]:
    """The left edge and width of each patch that part of a line covers."""
    if not is_shaped(string):
        left = caret_at(string, first, size)
        return [(left, caret_at(string, last, size) - left)]
    gaps, patches, count = _gaps(string, px(size)), [], 0
    for inside, group in groupby(first <= start < last for start, _ in characters(string)):
        left, count = gaps[count], count + len(list(group))
        if inside:
            patches.append((left / medium().scale, (gaps[count] - left) / medium().scale))
    return patches
