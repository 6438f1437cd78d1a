"""Fishing Lessons, as the engine sees it."""

from collections.abc import Collection, Iterable

from game.engine.definition import Game
from game.engine.errors import SetError
from game.engine.lessons.dealer import LessonsDealer
from game.engine.lessons.narration import narrate
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet, parse_lessons_set
from game.engine.lessons.state import LessonsOptions, LessonsState
from game.engine.match import Match
from game.i18n import N_


def _reopened_dealer(match: Match[LessonsState]) -> LessonsDealer:
    assert isinstance(match.dealer, LessonsDealer)
    return match.dealer.agreeing_with(match.steps, match.state)


def _doubts(game_set: LessonsSet, known: Collection[str]) -> Iterable[SetError]:
    from game.engine.lessons.doubts import doubts

    return doubts(game_set, known)


LESSONS = Game(
    title=N_("Fishing Lessons"),
    parse_set=parse_lessons_set,
    options=LessonsOptions,
    rules=LessonsRules,
    dealer=LessonsDealer,
    narrate=narrate,
    doubts=_doubts,
    reopened_dealer=_reopened_dealer,
)
