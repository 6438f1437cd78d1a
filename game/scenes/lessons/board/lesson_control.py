"""The control of a Lesson Card, wherever it lies."""

from functools import partial

from pygame import FRect

from game.engine.lessons.sets import Lesson
from game.engine.words import lesson_label
from game.i18n import sentences
from game.scenes.lessons.board import lesson_card
from game.ui.input.controls import Control
from game.ui.render.sprites import sized

_ENLARGED = 1.25


def lesson_control(
    tip_room: FRect, key: str, box: FRect, lesson: Lesson, whereabouts: str
) -> Control:
    name, instructions = lesson_label(lesson.name, lesson.id), lesson_card.instructions(lesson)
    return Control(
        key,
        box,
        tip=f"{name}\n{instructions}",
        label=name,
        role="piece",
        value=sentences(whereabouts, *instructions.splitlines()),
        picture=partial(sized, _ENLARGED, lesson_card.card, lesson),
        tip_room=tip_room,
        tabs=False,
    )
