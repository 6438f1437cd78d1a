"""An angler's place at the Derby: face, name, score, and their row and hand in miniature."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.lessons.rules import HAND_SIZE, TURNS, LessonsRules
from game.engine.lessons.sets import Lesson
from game.engine.lessons.state import Angler
from game.engine.lessons.words import lesson_name
from game.i18n import _, and_list, comma_list, ngettext, sentences
from game.scenes.lessons.board import lesson_card
from game.scenes.lessons.board.layout import LESSON
from game.scenes.lessons.derby.small_lesson import SIZE, small_lesson
from game.scenes.pieces.people.faces import posed
from game.scenes.pieces.people.seating import Player
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.canvas import Canvas
from game.ui.render.pen import Point, Sheet
from game.ui.render.places import ORIGIN, Art, Icon, Line, shift
from game.ui.render.shapes import badge, flat, glow, panel, plate, tag
from game.ui.render.sprites import Sprite, cached, sized
from game.ui.theme import BARK, CREAM, GOLD, INK, NIGHT, TEAL, WHITE, mix

_RADIUS, _LIP, _SHADOW, _TINT, _SHADE, _GLOW_SECONDS = 20, 6, 3, 0.08, 0.2, 0.3
_PORTRAIT, _COMPUTER = Art(74, (42, 44)), Icon(22, CREAM, (70, 68))
_COMPUTER_DISC = 32
_NAME = Line(28, CREAM, (82, 44), "left", width=120, body=True, outline=2.5, rim=INK, fixed=True)
_SCORE, _SCORE_AT, _TURN_SIZE, _TURN_AT = 78, (-43, 44), 22, (-22, -4)
_CARDS_TOP, _MARGIN, _GAP, _EMPTY_OPACITY, _EMPTY_RADIUS = 86, 6, 4, 0.25, 6
_KEPT, _RUN_ON = HAND_SIZE - 1, 4
"""The lessons that are held between turns, and how many cards to a line make two full lines."""
_FOOT, _FOOT_WITH_WORD, _WORD_ROOM = 8, 24, 18
_HAND_UNDER = Line(20, INK, (0, -10), fixed=True)
_HAND = Line(22, CREAM, (8, 0), "left", width=96, outline=2.5, rim=INK, fixed=True)
_ENLARGED, _LARGE_GAP, _LARGE_MARGIN, _LARGE_TOP, _LARGE_APART = 0.86, 4, 22, 58, 26
_LARGE_HEADING, _NARROWEST_GROUP = Line(26, TEAL, (0, 36), "left"), 260


def score_place(box: FRect) -> Point:
    return shift(box.topright, _SCORE_AT)


@cached
def _enlarged(name: str, row: tuple[Lesson, ...], hand: tuple[Lesson, ...]) -> Sprite:
    pitch = LESSON[0] * _ENLARGED + _LARGE_GAP
    widths = [max(_NARROWEST_GROUP, pitch * len(cards)) for cards in (row, hand)]
    w, h = sum(widths) + _LARGE_APART + 2 * _LARGE_MARGIN, _LARGE_TOP + LESSON[1] * _ENLARGED
    sheet, x = Sheet(w, h + _LARGE_APART + _LIP, pad=_LARGE_MARGIN), float(_LARGE_MARGIN)
    sheet.put(panel(round(sheet.w), round(sheet.h)), ORIGIN, "topleft")
    headings = _("{name}'s row", name=name), _("Hand")
    for heading, cards, width in zip(headings, (row, hand), widths, strict=True):
        _LARGE_HEADING.put(sheet, (x, 0), heading, width)
        for n, lesson in enumerate(cards):
            face = sized(_ENLARGED, lesson_card.card, lesson)
            sheet.put(face, (x + pitch * n, _LARGE_TOP), "topleft")
        x += width + _LARGE_APART
    return sheet.sprite()


def _zoom(across: int, w: float, h: float) -> float:
    """The size of the cards at so many to a line."""
    lines = math.ceil((TURNS + _KEPT) / across)
    foot = _FOOT_WITH_WORD if across == _RUN_ON else _FOOT
    wide = (w - 2 * _MARGIN + _GAP) / across - _GAP
    high = (h - _CARDS_TOP - foot + _GAP) / lines - _GAP
    return min(math.floor(wide) / SIZE[0], math.floor(high) / SIZE[1])


def _draw_cards(
    ui: Canvas, corner: Point, w: float, h: float, row: tuple[Lesson, ...], hand: tuple[Lesson, ...]
) -> None:
    """As large as the seat allows. The hand has a line of its own, or ends the row's second."""
    across = max((HAND_SIZE, _RUN_ON, TURNS), key=lambda across: _zoom(across, w, h))
    zoom, held = _zoom(across, w, h), len(hand)
    wide, high = (round(side * zoom) for side in SIZE)
    left, top = corner[0] + (w - across * (wide + _GAP) + _GAP) / 2, corner[1] + _CARDS_TOP
    first_held = min(TURNS, TURNS + _KEPT - held) if across == _RUN_ON else TURNS

    def cell(n: int) -> FRect:
        x, y = left + n % across * (wide + _GAP), top + n // across * (high + _GAP)
        return FRect(x, y, wide, high)

    def put(cards: Sequence[Lesson], first: int, count: int) -> None:
        for n in range(count):
            empty = flat(wide, high, NIGHT, _EMPTY_RADIUS, _EMPTY_OPACITY)
            face = sized(zoom, small_lesson, cards[n]) if n < len(cards) else empty
            ui.put(face, cell(first + n).topleft, "topleft")

    holder = cell(first_held).union(cell(first_held + held - 1)).inflate(_GAP, _GAP)
    if across == _RUN_ON:
        holder.h += _WORD_ROOM
    put(row, 0, first_held)
    if not hand:
        return
    ui.put(flat(holder.w, holder.h, CREAM, _EMPTY_RADIUS), holder.center)
    put(hand, first_held, held)
    if across == _RUN_ON:
        _HAND_UNDER.put(ui, holder.midbottom, _("Hand"), holder.w)
    elif held < across:
        _HAND.put(ui, holder.midright, _("Hand"), corner[0] + w - holder.right - 2 * _MARGIN)


def draw_seat(
    ui: Ui,
    key: str,
    box: FRect,
    tip_room: FRect,
    rules: LessonsRules,
    seat: Player,
    angler: Angler,
    *,
    moving: bool,
    cheering: bool,
) -> None:
    ui.put(glow(box.w, box.h, _RADIUS), box.center, alpha=ui.glide(key, moving, _GLOW_SECONDS))
    top, foot = mix(seat.colour, WHITE, _TINT), mix(seat.colour, BARK, _SHADE)
    ui.put(plate(box.w, box.h, top, foot, radius=_RADIUS, lip=_LIP, shadow=_SHADOW), box.center)
    _PORTRAIT.put(ui, box.topleft, posed("portrait", seat.portrait, "cheer" if cheering else ""))
    _NAME.put(ui, box.topleft, seat.within(_NAME, _NAME.width))
    ui.put(badge(str(angler.score), _SCORE, GOLD if moving else CREAM, INK, BARK), score_place(box))
    row, hand = (tuple(rules.lessons[id] for id in ids) for ids in (angler.row, angler.hand))
    ui.still(_draw_cards, box.topleft, box.w, box.h, row, hand)
    if seat.computer:
        disc = plate(_COMPUTER_DISC, _COMPUTER_DISC, INK, radius=_COMPUTER_DISC / 2)
        ui.put(disc, shift(box.topleft, _COMPUTER.at))
        _COMPUTER.put(ui, box.topleft, "computer")
    if moving:
        ui.put(tag(_("Fishing"), _TURN_SIZE, GOLD, picture="play"), shift(box.midtop, _TURN_AT))
    control = Control(key, box, label=seat.name, role="status", radius=_RADIUS, tip_room=tip_room)
    control.value = seat_words(rules, angler, moving)
    control.picture = partial(_enlarged, seat.short, row, hand) if row or hand else None
    ui.add(control)


def seat_words(rules: LessonsRules, angler: Angler, moving: bool) -> str:
    row, hand = ([lesson_name(rules, id) for id in ids] for ids in (angler.row, angler.hand))
    return sentences(
        ngettext("{count} point.", "{count} points.", angler.score),
        _("Fishing now.") if moving else None,
        _("The boat is at card {place}.", place=angler.boat),
        _("Row: {lessons}.", lessons=comma_list(row)) if row else None,
        _("Hand: {lessons}.", lessons=and_list(hand)) if hand else None,
    )
