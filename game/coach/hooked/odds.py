"""The exact chances of landing a fish, cheap enough to work out while drawing a frame."""

from game.coach.hooked.draws import better_of_two, one_tile
from game.coach.hooked.reel import reel_for
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.steps import Step

_ROUNDING = 1e-9


def landing_chance(rules: HookedRules, slot: int, bait: int) -> float:
    """For a fish about to be spun for, with the best use of the bait in hand."""
    return reel_for(rules).odds(bait)[slot]


def could_help(rules: HookedRules, state: HookedState) -> bool:
    """Whether a respin would raise the chance of landing the fish."""
    odds = choice_odds(rules, state)
    return odds[Step("bait")] > odds[Step("accept")] + _ROUNDING


def choice_odds(rules: HookedRules, state: HookedState) -> dict[Step, float]:
    """The chance of landing a fish this turn after each decision that may lead to one.

    Later choices in the turn are taken to aim at landing a fish, whatever its stars.
    """
    reel, bait, slot = reel_for(rules), state.angler.bait, state.slot or 0
    odds = reel.odds(bait)
    match state.phase:
        case Phase.SPIN:
            return {Step("spin"): odds[slot]}
        case Phase.OFFER:
            return {
                Step("accept"): odds[rules.destination(slot, state.spun or 0)],
                Step("bait"): reel.respin(slot, reel.odds(bait - 1)),
            }
        case Phase.CHOOSE:
            fish = [rules.fish[tile] for tile in state.drawn if tile in rules.fish]
            return {Step("choose", each.id): odds[each.slot] for each in fish}
        case Phase.START | Phase.DRAW:
            tiles = [odds[rules.fish[t].slot] if t in rules.fish else 0.0 for t in rules.tiles]
            return {
                step: better_of_two(rules, state, tiles)
                if state.luring or step.verb == "lure"
                else one_tile(state.bag, tiles)
                for step in rules.legal(state)
            }
    return {}
