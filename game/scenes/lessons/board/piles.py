"""The deck of lessons and the discards."""

from collections.abc import Container

from msgspec.structs import replace
from pygame import FRect

from game.engine.lessons.limits import LESSON_COUNT
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import lesson_name
from game.i18n import _, and_list, ngettext
from game.scenes.lessons.board import lesson_card
from game.scenes.lessons.board.layout import PILE_ZOOM, Layout
from game.scenes.lessons.board.lesson_control import lesson_control
from game.scenes.lessons.board.small_lesson import small_lesson
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.pen import Point
from game.ui.render.places import Line, shift
from game.ui.render.shapes import badge, dashed
from game.ui.render.sprites import Sprite, sized
from game.ui.theme import CREAM, INK

_PLACE, _EMPTY_ALPHA = (100, 140), 0.55
_CARD_THICKNESS = 3
_COUNT_SIZE, _COUNT_AT = 38, (-8, 0)
_NAME = Line(25, CREAM, (0, 28), width=140, outline=2.5)


def _count(count: int) -> Sprite:
    return badge(str(count), _COUNT_SIZE, CREAM, INK, INK)


def draw_piles(
    ui: Ui, layout: Layout, rules: LessonsRules, state: LessonsState, flying: Container[str]
) -> None:
    _draw_deck(ui, layout, LESSON_COUNT - len(state.dealt))
    _draw_discards(ui, layout, rules, [id for id in state.discards if id not in flying], state.boat)


def _draw_deck(ui: Ui, layout: Layout, count: int) -> None:
    box, name = _draw_place(ui, layout.deck, count), _("Deck")
    for n in range(count):
        ui.put(sized(PILE_ZOOM, lesson_card.back), shift(layout.deck, (0, -_CARD_THICKNESS * n)))
    _draw_labels(ui, box, name, count)
    left = ngettext("{count} lesson is left.", "{count} lessons are left.", count)
    ui.add(Control("deck", box, label=name, role="status", value=left, tabs=False))


def _draw_discards(
    ui: Ui, layout: Layout, rules: LessonsRules, discards: list[str], boat: int
) -> None:
    box, name = _draw_place(ui, layout.discard, len(discards)), _("Discards")
    if discards:
        top = rules.lessons[discards[-1]]
        ui.put(small_lesson(top, *_PLACE), layout.discard)
        names = and_list(lesson_name(rules, id) for id in discards)
        words = _("Discarded: {lessons}.", lessons=names)
        control = lesson_control(layout.tip_room(boat), "discards", box, top, words)
        ui.add(replace(control, label=name, role="status", value=words, tip=words))
    _draw_labels(ui, box, name, len(discards))


def _draw_place(ui: Ui, at: Point, count: int) -> FRect:
    return ui.put(dashed(*_PLACE, CREAM), at, alpha=0 if count else _EMPTY_ALPHA)


def _draw_labels(ui: Ui, box: FRect, name: str, count: int) -> None:
    ui.put(_count(count), shift(box.topright, _COUNT_AT))
    _NAME.put(ui, box.midbottom, name)
