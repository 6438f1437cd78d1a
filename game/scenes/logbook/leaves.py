"""A tab of the logbook that has a page for each water or set."""

from game.ui.layout import Column, Element, Heading, Note, Row, Scroll, Share, page_turner
from game.ui.widgets.pager import Pager


def leaf(pager: Pager, heading: str, note: str, body: Element) -> Element:
    words = Row(Heading(heading, 40, said=True), Note(note, said=True) if note else None, gap=28)
    return Column(Row(Share(words), page_turner(pager), wrap=False), Scroll(pager.pane, body))
