"""The novice and the regular."""

from game.coach.hooked.draws import any_draw, better_of_two, one_tile
from game.coach.hooked.odds import choice_odds, landing_chance
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.steps import Step

ACCEPT, SPEND_BAIT = Step("accept"), Step("bait")
KEEP, RELEASE = Step("keep"), Step("release")
SPEND_LURE, SPIN = Step("lure"), Step("spin")

_TOKEN = 1.0  # what a token scores if it is never spent


def share_if_kept(rules: HookedRules, state: HookedState) -> float | None:
    """The player's share of the win if keeping the landed fish ends the game, or else None."""
    after = rules.apply(state, KEEP).state
    winners = rules.winners(after)
    return (state.player in winners) / len(winners) if winners else None


def novice(rules: HookedRules, state: HookedState) -> Step:
    """Keeps every fish and never spends a token."""
    match state.phase:
        case Phase.START | Phase.DRAW:
            return any_draw(state)
        case Phase.CHOOSE:
            # Only in a seat that was handed over with a lure in play.
            stars = {tile: rules.fish[tile].stars for tile in state.drawn if tile in rules.fish}
            return Step("choose", max(state.drawn, key=lambda tile: stars.get(tile, -1)))
        case Phase.OFFER:
            return ACCEPT
        case Phase.LANDED:
            return KEEP
    return SPIN


def regular(rules: HookedRules, state: HookedState) -> Step:
    """Spends a token when it should bring in more stars than the point that it costs, and keeps
    every fish but one that would end the game in a loss."""
    match state.phase:
        case Phase.START if state.angler.lures:
            points = _points(rules, state)
            if better_of_two(rules, state, points) - one_tile(state.bag, points) > _TOKEN:
                return SPEND_LURE
        case Phase.CHOOSE:
            by_tile = dict(zip(rules.tiles, _points(rules, state), strict=True))
            return Step("choose", max(state.drawn, key=by_tile.__getitem__))
        case Phase.OFFER:
            odds = choice_odds(rules, state)
            if (odds[SPEND_BAIT] - odds[ACCEPT]) * rules.fish[state.fish or ""].stars > _TOKEN:
                return SPEND_BAIT
        case Phase.LANDED if share_if_kept(rules, state) == 0:
            return RELEASE
    return novice(rules, state)


def _points(rules: HookedRules, state: HookedState) -> list[float]:
    """What each kind of tile scores on average."""
    return [
        fish.stars * landing_chance(rules, fish.slot, 0)
        if (fish := rules.fish.get(tile))
        else _TOKEN
        for tile in rules.tiles
    ]
