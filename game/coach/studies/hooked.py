"""How a set of Hooked plays, between two regular anglers."""

from typing import NamedTuple

from game.coach.simulation import Trial, play_game
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.state import HookedOptions

_SEED, _STEP_LIMIT, _STEPS_A_BATCH = 1, 10_000, 20_000


class Sample(NamedTuple):
    turns: int
    spins: int
    starter: float
    """The starter's share of the win."""
    finished: bool


def sample(game_set: HookedSet, first: int, games: int) -> list[Sample]:
    """Long games cut the batch short, so that no answer is long in coming."""
    rules = HookedRules(game_set, HookedOptions(2, 4))
    trial, samples, steps = Trial(rules, ("regular",), _SEED, step_limit=_STEP_LIMIT), [], 0
    for number in range(first, first + games):
        match = play_game(trial, number)
        winners, spins = rules.winners(match.state), sum(s.verb == "spun" for s in match.steps)
        share = 1 / len(winners) if 1 in winners else 0
        samples.append(Sample(rules.turns(match.states), spins, share, match.is_over))
        if (steps := steps + len(match.steps)) > _STEPS_A_BATCH:
            break
    return samples
