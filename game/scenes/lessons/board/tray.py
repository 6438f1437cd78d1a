"""The tray: the Lake Cards and lessons not seen yet, in the set's order and never the deal's."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.lessons.goal_words import fish_words
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import lesson_name
from game.i18n import _, ngettext, sentences
from game.scenes.lessons.board import lake_card, lesson_card
from game.scenes.lessons.board.goal_panel import goal_sentence
from game.scenes.lessons.board.layout import LAKE_CARD, LESSON
from game.scenes.lessons.board.lettering import write
from game.scenes.lessons.board.small_lesson import small_lesson
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action, Control
from game.ui.render.places import Block, Line, Spot
from game.ui.render.shapes import panel
from game.ui.render.sprites import Sprite, sized
from game.ui.theme import BROWN, TEAL
from game.ui.widgets.buttons import icon_button

_MARGIN, _GAP, _APART, _CARDS_TOP = 26, 8, 36, 56
_LAKE_ZOOM, _LESSON, _NARROWEST_GROUP = 0.62, (LESSON[0], 158), 420
_HEADING, _NONE = Line(26, TEAL, (0, 34), "left"), Line(24, BROWN, (0, 130), "left", body=True)
_CLOSE = Spot(-76, 14, 60, 60)
_BESIDE_GROUPS = 140
"""For the margin, the gap and the close button."""
_WISH = Line(25, BROWN, (0, -35), "left", body=True)
_WHOLE_WISH = Block(25, BROWN, (0, -38), "left", height=66)


def draw_tray(ui: Ui, box: FRect, rules: LessonsRules, state: LessonsState, close: Action) -> None:
    cards = [fish for id, fish in rules.fish.items() if id not in state.lake]
    lessons = [id for id in rules.lessons if id not in state.dealt]
    ui.put(panel(box.w, box.h), box.center)
    spare = box.w - _BESIDE_GROUPS - (_LESSON[0] + _GAP) * len(lessons)
    zoom = min(_LAKE_ZOOM, (spare // max(1, len(cards)) - _GAP) / LAKE_CARD[0])
    left, pitch = box.x + _MARGIN, LAKE_CARD[0] * zoom + _GAP
    wish, width = goal_sentence(rules, state.catches), max(_NARROWEST_GROUP, pitch * len(cards))
    heading = ngettext("{count} Lake Card not seen", "{count} Lake Cards not seen", len(cards))
    group = partial(_draw_group, ui, box.top)
    group(left, width, heading, None if cards else _("You have seen the whole lake."))
    for n, fish in enumerate(cards):
        cell = ui.put(
            sized(zoom, lake_card.face, fish, 0),
            (left + pitch * n, box.y + _CARDS_TOP),
            "topleft",
        )
        _declare(
            ui,
            f"unseen card {n + 1}",
            cell,
            _("Lake Card"),
            fish_words(fish),
            partial(lake_card.face, fish),
        )
        ui.ask(fish_words(fish))
    if lessons:  # They leave room for one line.
        write(ui, (left, box.bottom), _WISH, box.w - 2 * _MARGIN, wish)
    else:
        _WHOLE_WISH.put(ui, (left, box.bottom), wish, box.w - 2 * _MARGIN)
    left, pitch = left + width + _APART, _LESSON[0] + _GAP
    heading = ngettext("{count} lesson in the deck", "{count} lessons in the deck", len(lessons))
    group(left, _NARROWEST_GROUP, heading, None if lessons else _("The deck is empty."))
    for n, id in enumerate(lessons):
        face = small_lesson(rules.lessons[id], *_LESSON, named=True)
        cell = ui.put(face, (left + pitch * n, box.y + _CARDS_TOP), "topleft")
        words = sentences(*lesson_card.instructions(rules.lessons[id]).splitlines())
        _declare(
            ui,
            f"unseen {id}",
            cell,
            lesson_name(rules, id),
            words,
            partial(lesson_card.card, rules.lessons[id]),
        )
        ui.ask(lesson_name(rules, id))
    icon_button(ui, "close tray", _CLOSE.at(box.topright), _("Close"), close, picture="close")


def _draw_group(
    ui: Ui, top: float, left: float, width: float, heading: str, empty: str | None
) -> None:
    _HEADING.put(ui, (left, top), heading, width)
    ui.ask(heading)
    if empty:
        _NONE.put(ui, (left, top), empty, width)


def _declare(
    ui: Ui, key: str, box: FRect, label: str, value: str, enlarged: Callable[[], Sprite]
) -> None:
    ui.add(Control(key, box, label=label, role="piece", value=value, tip=value, picture=enlarged))
