"""Puts a hint for Hooked into words, for the window and for `hint`."""

from game.coach.hooked.draws import tile_of
from game.coach.hooked.reasons import HookedAdvice, Why
from game.coach.hooked.trip import words as trip_words
from game.coach.hooked.trip.reasons import TripAdvice
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import BAIT, LURE
from game.engine.hooked.state import HookedState
from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.words import tile_name
from game.i18n import N_, _, ngettext, percent

_REASONS = {
    Why.ONLY_SPIN: N_("Spin to reel it in. You can land it {chance} of the time."),
    Why.ANY_STACK: N_("Any stack is as good as another."),
    Why.SAVE_LURE: N_("Save your lure: it is worth a point. Any stack is as good as another."),
    Why.SPEND_LURE: N_("Picking from two tiles is worth more now than the lure's point."),
    Why.BEST_FISH_ON_SHOW: N_(
        "The {fish} is the best on show: {stars}, landed {chance} of the time."
    ),
    Why.LURED_DRAW: N_("This draw should leave you the best tile to choose."),
    Why.TILES_ALIKE: N_("Both tiles are the same."),
    Why.BETTER_FISH: N_("The {fish} helps you most: {stars}, landed {chance} of the time."),
    Why.SPIN_LANDS: N_("This spin lands the fish, so save your bait."),
    Why.SPEND_BAIT: N_(
        "Bait takes your chance of landing it from {chance} to {respun}. That is worth it."
    ),
    Why.RESPIN_NO_BETTER: N_(
        "This spin leaves your chance at {chance}. Spinning again would be no better."
    ),
    Why.SAVE_BAIT: N_(
        "Bait would lift your chance from {chance} to {respun}, but it is worth more saved."
    ),
    Why.KEEP_WINS: N_("This fish fills your box and wins the game!"),
    Why.KEEP_LOSES: N_("This fish would fill your box and end the game while you are behind."),
    Why.TAKE_TIE: N_("This fish fills your box for a shared win. Playing on looks riskier."),
    Why.REFUSE_TIE: N_("This fish would only tie the game. Playing on looks better."),
    Why.WORTH_KEEPING: N_("It adds {stars} and brings you closer to a full box."),
    Why.SAVE_SPACE: N_("It is worth {stars}. Save the space in your box for a bigger fish."),
}
_TOKENS = {
    (Why.BEST_TOKEN_ON_SHOW, BAIT): N_("The bait is a sure point, and the best on show."),
    (Why.BEST_TOKEN_ON_SHOW, LURE): N_("The lure is a sure point, and the best on show."),
    (Why.BETTER_TOKEN, BAIT): N_(
        "The bait is a sure point, and helps you more than the other tile."
    ),
    (Why.BETTER_TOKEN, LURE): N_(
        "The lure is a sure point, and helps you more than the other tile."
    ),
}


def reason(rules: HookedRules, state: HookedState, advice: HookedAdvice | TripAdvice) -> str:
    if isinstance(advice, TripAdvice):
        assert isinstance(rules, TripRules)
        return trip_words.reason(rules, advice)
    tile = tile_of(state, advice.step) or state.fish or ""
    stars = rules.fish[tile].stars if tile in rules.fish else 0
    return _(
        _TOKENS.get((advice.why, tile)) or _REASONS[advice.why],
        fish=tile_name(rules, tile),
        stars=ngettext("{count} star", "{count} stars", stars),
        chance=percent(advice.chance),
        respun=percent(advice.respun),
    )
