"""How a Lesson Card looks, for one to four effects."""

from pygame import FRect

from game.engine.lessons.sets import Effect, Lesson
from game.engine.lessons.words import effect_words
from game.engine.words import label
from game.i18n import or_list
from game.scenes.lessons.board.layout import LESSON
from game.ui.render.art import art, icon
from game.ui.render.pen import Sheet
from game.ui.render.shapes import flat, plate, shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import measure, text
from game.ui.theme import CREAM, GOLD, STITCH, TEAL, WHITE

_BODY = FRect(7, 56, LESSON[0] - 14, LESSON[1] - 62)


def explain(lesson: Lesson) -> str:
    steps = "\nThen: ".join(effect_words(effect) for effect in lesson.effects)
    return f"{label(lesson.name, lesson.id)}\n{steps}"


def _colour(lesson: Lesson) -> str:
    """Plum if it starts with a flip, rust if it moves and then flips, teal if it only moves."""
    if lesson.effects[0].flip:
        return "plum"
    return "rust" if any(effect.flip for effect in lesson.effects) else "teal"


@cached
def card(lesson: Lesson, live: int | None = None) -> Sprite:
    """`live` is the index of the effect being resolved."""
    sheet = Sheet(*LESSON)
    sheet.put(art(f"lesson-card-{_colour(lesson)}", LESSON[0]), (0, 0), "topleft")
    _draw_name(sheet, label(lesson.name, lesson.id))
    count = len(lesson.effects)
    weights = [1.25 if effect.flip else 1 for effect in lesson.effects]
    y = _BODY.y
    for n, (effect, weight) in enumerate(zip(lesson.effects, weights, strict=True)):
        box = FRect(_BODY.x, y, _BODY.w, round(_BODY.h * weight / sum(weights)))
        y += box.h
        if n == live:
            sheet.put(
                plate(box.w, box.h, "#FFE680", GOLD, radius=10, rim="#B8860B", edge=2), box.center
            )
        elif n and n - 1 != live:
            sheet.put(flat(box.w - 20, 2, STITCH, 1), box.midtop)
        (_draw_flip if effect.flip else _draw_move)(sheet, box, effect, count)
    return shadowed(sheet.sprite())


def _draw_name(sheet: Sheet, name: str) -> None:
    """A long name takes two lines rather than tiny letters."""
    room, words = LESSON[0] - 14, name.split()
    lines, size = [name], 26
    if len(words) > 1 and measure(name, 22) > room:
        half = (len(words) + 1) // 2
        lines, size = [" ".join(words[:half]), " ".join(words[half:])], 20
    for n, line in enumerate(lines):
        y = 25.5 + 19 * (n - (len(lines) - 1) / 2)
        sheet.put(text(line, size, CREAM, width=room, fixed=True), (LESSON[0] / 2, y))


def _heading(sheet: Sheet, picture: str, words: str, size: float, y: float) -> None:
    line = text(words, size, width=_BODY.w - size - 14, fixed=True)
    left = _BODY.centerx - (line.w + size + 6) / 2
    sheet.put(icon(picture, size), (left, y), "left")
    sheet.put(line, (left + size + 6, y), "left")


def _draw_move(sheet: Sheet, box: FRect, effect: Effect, count: int) -> None:
    distances = sorted(effect.move or ())
    amounts = or_list(distances) if len(distances) < 4 else " ".join(map(str, distances))
    if count > 2:
        _heading(
            sheet, "move", amounts if len(distances) > 1 else f"Move {amounts}", 25, box.centery
        )
        return
    _heading(sheet, "move", "Move", 27, box.centery - 16)
    sheet.put(text(amounts, 29, width=box.w - 10, fixed=True), (box.centerx, box.centery + 15))


def _draw_flip(sheet: Sheet, box: FRect, effect: Effect, count: int) -> None:
    """A strip of cards under a boat. Those that turn are dark and marked."""
    offsets = effect.flip or ()
    low, high = min(0, *offsets), max(0, *offsets)
    if high - low < 4:
        low, high = (-2, 2) if low >= -2 and high <= 2 else (low - 1, high + 1)
    pitch = min(29, (box.w - 6) / (high - low + 1))
    tall, boat = (29, 30) if count < 3 else (min(26, box.h * 0.46), min(26, box.h * 0.5))
    y = box.centery + (29 if count < 3 else boat / 2 - 1)
    if count < 3:
        _heading(sheet, "flip", "Flip", 27, box.centery - 29)
    for offset in range(low, high + 1):
        at = box.centerx + (offset - (low + high) / 2) * pitch, y
        turns = offset in offsets
        fill, rim = (TEAL, "#0B3B4A") if turns else (WHITE, STITCH)
        sheet.put(plate(pitch - 3, tall, fill, radius=5, rim=rim, edge=1.6), at)
        if turns and pitch > 18:
            sheet.put(icon("flip", min(pitch, tall) - 9, WHITE), at)
        if offset == 0:
            sheet.put(icon("boat", boat), (at[0], y - tall / 2 + 1), "bottom")


@cached
def back() -> Sprite:
    return shadowed(art("lesson-card-back", LESSON[0]))
