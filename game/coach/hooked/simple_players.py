"""The novice and the regular."""

from game.coach.hooked.draws import Worths, any_draw, any_of, best_draw, draw_worths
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


def draw_or_lure(rules: HookedRules, state: HookedState, worths: Worths, price: float) -> Step:
    """The best draw, unless a lure is to hand and should gain more than its price."""
    draw, ends = best_draw(rules, state, worths), draw_worths(rules, state, worths)
    return SPEND_LURE if SPEND_LURE in ends and ends[SPEND_LURE] - ends[draw] > price else draw


def novice(rules: HookedRules, state: HookedState) -> Step:
    """Picks any tile, keeps every fish and never spends a token."""
    match state.phase:
        case Phase.START | Phase.DRAW if state.tops:
            return any_of(state, [step for step in rules.legal(state) if step != SPEND_LURE])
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
        case Phase.START | Phase.DRAW if state.tops or state.angler.lures:
            return draw_or_lure(rules, state, _points(rules, state), _TOKEN)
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


def plain_draw(rules: HookedRules, state: HookedState) -> Step:
    """The regular's draw when it spends no lure."""
    return best_draw(rules, state, _points(rules, state))


def _points(rules: HookedRules, state: HookedState) -> list[float]:
    """What each kind of tile scores on average."""
    return [
        fish.stars * landing_chance(rules, fish.slot, 0)
        if (fish := rules.fish.get(tile))
        else _TOKEN
        for tile in rules.tiles
    ]
