"""What has just happened on a board, in plain words."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from pygame import FRect

from game.engine import Match
from game.engine.by_name import narrate
from game.i18n import _
from game.scenes.common.context import Context
from game.scenes.common.dialog import Dialog, pager_place
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Block, Line
from game.ui.render.shapes import flat
from game.ui.theme import BROWN, SAND
from game.ui.widgets.pager import Pager

_A_PAGE, _PAGES = 10, 60
_NOTE = Line(24, BROWN, (0, 10), body=True)
_ROWS, _STRIPE_OPACITY = Band(38.5, 67, 67), 0.4
_WORDS = Block(26, at=(20, 0), anchor="left", height=64)


def _newest_first(match: Match[Any], names: Sequence[str]) -> Iterator[str]:
    for index in reversed(range(len(match.steps))):
        lines = (narrate(match.rules, moment, names) for moment in reversed(match.moments(index)))
        yield from filter(None, lines)


class History(Dialog):
    size = (1300, 900)
    help_topic = "general/history"

    def __init__(self, ctx: Context, match: Match[Any], names: Sequence[str]) -> None:
        super().__init__(ctx, _("What happened"))
        self.lines = list(islice(_newest_first(match, names), _A_PAGE * _PAGES))
        self.pager = Pager()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        note = _("The newest is at the top.") if self.lines else _("Nothing has happened yet.")
        _NOTE.put(ui, box.midtop, note)
        shown = self.pager.cut(self.lines, _A_PAGE)
        ui.ask(note, *shown)
        for n, line in enumerate(shown):
            place = _ROWS.of(box, n)
            if n % 2 == 0:
                ui.put(flat(place.w, place.h, SAND, opacity=_STRIPE_OPACITY), place.center)
            _WORDS.put(ui, place.midleft, line, box.w - 2 * _WORDS.at[0])
        self.pager.draw(ui, pager_place(box))
