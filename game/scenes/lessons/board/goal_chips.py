"""The chips of the goal panel: one for each part of the goal, counted live."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.engine.lessons.goal import GoalReport, Part, Tally
from game.engine.lessons.goal_words import species_name
from game.i18n import _
from game.scenes.lessons.board.goal_parts import picture, reading
from game.scenes.lessons.board.theme import TOO_FEW_RIM, TOO_MANY
from game.scenes.lessons.board.unknowns import is_open
from game.scenes.pieces.fish import has_own_art
from game.ui.input.control_canvas import Ui
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line, shift
from game.ui.render.shapes import plate
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import CREAM, GREEN, INK, MINT, PINE, RED

_GAP, _EDGE, _MOST_IN_ONE_ROW, _ROW_GAP = 8, 2.5, 6, 4
_WIDEST, _NARROW_BELOW, _LOW_BELOW = 310, 190, 60
_MARGIN, _BESIDE_WORDS = 4, 10
_WIDEST_FISH, _FISH_SHARE, _LOW_FISH_SHARE, _AROUND_FISH = 136, 0.44, 0.3, 8
_NARROW_FISH, _NARROW_FISH_Y = (64, 38), 21
_SPECIES = Line(18, CREAM, outline=2, rim=INK, fixed=True)
_TICK, _TICK_ROOM, _CORNER_TICK_AT = 22, 24, (10, 9)


class _Lines(NamedTuple):
    amount: Line
    verdict: Line


_WIDE = _Lines(Line(32, at=(0, 28), fixed=True), Line(22, at=(0, 63), body=True))
_NARROW = _Lines(Line(24, at=(0, 51), fixed=True), Line(19, at=(0, 73), body=True))
_LOW = Line(22, fixed=True)


@cached
def _chip(part: Part, w: float, h: float, still_open: bool) -> Sprite:
    """A wide chip has its picture beside the words, a narrow one above them, and a low one has
    only its count."""
    low = h < _LOW_BELOW
    count, verdict, excess = reading(part, brief=low)
    met, verdict = part.met and not still_open, _("So far") if still_open else verdict
    narrow = w < _NARROW_BELOW and not low
    fill, ink = (GREEN, PINE) if met else (TOO_MANY, RED) if excess else (MINT, INK)
    sheet, rim = Sheet(w, h), ink if met or excess else TOO_FEW_RIM
    sheet.put(plate(w, h, fill, rim=rim, edge=_EDGE), ORIGIN, "topleft")
    left = _MARGIN if narrow else min(_WIDEST_FISH, w * (_LOW_FISH_SHARE if low else _FISH_SHARE))
    x, room = (left + w - _MARGIN) / 2, w - left - _BESIDE_WORDS
    at = (x, _NARROW_FISH_Y) if narrow else (left / 2 + _MARGIN, h / 2)
    at = at if count else (w / 2, h / 2)
    size = _NARROW_FISH if narrow else (left - _MARGIN, h - _AROUND_FISH)
    sheet.put(picture(part, *size), at)
    if low:
        _LOW.put(sheet, (x, h / 2), count, room, ink)
        sheet.put(icon("check", _TICK, ink), shift(ORIGIN, _CORNER_TICK_AT), alpha=met)
        return sheet.sprite()
    if isinstance(part, Tally) and not has_own_art(part.species):
        _SPECIES.put(sheet, at, species_name(part.species), room if narrow else left)
    lines, tick = _NARROW if narrow else _WIDE, _TICK_ROOM if met else 0
    lines.amount.put(sheet, (x, 0), count, room, ink)
    box = lines.verdict.put(sheet, (x + tick / 2, 0), verdict, room - tick, ink)
    if tick:
        sheet.put(icon("check", _TICK, ink), box.midleft, "right")
    return sheet.sprite()


def _cells(box: FRect, count: int) -> list[FRect]:
    rows = 1 if count <= _MOST_IN_ONE_ROW else 2
    across, h = -(-count // rows), (box.h + _ROW_GAP) / rows - _ROW_GAP
    w = min(_WIDEST, round(box.w / across) - _GAP)
    corners = ((n % across * (w + _GAP), n // across * (h + _ROW_GAP)) for n in range(count))
    return [FRect(shift(box.topleft, corner), (w, h)) for corner in corners]


def draw_chips(ui: Ui, box: FRect, report: GoalReport, pops: Mapping[Part, float]) -> None:
    for part, cell in zip(report.parts, _cells(box, len(report.parts)), strict=True):
        ui.put(_chip(part, *cell.size, is_open(part, report)), cell.center, zoom=pops.get(part, 1))
