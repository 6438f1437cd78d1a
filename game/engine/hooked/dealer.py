"""Turns up tiles, spins the spinner and offers tackle."""

from bisect import bisect_right
from itertools import accumulate

from game.engine.dealer import roll
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.steps import Step


class HookedDealer:
    """The nth tile, spin and offer come from the seed, so reloading never rerolls them."""

    def __init__(self, rules: HookedRules, seed: int) -> None:
        self._rules = rules
        self._seed = seed

    def answer(self, state: HookedState) -> Step:
        if state.phase is Phase.SPUN:
            wedges = self._rules.spinner(state)
            return Step("spun", n=wedges[roll(self._seed, "spin", state.spins, len(wedges))])
        if state.phase is Phase.DAWN:
            pieces, crew = self._rules.legal(state), state.crew
            morning = f"offer {len(crew.tackle)}"
            return pieces[roll(self._seed, morning, len(crew.offer), len(pieces))]
        totals = list(accumulate(state.bag))
        pick = roll(self._seed, "tile", state.draws, totals[-1])
        verb = "top" if state.phase is Phase.TOP else "tile"
        return Step(verb, self._rules.tiles[bisect_right(totals, pick)])

    def saved(self) -> dict[str, int]:
        return {"seed": self._seed}
