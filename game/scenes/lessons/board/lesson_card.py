"""How a Lesson Card looks, for one to four effects."""

from typing import assert_never

from pygame import FRect

from game.engine.lessons.effects import Effect, Flip, Move, turns_cards
from game.engine.lessons.sets import Lesson
from game.engine.lessons.words import effect_words
from game.engine.words import label
from game.i18n import _, or_list
from game.scenes.lessons.board.layout import LESSON
from game.scenes.lessons.board.theme import FLIPPED_RIM, LIVE_EFFECT, LIVE_EFFECT_RIM
from game.ui.render.art import art, icon
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line
from game.ui.render.shapes import flat, plate, shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import measure, text
from game.ui.theme import CREAM, GOLD, STITCH, TEAL, WHITE

_BODY = FRect(7, 56, LESSON[0] - 14, LESSON[1] - 62)
_NAME_SIZE, _SMALLEST_ON_ONE_LINE, _SIZE_ON_TWO_LINES = 26, 22, 20
_NAME_Y, _NAME_PITCH = 25.5, 19
_LIVE_RADIUS, _BESIDE_RULE = 10, 20
_FLIP_WEIGHT = 1.25
_MOST_WITH_HEADINGS = 2
_HEADING_SIZE, _SQUEEZED_SIZE, _BESIDE_HEADING, _ICON_GAP = 27, 25, 14, 6

_MOVE_HEADING_RISE, _MOST_IN_WORDS = 16, 3
_DISTANCES = Line(29, at=(0, 15), width=_BODY.w - 10, fixed=True)

_USUAL_STRIP = (-2, 2)
_STRIP_DROP, _BESIDE_STRIP = 29, 6
_SQUARE, _SQUARE_GAP, _SQUARE_RADIUS, _SQUARE_EDGE = 29, 3, 5, 1.6
_BOAT, _LARGEST_SQUEEZED, _SQUEEZED_SQUARE_SHARE = 30, 26, 0.46
_MARKED_ABOVE, _AROUND_MARK = 18, 9


def instructions(lesson: Lesson) -> str:
    """One line for each effect."""
    first, *later = map(effect_words, lesson.effects)
    return "\n".join([first, *(_("Then: {effect}", effect=words) for words in later)])


def _colour(lesson: Lesson) -> str:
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
        case _:
            assert_never(effect)


@cached
def card(lesson: Lesson, live: int | None = None) -> Sprite:
    """`live` is the index of the effect being resolved."""
    sheet = Sheet(*LESSON)
    sheet.put(art(f"lesson-card-{_colour(lesson)}", LESSON[0]), ORIGIN, "topleft")
    _draw_name(sheet, label(lesson.name, lesson.id))
    roomy = len(lesson.effects) <= _MOST_WITH_HEADINGS
    y, total = _BODY.y, sum(map(_weight, lesson.effects))
    for n, effect in enumerate(lesson.effects):
        box = FRect(_BODY.x, y, _BODY.w, round(_BODY.h * _weight(effect) / total))
        y += box.h
        if n == live:
            lit = plate(
                box.w, box.h, LIVE_EFFECT, GOLD, radius=_LIVE_RADIUS, rim=LIVE_EFFECT_RIM, edge=2
            )
            sheet.put(lit, box.center)
        elif n and n - 1 != live:
            sheet.put(flat(box.w - _BESIDE_RULE, 2, STITCH, 1), box.midtop)
        match effect:
            case Move(distances):
                _draw_move(sheet, box, sorted(distances), roomy)
            case Flip(offsets):
                _draw_flip(sheet, box, offsets, roomy)
            case _:
                assert_never(effect)
    return shadowed(sheet.sprite())


def _draw_name(sheet: Sheet, name: str) -> None:
    """A long name takes two lines rather than tiny letters."""
    words, lines, size = name.split(), [name], _NAME_SIZE
    if len(words) > 1 and measure(name, _SMALLEST_ON_ONE_LINE) > _BODY.w:
        half = (len(words) + 1) // 2
        lines, size = [" ".join(words[:half]), " ".join(words[half:])], _SIZE_ON_TWO_LINES
    for n, line in enumerate(lines):
        y = _NAME_Y + _NAME_PITCH * (n - (len(lines) - 1) / 2)
        sheet.put(text(line, size, CREAM, width=_BODY.w, fixed=True), (_BODY.centerx, y))


def _heading(sheet: Sheet, picture: str, words: str, size: float, y: float) -> None:
    line = text(words, size, width=_BODY.w - size - _BESIDE_HEADING, fixed=True)
    left = _BODY.centerx - (line.w + size + _ICON_GAP) / 2
    sheet.put(icon(picture, size), (left, y), "left")
    sheet.put(line, (left + size + _ICON_GAP, y), "left")


def _draw_move(sheet: Sheet, box: FRect, distances: list[int], roomy: bool) -> None:
    few = len(distances) <= _MOST_IN_WORDS
    amounts = or_list(distances) if few else " ".join(map(str, distances))
    if roomy:
        _heading(sheet, "move", _("Move"), _HEADING_SIZE, box.centery - _MOVE_HEADING_RISE)
        _DISTANCES.put(sheet, box.center, amounts)
    else:
        words = amounts if len(distances) > 1 else _("Move {distance}", distance=amounts)
        _heading(sheet, "move", words, _SQUEEZED_SIZE, box.centery)


def _strip(offsets: tuple[int, ...]) -> tuple[int, int]:
    """The first and last offsets to draw. A short strip gets spare squares at its ends."""
    low, high = min(0, *offsets), max(0, *offsets)
    first, last = _USUAL_STRIP
    if high - low >= last - first:
        return low, high
    return _USUAL_STRIP if first <= low and high <= last else (low - 1, high + 1)


def _draw_flip(sheet: Sheet, box: FRect, offsets: tuple[int, ...], roomy: bool) -> None:
    """A strip of cards under a boat. Those that turn are dark and marked."""
    low, high = _strip(offsets)
    pitch = min(_SQUARE, (box.w - _BESIDE_STRIP) / (high - low + 1))
    tall = _SQUARE if roomy else min(_LARGEST_SQUEEZED, box.h * _SQUEEZED_SQUARE_SHARE)
    boat = _BOAT if roomy else min(_LARGEST_SQUEEZED, box.h / 2)
    y = box.centery + (_STRIP_DROP if roomy else boat / 2 - 1)
    if roomy:
        _heading(sheet, "flip", _("Flip"), _HEADING_SIZE, box.centery - _STRIP_DROP)
    for offset in range(low, high + 1):
        x, turns = box.centerx + (offset - (low + high) / 2) * pitch, offset in offsets
        fill, rim = (TEAL, FLIPPED_RIM) if turns else (WHITE, STITCH)
        wide = pitch - _SQUARE_GAP
        sheet.put(
            plate(wide, tall, fill, radius=_SQUARE_RADIUS, rim=rim, edge=_SQUARE_EDGE), (x, y)
        )
        if turns and pitch > _MARKED_ABOVE:
            sheet.put(icon("flip", min(pitch, tall) - _AROUND_MARK, WHITE), (x, y))
        if offset == 0:
            sheet.put(icon("boat", boat), (x, y - tall / 2 + 1), "bottom")


@cached
def back() -> Sprite:
    return shadowed(art("lesson-card-back", LESSON[0]))
