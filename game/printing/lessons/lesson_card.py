"""The printed Lesson Card: each effect as a diagram, and in words where there is room.

An effect's parts are measured in ems of its words, so that one size fits them all to the card.
"""

from typing import assert_never

from pygame import FRect

from game.engine.lessons.effects import Effect, Either, Flip, Move
from game.engine.lessons.sets import Lesson
from game.engine.lessons.words import effect_words
from game.engine.words import lesson_label, player_name
from game.i18n import _, notes, or_list
from game.printing.kit import Picture, picture
from game.printing.paper import POKER_CARD
from game.printing.parts import draw_frame, plain_back, seat_colour, text_height
from game.scenes.lessons.board.flip_strip import span
from game.scenes.lessons.board.lesson_card import colour_of
from game.scenes.lessons.board.theme import LESSON_COLOURS
from game.ui.render.art import icon
from game.ui.render.pen import Pen
from game.ui.render.places import Block, Line
from game.ui.render.shapes import flat, plate
from game.ui.render.text import text
from game.ui.theme import GREY, PEBBLE, TEAL, WHITE

_BODY = FRect(56, 146, 523, 700)
_NAME = Line(62, at=(0, 90), width=_BODY.w)
_LONG_NAME = Block(36, at=(0, 90), height=94, align="centre")
_RULE, _DIVIDER = 5, 2
_WORDED_SIZES, _BARE_SIZES = range(40, 22, -1), range(40, 15, -1)
_HEADING, _HEADING_TYPE, _ICON_GAP = 1.8, 1.35, 0.3
_BOAT, _STRIP, _SQUARE, _AROUND_EFFECT = 1.35, 1.8, 1.6, 0.6
_SQUARE_GAP, _SQUARE_RADIUS, _SQUARE_EDGE, _DIGIT_SHARE, _CHOICE_ROOM = 5, 8, 3, 0.7, 1.3


def front(lesson: Lesson) -> Picture:
    return picture(POKER_CARD, _draw, lesson)


def back(owner: int | None, set_name: str) -> Picture:
    """Only a deck of the Derby has an owner."""
    if owner is None:
        return plain_back(POKER_CARD, "learn", _("Lesson"), set_name, LESSON_COLOURS["rust"])
    note = notes(_("Lesson"), set_name)
    return plain_back(POKER_CARD, "learn", player_name(owner), note, seat_colour(owner))


def _strips(effect: Effect) -> tuple[tuple[int, ...], ...]:
    match effect:
        case Move():
            return ()
        case Flip(offsets):
            return (offsets,)
        case Either(lists):
            return lists
        case _:
            assert_never(effect)


def _heading(effect: Effect) -> tuple[str, str]:
    """An icon and a few words."""
    match effect:
        case Move(distances, way):
            amounts = or_list(sorted(distances))
            words = {
                None: _("Move {distances}", distances=amounts),
                "left": _("Left {distances}", distances=amounts),
                "right": _("Right {distances}", distances=amounts),
            }
            return way or "move", words[way]
        case Flip():
            return "flip", _("Flip")
        case Either():
            return "either", _("Flip one choice")
        case _:
            assert_never(effect)


def _words(effect: Effect) -> str:
    """Each choice begins a line, with the number of its strip."""
    if not isinstance(effect, Either):
        return effect_words(effect)
    return "\n".join(
        _("{number}: {flip}", number=number, flip=effect_words(flip))
        for number, flip in enumerate(effect.flips, 1)
    )


def _height(effect: Effect, words: str, size: float) -> float:
    strips = len(_strips(effect))
    ems = _HEADING + (_BOAT + strips * _STRIP if strips else 0) + _AROUND_EFFECT
    return ems * size + (text_height(words, size, _BODY.w) if words else 0)


def _fit(effects: tuple[Effect, ...]) -> tuple[float, list[str]]:
    """The type size, and each effect's words. The wordiest flips give theirs up first."""
    words = [_words(effect) for effect in effects]
    flips = [n for n, effect in enumerate(effects) if _strips(effect)]
    flips.sort(key=lambda n: len(words[n]))
    while True:
        for size in _WORDED_SIZES if flips else _BARE_SIZES:
            if sum(_height(*each, size) for each in zip(effects, words, strict=True)) <= _BODY.h:
                return size, words
        if not flips:
            return size, words
        words[flips.pop()] = ""


def _draw(pen: Pen, box: FRect, lesson: Lesson) -> None:
    colour, name = LESSON_COLOURS[colour_of(lesson)], lesson_label(lesson.name, lesson.id)
    draw_frame(pen, box, colour)
    (_NAME if _NAME.holds(name) else _LONG_NAME).put(pen, box.midtop, name, _BODY.w, colour=colour)
    pen.put(flat(_BODY.w, _RULE, colour, 1), _BODY.midtop, "bottom")
    size, all_words = _fit(lesson.effects)
    effects = list(zip(lesson.effects, all_words, strict=True))
    spare = (_BODY.h - sum(_height(*each, size) for each in effects)) / len(effects)
    y = _BODY.y
    for n, (effect, words) in enumerate(effects):
        if n:
            pen.put(flat(_BODY.w, _DIVIDER, PEBBLE, 1), (_BODY.centerx, y))
        _draw_effect(pen, y + (spare + _AROUND_EFFECT * size) / 2, effect, words, size)
        y += _height(effect, words, size) + spare


def _draw_effect(pen: Pen, y: float, effect: Effect, words: str, size: float) -> None:
    (emblem, heading), large = _heading(effect), size * _HEADING_TYPE
    lead, middle = large + size * _ICON_GAP, y + _HEADING * size / 2
    line = text(heading, large, width=_BODY.w - lead)
    left = _BODY.centerx - (line.w + lead) / 2
    pen.put(icon(emblem, large), (left, middle), "left")
    pen.put(line, (left + lead, middle), "left")
    y += _HEADING * size
    if strips := _strips(effect):
        _draw_strips(pen, y + _BOAT * size, strips, size)
        y += (_BOAT + len(strips) * _STRIP) * size
    if words:
        Block(size, anchor="top", align="centre").put(pen, (_BODY.centerx, y), words, _BODY.w)


def _draw_strips(pen: Pen, top: float, strips: tuple[tuple[int, ...], ...], size: float) -> None:
    """Cards under a boat. Those that turn are dark, and say how far from it they are."""
    drawn = span(offset for offsets in strips for offset in offsets)
    lead, h = _CHOICE_ROOM * size if len(strips) > 1 else 0, _SQUARE * size
    pitch = min(h + _SQUARE_GAP, (_BODY.w - lead) / len(drawn))
    left = _BODY.centerx + (lead - pitch * len(drawn)) / 2
    pen.put(icon("boat", _BOAT * size), (left + (drawn.index(0) + 0.5) * pitch, top), "bottom")
    for row, offsets in enumerate(strips):
        y = top + row * _STRIP * size + h / 2
        if lead:
            pen.put(text(_("{number}:", number=row + 1), size), (left - lead, y), "left")
        for n, offset in enumerate(drawn):
            at, w = (left + (n + 0.5) * pitch, y), pitch - _SQUARE_GAP
            fill, rim = (TEAL, TEAL) if offset in offsets else (WHITE, GREY)
            pen.put(plate(w, h, fill, radius=_SQUARE_RADIUS, rim=rim, edge=_SQUARE_EDGE), at)
            if offset in offsets:
                pen.put(text(str(abs(offset)), min(w, h * _DIGIT_SHARE), WHITE), at)
