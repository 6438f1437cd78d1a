"""A lesson in miniature: its colour and a sign for each effect, with digits but no small print."""

from typing import assert_never

from pygame import FRect

from game.engine.lessons.effects import Effect, Either, Flip, Move
from game.engine.lessons.sets import Lesson
from game.scenes.lessons.board.flip_strip import span
from game.scenes.lessons.board.lesson_card import colour_of, draw_name
from game.scenes.lessons.board.lettering import SMALLEST_DIGITS, legible
from game.scenes.lessons.board.theme import LESSON_COLOURS
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line
from game.ui.render.shapes import flat, plate
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import CARD, SAND, STITCH, TEAL

_EDGE, _BAND_SHARE, _NAMED_BAND, _RADIUS_SHARE = 2, 0.11, 54, 0.11
_LOWEST_DIGITS = 15
"""The height of a sign that has room for them."""


@cached
def small_lesson(lesson: Lesson, w: float, h: float, named: bool = False) -> Sprite:
    """To be `named`, it must be as wide as the card itself."""
    sheet, radius = Sheet(w, h), min(12, w * _RADIUS_SHARE)
    band = _NAMED_BAND if named else round(h * _BAND_SHARE)
    body = FRect(_EDGE, band, w - 2 * _EDGE, h - band - _EDGE)
    frame = plate(w, h, LESSON_COLOURS[colour_of(lesson)], radius=radius, edge=_EDGE)
    sheet.put(frame, ORIGIN, "topleft")
    sheet.put(flat(body.w, body.h, CARD, radius - _EDGE), body.center)
    if named:
        draw_name(sheet, lesson)
    y, total = body.y, sum(map(_weight, lesson.effects))
    for effect in lesson.effects:
        box = body.move_to(y=y, h=body.h * _weight(effect) / total)
        if y > body.y:
            sheet.put(flat(box.w - 8, 1.5, SAND, 0), box.midtop)
        _draw_sign(sheet, box.inflate(-2, 0), effect)
        y += box.h
    return sheet.sprite()


def _weight(effect: Effect) -> float:
    """Its claim on the card's height."""
    return 1 + 0.25 * len(effect.lists) if isinstance(effect, Either) else 1


def _draw_sign(sheet: Sheet, box: FRect, effect: Effect) -> None:
    match effect:
        case Move():
            _draw_move(sheet, box, effect)
        case Flip(offsets):
            _draw_strips(sheet, box, (offsets,))
        case Either(lists):
            _draw_strips(sheet, box, lists)
        case _:
            assert_never(effect)


def _draw_move(sheet: Sheet, box: FRect, move: Move) -> None:
    """A long run of distances is given by its ends. Where nothing fits, the arrow stands alone."""
    distances = sorted(move.distances)
    wordings = ["/".join(map(str, distances))]
    if distances == list(range(distances[0], distances[-1] + 1)):
        wordings.append(f"{distances[0]}–{distances[-1]}")
    arrow = icon(move.way or "move", round(min(box.h, box.w * 0.3)))
    line = Line(max(SMALLEST_DIGITS, min(box.h * 0.9, box.w * 0.42, 40)), fixed=True)
    digits = legible(line, box.w - arrow.w - 2, *(wordings if box.h >= _LOWEST_DIGITS else ()), "")
    left = box.centerx - (arrow.w + 2 + digits.w) / 2
    sheet.put(arrow, (left, box.centery), "left")
    sheet.put(digits, (left + arrow.w + 2, box.centery), "left")


def _draw_strips(sheet: Sheet, box: FRect, lists: tuple[tuple[int, ...], ...]) -> None:
    """One beneath another, under one boat."""
    drawn = span(offset for offsets in lists for offset in offsets)
    across = min(26, box.w / len(drawn))
    boat = round(min(box.w * 0.26, box.h * 1.2 / (2 + len(lists))))
    down = min(box.w * 0.28, (box.h - boat - 3) / len(lists))
    left = box.centerx - across * (len(drawn) - 1) / 2
    top = box.centery + (boat - down * len(lists)) / 2
    sheet.put(icon("boat", boat), (left + across * drawn.index(0), top + 1), "bottom")
    for row, offsets in enumerate(lists):
        for n, offset in enumerate(drawn):
            colour = TEAL if offset in offsets else STITCH
            square = flat(across * 0.84, down * 0.84, colour, 2, 1 if offset in offsets else 0.5)
            sheet.put(square, (left + across * n, top + down * (row + 0.5)))
