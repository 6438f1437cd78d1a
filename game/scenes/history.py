"""What has just happened on a board, in plain words."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from pygame import FRect

from game.engine import Match, describe
from game.scenes.context import Context
from game.scenes.dialog import Dialog, footer
from game.ui.frame import Ui
from game.ui.shapes import flat
from game.ui.text import paragraph, text
from game.ui.theme import BROWN, SAND
from game.ui.widgets import pager

_A_PAGE, _PAGES = 10, 60


def _newest_first(match: Match[Any], names: Sequence[str]) -> Iterator[str]:
    for index in reversed(range(len(match.steps))):
        lines = (describe(match.rules, moment, names) for moment in reversed(match.moments(index)))
        yield from filter(None, lines)


class History(Dialog):
    heading = "What happened"
    size = (1300, 900)

    def __init__(self, ctx: Context, match: Match[Any], names: Sequence[str]) -> None:
        super().__init__(ctx)
        self.lines = list(islice(_newest_first(match, names), _A_PAGE * _PAGES))
        self.page = 0

    def draw_body(self, ui: Ui, box: FRect) -> None:
        note = "The newest is at the top." if self.lines else "Nothing has happened yet."
        ui.put(text(note, 24, BROWN, body=True), (box.centerx, box.y + 10))
        for n, line in enumerate(self.lines[self.page * _A_PAGE :][:_A_PAGE]):
            middle = box.y + 72 + n * 67
            if n % 2 == 0:
                ui.put(flat(box.w, 67, SAND, opacity=0.4), (box.centerx, middle))
            ui.put(paragraph(line, 26, box.w - 40, 64), (box.x + 20, middle), "left")
        pages = -(-len(self.lines) // _A_PAGE)
        pager(ui, footer(box, 400, 64), self.page, pages, partial(setattr, self, "page"))
