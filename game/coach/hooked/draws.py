"""What a draw or a lure is worth, given a worth for each kind of tile."""

from collections.abc import Sequence

from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.steps import Step

Worths = Sequence[float]
"""In the order of `HookedRules.tiles`."""


def any_draw(state: HookedState) -> Step:
    """Every stack gives the same odds, so take from the tallest."""
    return Step("draw", n=state.stacks.index(max(state.stacks)) + 1)


def one_tile(bag: Sequence[int], worths: Worths, at_least: float = float("-inf")) -> float:
    """The mean worth of a tile, with the choice of `at_least` instead."""
    total = sum(count * max(worth, at_least) for count, worth in zip(bag, worths, strict=True))
    return total / sum(bag)


def better_of_two(rules: HookedRules, state: HookedState, worths: Worths) -> float:
    """The mean worth of the tile chosen with a lure, before it is spent or between its draws."""
    if state.drawn:
        return one_tile(state.bag, worths, worths[rules.tiles.index(state.drawn[0])])
    tiles = sum(state.bag)
    if tiles == 1:
        # The second tile comes from a reshuffle; let the rules make it.
        steps = [any_draw(state), Step("tile", rules.tiles[state.bag.index(1)])]
        for step in [Step("lure"), *steps] if state.phase is Phase.START else steps:
            state = rules.apply(state, step).state
        return better_of_two(rules, state, worths)
    total, worse = 0.0, 0
    for worth, count in sorted(zip(worths, state.bag, strict=True)):
        total += worth * count * (2 * worse + count - 1)
        worse += count
    return total / (tiles * (tiles - 1))
