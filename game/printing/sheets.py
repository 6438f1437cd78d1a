"""Lays pieces out on sheets: a page of fronts, then a page of backs that mirrors it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from pygame import FRect

from game.printing.kit import Batch, Piece
from game.printing.page import Page, Rule, footer_top
from game.printing.paper import MARGIN, Paper

_MARK, _MARK_GAP = 30, 5
_AROUND = _MARK + _MARK_GAP
_BETWEEN_BATCHES = 2 * _AROUND + 10
_EDGE_WIDTH, _EDGE_GREY = 1, 0.6

Row = list[Piece]


class _Gap(NamedTuple):
    """A place that is free on both sides of a sheet."""

    box: FRect
    front: Page
    back: Page

    def holds(self, w: float, h: float) -> int:
        return int(self.box.w // w) * int(max(0, self.box.h) // h)


def sheets(batches: Sequence[Batch], paper: Paper, before: Sequence[Page] = ()) -> list[Page]:
    """The pages `before`, which are an even number, and then those of the pieces.

    The last few pieces get no sheet of their own if the gaps on the other sheets hold them.
    """
    pages = list(before)
    gaps = [_corner(*pair, paper) for pair in zip(pages[::2], pages[1::2], strict=True)]
    top, bottom = MARGIN + _AROUND, footer_top(paper) - _AROUND
    y = bottom
    for n, (name, pieces) in enumerate(batches, 1):
        rows, h = _rows(pieces, paper.w - 2 * (MARGIN + _AROUND)), pieces[0].front.size[1]
        while rows:
            if y + h > bottom:
                if n == len(batches) and _tuck(Batch(name, [*chain(*rows)]), gaps[::-1], paper):
                    break
                pages += Page(), Page(is_back=True)
                y = top
            fitting = max(1, int((bottom - y) // h))
            block, rows = rows[:fitting], rows[fitting:]
            front, back = pages[-2:]
            xs, ys = _grid(block, paper.w / 2, y)
            _lay(name, block, xs, ys, front, back, paper)
            front.rules += _marks(xs, ys)
            back.rules += _marks([paper.w - x for x in reversed(xs)], ys)
            for left, right in pairwise(xs[len(block[-1]) :]):
                gaps.append(_Gap(FRect(left, ys[-2], right - left, h), front, back))
            y += len(block) * h + _BETWEEN_BATCHES
    return pages


def _corner(front: Page, back: Page, paper: Paper) -> _Gap:
    """What the text leaves at the foot of the front's right half, which is the back's left."""
    middle = paper.w / 2
    feet = [y + each.size[1] for each, (x, y) in front.pictures if x + each.size[0] > middle]
    feet += [y + each.size[1] for each, (x, y) in back.pictures if x < middle]
    top, bottom = max(feet, default=MARGIN) + _BETWEEN_BATCHES, footer_top(paper) - _AROUND
    return _Gap(FRect(middle, top, middle - MARGIN - _AROUND, bottom - top), front, back)


def _tuck(batch: Batch, gaps: Sequence[_Gap], paper: Paper) -> bool:
    """Lays all of the pieces, or none."""
    name, pieces = batch
    w, h = max(piece.front.size for piece in pieces)
    if sum(gap.holds(w, h) for gap in gaps) < len(pieces):
        return False
    for gap in gaps:
        count = gap.holds(w, h)
        block, pieces = _rows(pieces[:count], gap.box.w), pieces[count:]
        if block:
            xs, ys = _grid(block, gap.box.centerx, gap.box.bottom - len(block) * h)
            _lay(name, block, xs, ys, gap.front, gap.back, paper)
    return True


def _rows(pieces: Sequence[Piece], width: float) -> list[Row]:
    rows: list[Row] = []
    room: float = 0
    for piece in pieces:
        if piece.front.size[0] > room:
            rows.append([])
            room = width
        rows[-1].append(piece)
        room -= piece.front.size[0]
    return rows


def _grid(block: Sequence[Row], middle: float, top: float) -> tuple[list[float], list[float]]:
    """The lines to cut along, across the page and down it."""
    widths, h = [piece.front.size[0] for piece in block[0]], block[0][0].front.size[1]
    xs = list(accumulate(widths, initial=middle - sum(widths) / 2))
    return xs, [top + n * h for n in range(len(block) + 1)]


def _lay(
    name: str,
    block: Sequence[Row],
    xs: Sequence[float],
    ys: Sequence[float],
    front: Page,
    back: Page,
    paper: Paper,
) -> None:
    for row, y in zip(block, ys, strict=False):
        for piece, (left, right) in zip(row, pairwise(xs), strict=False):
            front.pictures.append((piece.front, (left, y)))
            if piece.back:
                back.pictures.append((piece.back, (paper.w - right, y)))
    # A back has no edges, which would show if the printer shifted it a little.
    front.rules += _edges(block, xs, ys)
    for page in (front, back):
        if name not in page.contents:
            page.contents.append(name)


def _edges(block: Sequence[Row], xs: Sequence[float], ys: Sequence[float]) -> Iterator[Rule]:
    yield Rule((xs[0], ys[0]), (xs[-1], ys[0]), _EDGE_WIDTH, _EDGE_GREY)
    for row, top, bottom in zip(block, ys, ys[1:], strict=False):
        yield Rule((xs[0], bottom), (xs[len(row)], bottom), _EDGE_WIDTH, _EDGE_GREY)
        for x in xs[: len(row) + 1]:
            yield Rule((x, top), (x, bottom), _EDGE_WIDTH, _EDGE_GREY)


def _marks(xs: Sequence[float], ys: Sequence[float]) -> Iterator[Rule]:
    for x in xs:
        yield Rule((x, ys[0] - _AROUND), (x, ys[0] - _MARK_GAP))
        yield Rule((x, ys[-1] + _MARK_GAP), (x, ys[-1] + _AROUND))
    for y in ys:
        yield Rule((xs[0] - _AROUND, y), (xs[0] - _MARK_GAP, y))
        yield Rule((xs[-1] + _MARK_GAP, y), (xs[-1] + _AROUND, y))
