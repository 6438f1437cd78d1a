"""How a Lesson Card looks, for one to four effects."""

from typing import assert_never

from pygame import FRect

from game.engine.lessons.effects import Effect, Either, Flip, Move, turns_cards
from game.engine.lessons.sets import Lesson
from game.engine.lessons.words import effect_words
from game.engine.words import lesson_label
from game.i18n import _, or_list, worded
from game.scenes.lessons.board.flip_strip import SQUARE, draw_strip, span
from game.scenes.lessons.board.layout import LESSON
from game.scenes.lessons.board.lettering import fits, legible, write
from game.scenes.lessons.board.theme import LIVE_EFFECT, LIVE_EFFECT_RIM
from game.ui.render.art import art, icon
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line
from game.ui.render.shapes import flat, plate, shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import SMALLEST, wrapped
from game.ui.theme import BROWN, CREAM, GOLD, STITCH

_BODY = FRect(7, 59, LESSON[0] - 14, LESSON[1] - 65)
_NAME, _NAME_PITCH = Line(26, CREAM, (_BODY.centerx, 27), fixed=True), 22
_LIVE_RADIUS, _BESIDE_RULE = 10, 20
_FLIP_WEIGHT, _CHOICE_WEIGHT = 1.25, 0.42
_ROOMY_HEIGHT = 59
_HEADING_SIZE, _SQUEEZED_SIZE, _ICON_GAP = 27, 25, 6

_MOVE_HEADING_RISE, _MOST_IN_WORDS = 16, 3
_DISTANCES = Line(29, at=(0, 15), fixed=True)

_STRIP_DROP, _BESIDE_STRIP = 29, 6
_BOAT, _LARGEST_SQUEEZED, _SQUEEZED_SQUARE_SHARE = 30, 26, 0.46

_CHOICE_HEADING_ROOM, _CHOICE_GAP, _CHOICE_BOAT, _CHOICE_BOAT_SHARE = 32, 3, 22, 0.2
_HEADED_ABOVE, _NUMBER_ROOM, _SMALLEST_NUMBER = 150, 20, 18
_CHOICE_NUMBER = Line(20, BROWN, fixed=True)


@worded
def instructions(lesson: Lesson) -> str:
    """One line for each effect."""
    first, *later = map(effect_words, lesson.effects)
    return "\n".join([first, *(_("Then: {effect}", effect=words) for words in later)])


def colour_of(lesson: Lesson) -> str:
    """Plum if it starts with a flip, rust if it moves and then flips, teal if it only moves."""
    if turns_cards(lesson.effects[0]):
        return "plum"
    return "rust" if lesson.flips else "teal"


def _weight(effect: Effect) -> float:
    """Its claim on the card's height."""
    match effect:
        case Move():
            return 1
        case Flip():
            return _FLIP_WEIGHT
        case Either(lists):
            return 1 + _CHOICE_WEIGHT * len(lists)
        case _:
            assert_never(effect)


@cached
def card(lesson: Lesson, live: int | None = None) -> Sprite:
    """`live` is the index of the effect being resolved."""
    sheet = Sheet(*LESSON)
    sheet.put(art(f"lesson-card-{colour_of(lesson)}", LESSON[0]), ORIGIN, "topleft")
    draw_name(sheet, lesson)
    y, total = _BODY.y, sum(map(_weight, lesson.effects))
    for n, effect in enumerate(lesson.effects):
        box = FRect(_BODY.x, y, _BODY.w, round(_BODY.h * _weight(effect) / total))
        y += box.h
        roomy = box.h >= _ROOMY_HEIGHT * _weight(effect)
        if n == live:
            lit = plate(
                box.w, box.h, LIVE_EFFECT, GOLD, radius=_LIVE_RADIUS, rim=LIVE_EFFECT_RIM, edge=2
            )
            sheet.put(lit, box.center)
        elif n and n - 1 != live:
            sheet.put(flat(box.w - _BESIDE_RULE, 2, STITCH, 1), box.midtop)
        match effect:
            case Move():
                _draw_move(sheet, box, effect, roomy)
            case Flip(offsets):
                _draw_flip(sheet, box, offsets, roomy)
            case Either(lists):
                _draw_either(sheet, box, lists)
            case _:
                assert_never(effect)
    return shadowed(sheet.sprite())


def draw_name(sheet: Sheet, lesson: Lesson) -> None:
    """A long name takes two lines rather than tiny letters."""
    name = lesson_label(lesson.name, lesson.id)
    if fits(_NAME, name, _BODY.w):
        write(sheet, ORIGIN, _NAME, _BODY.w, name)
        return
    first, *rest = wrapped(name, SMALLEST, _BODY.w, body=False, most=3)
    for drop, words in ((-_NAME_PITCH / 2, first), (_NAME_PITCH / 2, " ".join(rest))):
        write(sheet, (0, drop), _NAME._replace(size=SMALLEST), _BODY.w, words)


def _heading(sheet: Sheet, picture: str, size: float, y: float, *wordings: str) -> None:
    line = legible(Line(size, fixed=True), _BODY.w - size - _ICON_GAP, *wordings, "")
    left = _BODY.centerx - (line.w + size + _ICON_GAP) / 2
    sheet.put(icon(picture, size), (left, y), "left")
    sheet.put(line, (left + size + _ICON_GAP, y), "left")


def _draw_move(sheet: Sheet, box: FRect, move: Move, roomy: bool) -> None:
    distances = sorted(move.distances)
    few = len(distances) <= _MOST_IN_WORDS
    digits = " ".join(map(str, distances))
    amounts = or_list(distances) if few else digits
    names = {None: _("Move"), "left": _("Left"), "right": _("Right")}
    picture, name = move.way or "move", names[move.way]
    if roomy:
        _heading(sheet, picture, _HEADING_SIZE, box.centery - _MOVE_HEADING_RISE, name)
        write(sheet, box.center, _DISTANCES, _BODY.w - 10, amounts, digits)
    else:
        words = (
            amounts if len(distances) > 1 else _("{move} {distance}", move=name, distance=amounts)
        )
        _heading(sheet, picture, _SQUEEZED_SIZE, box.centery, words, digits)


def _draw_flip(sheet: Sheet, box: FRect, offsets: tuple[int, ...], roomy: bool) -> None:
    tall = SQUARE if roomy else min(_LARGEST_SQUEEZED, box.h * _SQUEEZED_SQUARE_SHARE)
    boat = _BOAT if roomy else min(_LARGEST_SQUEEZED, box.h / 2)
    y = box.centery + (_STRIP_DROP if roomy else boat / 2 - 1)
    if roomy:
        _heading(sheet, "flip", _HEADING_SIZE, box.centery - _STRIP_DROP, _("Flip"))
    strip = FRect(0, 0, box.w - _BESIDE_STRIP, tall).move_to(center=(box.centerx, y))
    draw_strip(sheet, strip, span(offsets), offsets, boat)


def _draw_either(sheet: Sheet, box: FRect, lists: tuple[tuple[int, ...], ...]) -> None:
    """Numbered strips, one beneath another, under one boat."""
    heading = _CHOICE_HEADING_ROOM if box.h > _HEADED_ABOVE else 0
    boat = min(_CHOICE_BOAT, box.h * _CHOICE_BOAT_SHARE)
    pitch = min(SQUARE + _CHOICE_GAP, (box.h - heading - boat - 2 * _CHOICE_GAP) / len(lists))
    top = box.centery - (heading + boat + pitch * len(lists) - _CHOICE_GAP) / 2
    if heading:
        _heading(sheet, "either", _SQUEEZED_SIZE, top + heading / 2 - 2, _("Flip one"), _("Flip"))
    drawn = span(offset for offsets in lists for offset in offsets)
    for n, offsets in enumerate(lists):
        y, wide = top + heading + boat + pitch * n, box.w - _NUMBER_ROOM - _BESIDE_STRIP / 2
        strip = FRect(box.x + _NUMBER_ROOM, y, wide, round(pitch - _CHOICE_GAP))
        draw_strip(sheet, strip, drawn, offsets, 0 if n else boat)
        if pitch >= _SMALLEST_NUMBER:
            _CHOICE_NUMBER.put(sheet, (box.x + _NUMBER_ROOM / 2 + 1, strip.centery), str(n + 1))
    if pitch < _SMALLEST_NUMBER:
        sheet.put(
            icon("either", _NUMBER_ROOM - 2), (box.x + _NUMBER_ROOM / 2, box.centery + boat / 2)
        )


@cached
def back() -> Sprite:
    return shadowed(art("lesson-card-back", LESSON[0]))
