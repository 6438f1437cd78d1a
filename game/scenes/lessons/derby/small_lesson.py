"""A lesson in miniature, for a seat: its colour, and a sign for each effect."""

from typing import assert_never

from msgspec.structs import replace
from pygame import FRect

from game.engine.lessons.effects import Effect, Either, Flip, Move
from game.engine.lessons.sets import Lesson
from game.scenes.lessons.board.flip_strip import span
from game.scenes.lessons.board.lesson_card import colour_of
from game.scenes.lessons.board.theme import LESSON_COLOURS
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN
from game.ui.render.shapes import flat, plate
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.theme import CARD, INK, SAND, TEAL

SIZE = (43, 60)

_RADIUS, _BODY = 6, FRect(2, 11, 39, 47)
_TALLEST_SIGN, _ARROW, _NUMBER = 22, 13, 18
_LETTERS_AN_EM = 1.9
_WIDEST_SQUARE, _SQUARE_SHARE, _BOAT_DOT = 7.6, 0.5, 4


@cached
def small_lesson(lesson: Lesson) -> Sprite:
    sheet = Sheet(*SIZE)
    sheet.put(
        plate(*SIZE, LESSON_COLOURS[colour_of(lesson)], radius=_RADIUS, edge=2), ORIGIN, "topleft"
    )
    sheet.put(flat(_BODY.w, _BODY.h, CARD, _RADIUS - 2), _BODY.center)
    pitch = _BODY.h / len(lesson.effects)
    for n, effect in enumerate(lesson.effects):
        box = _BODY.move_to(h=min(pitch, _TALLEST_SIGN), centery=_BODY.y + pitch * (n + 0.5))
        _draw_sign(sheet, box, effect)
    return sheet.sprite()


def _draw_sign(sheet: Sheet, box: FRect, effect: Effect) -> None:
    match effect:
        case Move(distances, way):
            digits = "/".join(map(str, sorted(distances)))
            size = min(_NUMBER, box.h, _LETTERS_AN_EM * (box.w - _ARROW) / len(digits))
            sign = Sheet(box.w, box.h)
            sign.put(icon(way or "move", min(_ARROW, box.h)), (0, box.h / 2), "left")
            sign.put(text(digits, size, fixed=True), ((box.w + _ARROW) / 2, box.h / 2))
            sheet.put(
                replace(sign.sprite(), words=()), box.center
            )  # It is a sign, not text to read.
        case Flip(offsets):
            drawn = span(offsets)
            pitch = min(_WIDEST_SQUARE, box.w / len(drawn))
            for n, offset in enumerate(drawn):
                x = box.centerx + (n - (len(drawn) - 1) / 2) * pitch
                square = flat(
                    pitch - 1, box.h * _SQUARE_SHARE, TEAL if offset in offsets else SAND, 1
                )
                top = sheet.put(square, (x, box.centery + 2)).midtop
                sheet.put(flat(_BOAT_DOT, _BOAT_DOT, INK), top, "bottom", alpha=offset == 0)
        case Either():
            sheet.put(icon("either", box.h), box.center)
        case _:
            assert_never(effect)
