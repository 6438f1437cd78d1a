"""The sheet that is read: the rules and credits, and how to make the game."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.i18n import _
from game.printing.kit import Kit, Passage, Picture, picture
from game.printing.page import Page, footer_top
from game.printing.paper import Paper
from game.printing.parts import text_height
from game.ui.render.pen import Pen
from game.ui.render.places import Art, Block, Line
from game.ui.theme import DEEP, SLATE, TEAL

_SIDES, _TOP, _ABOVE_FOOTER, _GUTTER = 130, 110, 20, 70
_HEAD_HEIGHT, _LOGO = 220, Art(170, (0, 90), "left")
_TITLE = Line(96, DEEP, (200, 60), "left")
_SUBTITLE = Line(38, SLATE, (202, 146), "left", body=True)
_HEADING_HEIGHT, _HEADING = 100, Line(56, TEAL, (0, -40), "left")
_SIZES, _BELOW_PARAGRAPH = range(44, 29, -2), 18
"""The largest type is taken in which the rules fit one page."""


def leaflet(kit: Kit, game: str, edition: str, paper: Paper) -> list[Page]:
    """An even number of pages, so that the pieces begin on the front of a sheet."""
    width = paper.w - 2 * _SIDES
    head = picture((width, _HEAD_HEIGHT), _draw_head, game, edition)
    rules = [*kit.rules, Passage(_("Credits"), [*kit.credits, _fonts()])]
    for size in _SIZES:
        if len(pages := _flow(_("Rules"), head, rules, size, paper)) == 1:
            break
    making = [
        Passage(_("Making the game"), [*_printing(paper), *kit.assembly]),
        Passage(_("What you should have"), kit.contents),
    ]
    if len(pages) > 1:
        pages = _flow(_("Rules"), head, [*rules, *making], size, paper)
    else:
        pages += _flow(_("Making the game"), head, making, size, paper)
    return [*pages, Page([_("Left blank")])] if len(pages) % 2 else pages


def _fonts() -> str:
    return _(
        "Tackle Box is an unofficial adaptation, free under the MIT licence. Its fonts are Lilita "
        "One by Juan Montoreano and Nunito by The Nunito Project Authors, under the SIL Open Font "
        "License 1.1."
    )


def _printing(paper: Paper) -> list[str]:
    return [
        _(
            "Print every page on {paper} at actual size (100%), on both sides, flipping on the "
            "long edge. Hold a ruler to the line at the foot of a page to check the size.",
            paper=_(paper.name),
        ),
        _(
            "Use card that hides what is on its other side. If your printer takes only one side, "
            "glue each page of backs behind the page before it, with their cut marks together."
        ),
        _("Cut from the front, along the thin grey lines between the cut marks."),
    ]


def _flow(
    name: str, head: Picture, passages: Sequence[Passage], size: float, paper: Paper
) -> list[Page]:
    """In two columns. The last passage begins the second, if none has reached it."""
    width, bottom = (head.size[0] - _GUTTER) / 2, footer_top(paper) - _ABOVE_FOOTER
    pages = [Page([name], pictures=[(head, (_SIDES, _TOP))])]
    top: float = _TOP + _HEAD_HEIGHT
    column, y = 0, top
    last = next(_unbroken(passages[-1:], size, width))
    for together in _unbroken(passages, size, width):
        overflows = y + sum(each.size[1] for each in together) > bottom
        if overflows or (together == last and not column):
            column = 1 - column
            if not column:
                pages.append(Page([name]))
                top = _TOP
            y = top
        for each in together:
            pages[-1].pictures.append((each, (_SIDES + column * (width + _GUTTER), y)))
            y += each.size[1]
    return pages


def _unbroken(passages: Sequence[Passage], size: float, width: float) -> Iterator[list[Picture]]:
    """Each paragraph, and with the first of a passage its heading."""
    for heading, paragraphs in passages:
        before = [picture((width, _HEADING_HEIGHT), _draw_heading, heading)]
        for words in paragraphs:
            height = text_height(words, size, width) + _BELOW_PARAGRAPH
            yield [*before, picture((width, height), _draw_paragraph, words, size, width)]
            before = []


def _draw_head(pen: Pen, box: FRect, game: str, edition: str) -> None:
    _LOGO.put(pen, box.topleft, "app-icon")
    _TITLE.put(pen, box.topleft, game, box.w - _TITLE.at[0])
    _SUBTITLE.put(pen, box.topleft, edition, box.w - _SUBTITLE.at[0])


def _draw_heading(pen: Pen, box: FRect, heading: str) -> None:
    _HEADING.put(pen, box.bottomleft, heading, box.w)


def _draw_paragraph(pen: Pen, box: FRect, words: str, size: float, width: float) -> None:
    Block(size, anchor="topleft").put(pen, box.topleft, words, width)
