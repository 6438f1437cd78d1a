"""The foot of every page: what it holds, its number, and a line to check the scale."""

from pygame import FRect

from game.i18n import _, comma_list, notes
from game.printing.kit import picture
from game.printing.page import Page, Rule, footer_top
from game.printing.paper import Paper
from game.ui.render.pen import Pen
from game.ui.render.places import Line
from game.ui.theme import SLATE

_SIDES, _ROW, _FIRST_ROW, _NUMBER_WIDTH = 100, 38, 12, 340
_TICK, _RULER_RISE, _BESIDE_RULER = 18, 8, 24
_WORDS = Line(26, SLATE, anchor="left", body=True)
_NUMBER = _WORDS._replace(anchor="right")


def add_footer(page: Page, title: str, number: int, pages: int, paper: Paper) -> None:
    top, room = footer_top(paper) + _FIRST_ROW, paper.w - 2 * _SIDES
    contents = comma_list(page.contents)
    about = notes(_("Backs: {pieces}", pieces=contents) if page.is_back else contents, title)
    count = _("Page {number} of {pages}", number=number, pages=pages)
    beside = paper.ruler + _BESIDE_RULER
    scale = picture((room - beside, _ROW), _draw_words, _(paper.ruler_words))
    page.pictures += [
        (picture((room - _NUMBER_WIDTH, _ROW), _draw_words, about), (_SIDES, top)),
        (picture((_NUMBER_WIDTH, _ROW), _draw_number, count), (_SIDES + room - _NUMBER_WIDTH, top)),
        (scale, (_SIDES + beside, top + _ROW)),
    ]
    y = top + 2 * _ROW - _RULER_RISE
    page.rules.append(Rule((_SIDES, y), (_SIDES + paper.ruler, y)))
    for n in range(paper.divisions + 1):
        x = _SIDES + paper.ruler * n / paper.divisions
        page.rules.append(Rule((x, y), (x, y - _TICK)))


def _draw_words(pen: Pen, box: FRect, words: str) -> None:
    _WORDS.put(pen, box.midleft, words, box.w)


def _draw_number(pen: Pen, box: FRect, words: str) -> None:
    _NUMBER.put(pen, box.midright, words, box.w)
