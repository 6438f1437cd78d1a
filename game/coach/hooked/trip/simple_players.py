"""The novice and the regular on a Trip."""

from functools import lru_cache

from game.coach.hooked.draws import any_of
from game.coach.hooked.reel import Reel, Values, reel_for
from game.coach.hooked.simple_players import ACCEPT, SPEND_BAIT, SPEND_LURE, SPIN, draw_or_lure
from game.engine.hooked.state import HookedState, Phase
from game.engine.hooked.trip import tackle
from game.engine.hooked.trip.rules import TripRules
from game.engine.steps import Step

CUT = Step("cut")

_PASSES = 30
_TOKEN = 1.5
"""What a token is worth, in daylight."""


def novice(rules: TripRules, state: HookedState) -> Step:
    """Picks anything, never lets go and never spends a token."""
    if state.fish:
        return ACCEPT if state.phase is Phase.OFFER else SPIN
    return any_of(state, [step for step in rules.legal(state) if step != SPEND_LURE])


@lru_cache(maxsize=64)
def _spins_to_come(reel: Reel) -> Values:
    spins = [0.0] * len(reel.odds(0))
    for _pass in range(_PASSES):
        for slot in range(1, len(spins) - 1):
            spins[slot] = 1 + reel.respin(slot, spins)
    return spins


@lru_cache(maxsize=64)
def _going_rate(rules: TripRules, held: tackle.Tackle) -> float:
    """The stars for one daylight of a crew that fights every fish, bonuses aside."""
    reel = reel_for(rules, held)
    slots = [(fish, tackle.first_slot(held, fish)) for fish in rules.set.fish]
    stars = sum(fish.count * fish.stars * reel.odds(0)[slot] for fish, slot in slots)
    return stars / sum(fish.count * (1 + _spins_to_come(reel)[slot]) for fish, slot in slots)


def regular(rules: TripRules, state: HookedState) -> Step:
    """Takes any tackle. Weighs a fish's likely stars against the daylight that it should take."""
    if state.phase is Phase.TACKLE or rules.legal(state) == [SPIN]:
        return novice(rules, state)
    crew = state.crew
    reel, rate = reel_for(rules, crew.tackle), _going_rate(rules, crew.tackle)
    odds, spins, token = reel.odds(0), _spins_to_come(reel), _TOKEN * rate

    def profit(prize: int, slot: int) -> float:
        chance = 1 if tackle.has_charm(crew) else odds[slot]
        return prize * chance - rate * min(spins[slot], crew.daylight)

    def tile(id: str) -> float:
        if id not in rules.fish:
            return token
        return profit(rules.worth(state, id).total, tackle.first_slot(crew.tackle, rules.fish[id]))

    if state.fish and state.slot:
        prize = rules.worth(state, state.fish).total
        if state.spun is None:
            return SPIN if profit(prize, state.slot) >= 0 or not any(state.stacks) else CUT
        by_slot = [max(0, profit(prize, slot)) for slot in range(len(odds))]
        accepted = by_slot[tackle.netted(crew.tackle, rules.destination(state.slot, state.spun))]
        return SPEND_BAIT if reel.respin(state.slot, by_slot) - accepted > token else ACCEPT
    if state.phase is Phase.CHOOSE:
        return Step("choose", max(state.drawn, key=tile))
    return draw_or_lure(rules, state, [tile(id) for id in rules.tiles], token)
