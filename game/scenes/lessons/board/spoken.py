"""The board of Fishing Lessons in words, for a player who listens."""

from collections.abc import Iterator, Sequence

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.words import lesson_name
from game.i18n import _, sentences
from game.scenes.lessons.board import lesson_card


def _lessons(rules: LessonsRules, ids: Sequence[str]) -> Iterator[str]:
    for number, id in enumerate(ids, 1):
        yield _("{number}: {lesson}.", number=number, lesson=lesson_name(rules, id))
        yield from lesson_card.instructions(rules.lessons[id]).splitlines()


def row_words(rules: LessonsRules, row: Sequence[str]) -> str:
    return sentences(_("The row:"), *_lessons(rules, row)) if row else _("The row is empty.")


def hand_words(rules: LessonsRules, hand: Sequence[str]) -> str:
    return sentences(_("The hand:"), *_lessons(rules, hand)) if hand else _("The hand is empty.")
