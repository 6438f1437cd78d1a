"""What an editor has to say about a part of a set, and the marks that show where."""

import re
from typing import Literal, NamedTuple

from pygame import FRect

from game.i18n import _
from game.ui.input.control_canvas import Ui
from game.ui.layout import Element, Holder, Overlay, Picture
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.shapes import badge, plate, ring
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, CREAM, GOLD, INK, RED, TEAL

Kind = Literal["to do", "fault", "warning"]

_MARK = 44


class Remark(NamedTuple):
    field: str
    """Empty for the file as a whole."""
    problem: str
    """What is left to do is a whole sentence. Anything else goes on from its subject."""
    kind: Kind = "to do"

    @property
    def places(self) -> list[int]:
        """Those in its field, counted from 0."""
        return [int(number) - 1 for number in re.findall(r"\[(\d+)]", self.field)]


def remark_words(remark: Remark | None) -> str:
    if remark is None:
        return ""
    if remark.kind == "to do":
        return _("To do: {task}", task=remark.problem)
    if remark.kind == "fault":
        return _("Fault: it {problem}.", problem=remark.problem.rstrip("?"))
    return _("Warning: it {problem}.", problem=remark.problem.rstrip("?"))


@cached
def _mark(kind: Kind) -> Sprite:
    if kind == "fault":
        return badge("!", _MARK, RED, CREAM)
    if kind == "warning":
        return badge("?", _MARK, GOLD, INK, BARK)
    sheet, middle = Sheet(_MARK, _MARK), (_MARK / 2, _MARK / 2)
    sheet.put(plate(_MARK, _MARK, TEAL, radius=_MARK / 2, rim=CREAM), middle)
    sheet.put(icon("pencil", 24, CREAM), middle)
    return sheet.sprite()


def mark(remark: Remark) -> Element:
    return Picture(lambda: _mark(remark.kind), _MARK)


def flagged(element: Element, remark: Remark | None) -> Element:
    """With the remark's mark on its corner."""
    return Overlay(element, remark and mark(remark), shift=(8, -10))


class Marked(Holder):
    """A piece that is flagged, and ringed in red if it has a fault."""

    def __init__(self, piece: Element, remark: Remark | None) -> None:
        super().__init__(flagged(piece, remark))
        self._is_faulty = remark is not None and remark.kind == "fault"

    def draw(self, ui: Ui, box: FRect) -> None:
        if self._is_faulty:
            ui.put(ring(round(box.w) + 12, round(box.h) + 12, RED, 20, 6), box.center)
        super().draw(ui, box)
