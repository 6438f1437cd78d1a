"""Each angler's part in a Trip, in words."""

from game.engine.awards import Award
from game.engine.hooked.trip.awards import Part
from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.trip.words import mark_name, piece_name
from game.engine.hooked.words import tile_name
from game.i18n import _, ngettext
from game.scenes.match.podium import Prize


def prize(rules: TripRules, award: Award[Part]) -> Prize:
    part, count, subject = award
    name = tile_name(rules, subject) if subject in rules.fish else ""
    match part:
        case Part.BEST_CATCH | Part.OWN_BEST:
            title = _("Best catch") if part is Part.BEST_CATCH else _("A fine catch")
            worth = ngettext(
                "The {fish},\nworth {count} star",
                "The {fish},\nworth {count} stars",
                count,
                fish=name,
            )
            return Prize(title, worth, "star", subject)
        case Part.PASSED_MARK:
            deed = _("{mark}, with the {fish}", mark=mark_name(count), fish=name)
            return Prize(_("Over the mark"), deed, "medal", subject)
        case Part.LONGEST_FIGHT:
            spins = ngettext(
                "{count} spin for the {fish}", "{count} spins for the {fish}", count, fish=name
            )
            return Prize(_("Longest fight"), spins, "spin", subject)
        case Part.MOST_LANDED:
            landed = ngettext("{count} fish landed", "{count} fish landed", count)
            return Prize(_("Busiest net"), landed, "hook")
        case Part.MOST_FOUND:
            found = ngettext("{count} token found", "{count} tokens found", count)
            return Prize(_("Best stocked"), found)
        case Part.MOST_GREEN:
            green = ngettext("{count} green spin", "{count} green spins", count)
            return Prize(_("Green fingers"), green, "left")
        case Part.CHOSE_TACKLE:
            return Prize(_("A good choice"), piece_name(subject), "tools")
    return Prize(_("Good company"), _("Stayed to the end"))
