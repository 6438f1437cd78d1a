"""The exact chances of landing a fish, cheap enough to work out while drawing a frame."""

from msgspec.structs import replace

from game.coach.hooked.draws import draw_worths
from game.coach.hooked.reel import Values, reel_for
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.hooked.trip.tackle import first_slot, has_charm, netted
from game.engine.steps import Step

_ROUNDING = 1e-9


def landing_chance(rules: HookedRules, slot: int, bait: int) -> float:
    """For a fish about to be spun for, with the best use of the bait in hand."""
    return reel_for(rules).odds(bait)[slot]


def could_help(rules: HookedRules, state: HookedState) -> bool:
    """Whether a respin would raise the chance of landing the fish, a Trip's charm aside."""
    odds = choice_odds(rules, replace(state, crew=replace(state.crew, charm_used=True)))
    return odds[Step("bait")] > odds[Step("accept")] + _ROUNDING


def fish_odds(rules: HookedRules, state: HookedState) -> dict[str, float]:
    """By id, the chance of landing each fish if it were hooked now."""
    odds = _by_slot(rules, state, state.angler.bait)
    return {fish.id: odds[first_slot(state.crew.tackle, fish)] for fish in rules.set.fish}


def choice_odds(rules: HookedRules, state: HookedState) -> dict[Step, float]:
    """The chance of landing a fish this turn after each decision that may lead to one.

    Later choices in the turn are taken to aim at landing a fish, whatever its stars.
    """
    held, bait, slot = state.crew.tackle, state.angler.bait, state.slot or 0
    match state.phase:
        case Phase.SPIN:
            return {Step("spin"): _by_slot(rules, state, bait)[slot]}
        case Phase.OFFER:
            end = netted(held, rules.destination(slot, state.spun or 0))
            return {
                Step("accept"): _by_slot(rules, state, bait)[end],
                Step("bait"): reel_for(rules, held).respin(slot, _by_slot(rules, state, bait - 1)),
            }
        case Phase.CHOOSE:
            odds = fish_odds(rules, state)
            return {Step("choose", tile): odds[tile] for tile in state.drawn if tile in odds}
        case Phase.START | Phase.DRAW:
            odds = fish_odds(rules, state)
            return draw_worths(rules, state, [odds.get(tile, 0.0) for tile in rules.tiles])
    return {}


def _by_slot(rules: HookedRules, state: HookedState, bait: int) -> Values:
    if has_charm(state.crew):
        return [1.0] * (rules.set.track + 2)
    return reel_for(rules, state.crew.tackle).odds(bait)
