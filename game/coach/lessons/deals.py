"""The deals that a game of Fishing Lessons could be, going by what has been seen."""

from itertools import permutations
from random import Random
from typing import NamedTuple

from game.coach.lessons.knowledge import Knowledge, goal_of
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.steps import Step

TRIALS = 24
"""The most deals that are played out for one chance."""


class Deal(NamedTuple):
    lake: tuple[str, ...]
    deck: tuple[str, ...]

    def answer(self, rules: LessonsRules, state: LessonsState) -> Step:
        """The chance step that is due."""
        if state.phase is Phase.DEAL:
            return Step("deal", next(id for id in self.deck if id not in state.dealt))
        place = rules.next_reveal(state)
        assert place is not None
        return Step("reveal", self.lake[place - 1])


def trial_deals(rules: LessonsRules, state: LessonsState) -> tuple[list[Deal], bool]:
    """Equally likely fresh deals, and whether they are all that matter or a fixed sample."""
    goal = goal_of(rules, state.catches)
    lakes = goal.offered(state.lake)
    if Knowledge(goal, state.lake).settled:
        lakes = lakes[:1]
    decks = list(permutations(id for id in rules.lessons if id not in state.dealt))
    count = len(lakes) * len(decks)
    picked = Random(0).sample(range(count), min(count, TRIALS))
    return [Deal(lakes[n // len(decks)], decks[n % len(decks)]) for n in picked], count <= TRIALS
