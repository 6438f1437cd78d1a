"""The awards of Hooked, as the podium shows them."""

from typing import assert_never

from game.engine.awards import Award
from game.engine.hooked.awards import Feat
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.words import tile_name
from game.i18n import _, ngettext
from game.scenes.match.podium import Prize

_ICONS = {
    Feat.BIGGEST_FISH: "ruler",
    Feat.OWN_BEST: "ruler",
    Feat.GOT_AWAY: "right",
    Feat.LONGEST_FIGHT: "spin",
    Feat.MOST_GREEN: "left",
    Feat.MOST_LANDED: "hook",
}


def _words(rules: HookedRules, award: Award[Feat]) -> tuple[str, str]:
    """Its title, and the fact behind it."""
    feat, count, species = award
    name = tile_name(rules, species) if species else ""
    measured = _("The {fish},\n{length} cm long", fish=name, length=count)
    match feat:
        case Feat.BIGGEST_FISH:
            return _("Biggest fish"), measured
        case Feat.OWN_BEST:
            return _("A fine catch"), measured
        case Feat.GOT_AWAY:
            return _("The one that got away"), ngettext(
                "The {fish},\nworth {count} star",
                "The {fish},\nworth {count} stars",
                count,
                fish=name,
            )
        case Feat.LONGEST_FIGHT:
            return _("Longest fight"), ngettext(
                "{count} spin for the {fish}", "{count} spins for the {fish}", count, fish=name
            )
        case Feat.MOST_LANDED:
            return _("Busiest net"), ngettext("{count} fish landed", "{count} fish landed", count)
        case Feat.MOST_GREEN:
            return _("Green fingers"), ngettext("{count} green spin", "{count} green spins", count)
        case Feat.MOST_RELEASED:
            return _("Kindest heart"), ngettext("{count} fish let go", "{count} fish let go", count)
        case Feat.MOST_TOKENS:
            return _("Best stocked"), ngettext("{count} token saved", "{count} tokens saved", count)
        case Feat.KEPT_TRYING:
            return _("Never gave up"), ngettext("{count} spin", "{count} spins", count)
        case Feat.GOOD_SPORT:
            return _("Good sport"), _("Stayed to the end")
        case _:
            assert_never(feat)


def prize(rules: HookedRules, award: Award[Feat]) -> Prize:
    return Prize(*_words(rules, award), _ICONS.get(award.feat, "star"), award.subject)
