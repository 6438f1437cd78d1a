"""Draws tiles and spins the spinner."""

from bisect import bisect_right
from itertools import accumulate

from game.engine.dealer import roll
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.steps import Step


class HookedDealer:
    """The nth tile and the nth spin come from the seed, so reloading never rerolls them."""

    def __init__(self, rules: HookedRules, seed: int) -> None:
        self._rules = rules
        self._seed = seed

    def answer(self, state: HookedState) -> Step:
        if state.phase is Phase.SPUN:
            wedges = self._rules.set.spinner
            return Step("spun", n=wedges[roll(self._seed, "spin", state.spins, len(wedges))])
        totals = list(accumulate(state.bag))
        pick = roll(self._seed, "tile", state.draws, totals[-1])
        return Step("tile", self._rules.tiles[bisect_right(totals, pick)])

    def saved(self) -> dict[str, int]:
        return {"seed": self._seed}
