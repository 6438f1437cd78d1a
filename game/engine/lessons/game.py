"""Fishing Lessons, as the engine sees it."""

from game.engine.game import Game
from game.engine.lessons.dealer import LessonsDealer
from game.engine.lessons.doubts import doubts
from game.engine.lessons.narration import narrate
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import parse_lessons_set
from game.engine.lessons.state import LessonsOptions, LessonsState
from game.engine.match import Match
from game.i18n import N_


def _reopened_dealer(match: Match[LessonsState]) -> LessonsDealer:
    assert isinstance(match.dealer, LessonsDealer)
    return match.dealer.agreeing_with(match.steps, match.state)


LESSONS = Game(
    title=N_("Fishing Lessons"),
    parse_set=parse_lessons_set,
    options=LessonsOptions,
    rules=LessonsRules,
    dealer=LessonsDealer,
    narrate=narrate,
    doubts=doubts,
    reopened_dealer=_reopened_dealer,
)
