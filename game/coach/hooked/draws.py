"""What a draw or a lure is worth, given a worth for each kind of tile."""

from collections.abc import Iterable, Sequence
from random import Random

from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.steps import Step

Worths = Sequence[float]
"""In the order of `HookedRules.tiles`."""


def any_draw(state: HookedState) -> Step:
    """Every stack gives the same odds, so take from the tallest."""
    return Step("draw", n=state.stacks.index(max(state.stacks)) + 1)


def tile_of(state: HookedState, step: Step) -> str:
    """The tile that a step is seen to take, if there is one."""
    if step.verb == "draw" and state.tops:
        return state.tops[step.n - 1] or ""
    return step.id if step.verb == "choose" else ""


def any_of(state: HookedState, steps: Sequence[Step]) -> Step:
    """One at random, but always the same one for the same table."""
    table = f"{state.draws} {state.spins} {state.tops} {state.crew.offer}"
    return steps[int(Random(table).random() * len(steps))]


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
    return best_of_pair(zip(worths, state.bag, strict=True))


def best_of_pair(tiles: Iterable[tuple[float, int]]) -> float:
    """The mean worth of the better of two tiles, from the worth and the count of each kind."""
    kinds, total, worse = sorted(tiles), 0.0, 0
    for worth, count in kinds:
        total += worth * count * (2 * worse + count - 1)
        worse += count
    return total / (worse * (worse - 1)) if worse > 1 else max(w for w, count in kinds if count)


def draw_worths(rules: HookedRules, state: HookedState, worths: Worths) -> dict[Step, float]:
    """The mean worth of the tile that the turn ends up with, after each legal draw or lure."""
    steps = rules.legal(state)
    if not state.tops:
        return {
            step: better_of_two(rules, state, worths)
            if state.luring or step.verb == "lure"
            else one_tile(state.bag, worths)
            for step in steps
        }
    shown = _on_show(rules, state, worths)
    if state.drawn:
        held = worths[rules.tiles.index(state.drawn[0])]
        return {step: max(held, worth) for step, worth in shown.items()}
    best = max(shown.values())
    # A lure's first draw uncovers a tile. A reshuffle for its second is left out of account.
    lured = one_tile(state.bag, worths, best) if any(state.bag) else best
    if state.luring:
        return {step: lured if state.stacks[step.n - 1] > 1 else best for step in steps}
    return {step: shown.get(step, lured) for step in steps}


def best_draw(rules: HookedRules, state: HookedState, worths: Worths) -> Step:
    """Where a lure's draws end alike, a crew clears a poor tile away and a rival a good one."""
    if not state.tops:
        return any_draw(state)
    ends, shown = draw_worths(rules, state, worths), _on_show(rules, state, worths)
    sign = -1 if rules.options.trip else 1
    return max(shown, key=lambda step: (round(ends[step], 12), sign * shown[step]))


def _on_show(rules: HookedRules, state: HookedState, worths: Worths) -> dict[Step, float]:
    tops = enumerate(state.tops, 1)
    return {Step("draw", n=n): worths[rules.tiles.index(top)] for n, top in tops if top}
