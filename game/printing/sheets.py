"""Lays pieces out on sheets: a page of fronts, then a page of backs that mirrors it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.printing.kit import Batch, Piece
from game.printing.page import Page, Rule, footer_top
from game.printing.paper import MARGIN, Paper

_MARK, _MARK_GAP = 30, 5
_AROUND = _MARK + _MARK_GAP
_BETWEEN_BATCHES = 2 * _AROUND + 10
_EDGE_WIDTH, _EDGE_GREY = 1, 0.6

Row = list[Piece]


def sheets(batches: Sequence[Batch], paper: Paper) -> list[Page]:
    pages: list[Page] = []
    top, bottom = MARGIN + _AROUND, footer_top(paper) - _AROUND
    y = bottom
    for name, pieces in batches:
        rows, h = _rows(pieces, paper.w - 2 * (MARGIN + _AROUND)), pieces[0].front.size[1]
        while rows:
            if y + h > bottom:
                pages += Page(), Page(is_back=True)
                y = top
            fitting = max(1, int((bottom - y) // h))
            block, rows = rows[:fitting], rows[fitting:]
            front, back = pages[-2:]
            _lay(block, y, front, back, paper)
            front.contents.append(name)
            back.contents.append(name)
            y += len(block) * h + _BETWEEN_BATCHES
    return pages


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


def _lay(block: Sequence[Row], top: float, front: Page, back: Page, paper: Paper) -> None:
    """The block is centred, so that the same marks serve both sides of a full one."""
    widths, h = [piece.front.size[0] for piece in block[0]], block[0][0].front.size[1]
    xs = list(accumulate(widths, initial=(paper.w - sum(widths)) / 2))
    ys = [top + n * h for n in range(len(block) + 1)]
    for row, y in zip(block, ys, strict=False):
        for piece, x, w in zip(row, xs, widths, strict=False):
            front.pictures.append((piece.front, (x, y)))
            if piece.back:
                back.pictures.append((piece.back, (paper.w - x - w, y)))
    # A back has no edges, which would show if the printer shifted it a little.
    front.rules += [*_edges(block, xs, ys), *_marks(xs, ys)]
    back.rules += _marks([paper.w - x for x in reversed(xs)], ys)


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
