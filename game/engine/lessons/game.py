"""Fishing Lessons, as the engine sees it."""

from collections.abc import Sequence

from game.engine.game import Game
from game.engine.lessons.dealer import LessonsDealer
from game.engine.lessons.derby.narration import narrate as narrate_derby
from game.engine.lessons.derby.rules import DerbyRules
from game.engine.lessons.doubts import doubts
from game.engine.lessons.narration import narrate as narrate_solo
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet, parse_lessons_set
from game.engine.lessons.state import LessonsOptions, LessonsState
from game.engine.match import Match
from game.engine.rules import Moment
from game.i18n import N_


def _rules(game_set: LessonsSet, options: LessonsOptions) -> LessonsRules:
    return (DerbyRules if options.players > 1 else LessonsRules)(game_set, options)


def _narrate(rules: LessonsRules, moment: Moment[LessonsState], names: Sequence[str]) -> str:
    narrate = narrate_derby if isinstance(rules, DerbyRules) else narrate_solo
    return narrate(rules, moment, names)


def _reopened_dealer(match: Match[LessonsState]) -> LessonsDealer:
    assert isinstance(match.dealer, LessonsDealer)
    return match.dealer.agreeing_with(match.steps, match.state)


LESSONS = Game(
    title=N_("Fishing Lessons"),
    parse_set=parse_lessons_set,
    options=LessonsOptions,
    rules=_rules,
    dealer=LessonsDealer,
    narrate=_narrate,
    doubts=doubts,
    reopened_dealer=_reopened_dealer,
)
