"""The coach of Fishing Lessons, as the shared code sees it. The Derby has players of its own."""

from functools import partial

from game.coach.coach import Advice, Coach, Player
from game.coach.lessons import plans
from game.coach.lessons.derby import players
from game.coach.lessons.hints import hint
from game.engine.lessons.derby.rules import DerbyRules
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.steps import Step


def _play(alone: Player, in_derby: Player, rules: LessonsRules, state: LessonsState) -> Step:
    return (in_derby if isinstance(rules, DerbyRules) else alone)(rules, state)


def _advise(rules: LessonsRules, state: LessonsState) -> Advice:
    return players.hint(rules, state) if isinstance(rules, DerbyRules) else hint(rules, state)


LESSONS = Coach(
    (
        partial(_play, plans.novice, players.novice),
        partial(_play, plans.regular, players.regular),
        partial(_play, plans.expert, players.expert),
    ),
    _advise,
)
