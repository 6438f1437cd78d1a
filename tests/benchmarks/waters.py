"""How each water plays between two novices. Run `python -m tests.benchmarks.waters [GAMES]`.

The exit status is 1 if a water other than the lake misses a bar.
"""

import sys
from statistics import mean, quantiles

from game.coach.hooked.simple_players import novice
from game.engine import make_rules, new_match
from game.storage.sets.shelf import bundled_sets

MEAN_SPINS, MOST_SPINS, STARTER = 3, 12, 0.56


def measure(game_set, games):
    """Spins a fight, their 99th percentile, the starter's wins (shared ones too), and turns."""
    rules = make_rules(game_set, {"players": 2, "stacks": 4})
    fights, starts, turns = [], 0, []
    for seed in range(games):
        match = new_match(rules, seed)
        while not match.is_over:
            match.play(novice(rules, match.state))
        for step in match.steps:
            if step.verb == "tile" and step.id in rules.fish:
                fights.append(0)
            elif step.verb == "spun":
                fights[-1] += 1
        starts += 1 in rules.winners(match.state)
        turns.append(rules.turns(match.states))
    return mean(fights), quantiles(fights, n=100)[98], starts / games, mean(turns)


def main(games=20_000):
    missed = False
    for choice in bundled_sets("hooked"):
        spins, most, starter, turns = measure(choice.set, int(games))
        print(
            f"{choice.name:16} {spins:.2f} spins a fight, 99% within {most:.0f}, "
            f"the starter wins {starter:.1%}, {turns:.1f} turns"
        )
        missed |= bool(choice.key) and (
            spins > MEAN_SPINS or most > MOST_SPINS or starter > STARTER
        )
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
