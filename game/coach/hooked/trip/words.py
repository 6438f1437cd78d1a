"""Puts a hint for the Trip into words, for the window and for `hint`."""

from game.coach.hooked.trip.reasons import TripAdvice, Why
from game.engine.hooked.sets import BAIT, LURE
from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.trip.words import piece_name
from game.engine.hooked.words import tile_name
from game.i18n import N_, _, ngettext, percent, sentences

_REASONS = {
    Why.BEST_FISH: N_("The {fish} is the best use of your daylight."),
    Why.SPEND_LURE: N_("A lure may uncover something better than what shows."),
    Why.UNCOVER: N_("Draw this one first, to see what lies under it."),
    Why.CLEAR_AWAY: N_("You already hold the best tile, so clear this one away."),
    Why.ONLY_SPIN: N_("Spin to reel it in."),
    Why.KEEP_REELING: N_("This fish is worth the daylight that it should take."),
    Why.NOTHING_TO_LOSE: N_("The daylight is gone, so spinning on costs nothing."),
    Why.LET_GO: N_("Let it go: the daylight is better spent on another fish."),
    Why.SPIN_LANDS: N_("This spin lands the fish, so save your bait."),
    Why.SPEND_BAIT: N_("Bait lifts your chance of landing it from {chance} to {respun}."),
    Why.BAIT_SAVES_DAYLIGHT: N_("A respin is free, and should save daylight."),
    Why.SAVE_BAIT: N_("Your bait should do more good on a later spin."),
}
_TOKENS = {
    BAIT: N_("Bait for later is the best use of this draw."),
    LURE: N_("A lure for later is the best use of this draw."),
}
_WITH_THE_FISH = (Why.BEST_FISH, Why.ONLY_SPIN, Why.KEEP_REELING, Why.LET_GO)


def reason(rules: TripRules, advice: TripAdvice) -> str:
    why, subject, chance = advice.why, advice.subject, percent(advice.chance)
    if why is Why.BEST_TACKLE:
        return ngettext(
            "{tackle} should add the most: about {count} star a day.",
            "{tackle} should add the most: about {count} stars a day.",
            advice.stars,
            tackle=piece_name(subject),
        )
    if why is Why.BEST_TOKEN:
        return _(_TOKENS[subject])
    fish, respun = tile_name(rules, subject), percent(advice.respun)
    verdict = _(_REASONS[why], fish=fish, chance=chance, respun=respun)
    if why not in _WITH_THE_FISH:
        return verdict
    facts = ngettext(
        "It scores {count} star, and can be landed {chance} of the time.",
        "It scores {count} stars, and can be landed {chance} of the time.",
        advice.stars,
        chance=chance,
    )
    return sentences(verdict, facts)
