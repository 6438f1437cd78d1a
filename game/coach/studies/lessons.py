"""How a set of Fishing Lessons plays: each goal's wins, by difficulty and level of player."""

from collections.abc import Sequence

from game.coach.simulation import Trial, play_game
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import Difficulty, LessonsOptions
from game.engine.limits import LEVELS

_SEED = 1


def wins(
    game_set: LessonsSet, goals: Sequence[str], difficulty: Difficulty, numbers: range
) -> list[int]:
    """By level, in the games of these numbers, which take the goals in turn."""
    totals = [0] * len(LEVELS)
    for number in numbers:
        options = LessonsOptions(goals[number % len(goals)], difficulty, False, False)
        rules = LessonsRules(game_set, options)
        for n, level in enumerate(LEVELS):
            totals[n] += play_game(Trial(rules, (level,), _SEED), number).state.result == "won"
    return totals
