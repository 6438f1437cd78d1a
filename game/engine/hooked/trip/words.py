"""Puts a Trip's tackle and events into plain words."""

from collections.abc import Sequence

from game.engine.hooked import words
from game.engine.hooked.state import HookedState
from game.engine.hooked.trip import events
from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.trip.tackle import Piece
from game.engine.hooked.words import tile_name
from game.engine.rules import Moment
from game.engine.words import player_names
from game.i18n import N_, _, ngettext, sentences

_PIECES: dict[str, tuple[str, str]] = {
    Piece.GREEN_PAINT: (N_("Green Paint"), N_("The worst red wedge becomes green 2.")),
    Piece.STRONG_REEL: (N_("Strong Reel"), N_("Every green wedge is 1 bigger.")),
    Piece.GOLDEN_WEDGE: (N_("Golden Wedge"), N_("A new wedge lands any fish at once.")),
    Piece.SHORT_CAST: (N_("Short Cast"), N_("Every fish is hooked 2 slots nearer.")),
    Piece.LANDING_NET: (N_("Landing Net"), N_("A fish at slot 1 is landed.")),
    Piece.LUCKY_CHARM: (N_("Lucky Charm"), N_("Each day, the first fish to get away is landed.")),
    Piece.LANTERN: (N_("Lantern"), N_("Every day has 5 more daylight.")),
    Piece.BAIT_TIN: (N_("Bait Tin"), N_("The crew gets 3 bait every morning.")),
    Piece.QUICK_CAST: (N_("Quick Cast"), N_("Drawing a tile uses no daylight.")),
    Piece.SECOND_WIND: (N_("Second Wind"), N_("A red spin uses no daylight.")),
    Piece.SMALL_FRY: (N_("Small Fry"), N_("A near fish scores 2 more.")),
    Piece.TROPHY_SCALE: (N_("Trophy Scale"), N_("A far fish scores 3 more.")),
    Piece.FIELD_GUIDE: (N_("Field Guide"), N_("The day's first of each kind scores 2 more.")),
    Piece.HOT_STREAK: (N_("Hot Streak"), N_("A catch right after a catch scores 3 more.")),
    Piece.EARLY_BIRD: (N_("Early Bird"), N_("The day's first catch scores double.")),
}
_ACTS = {
    Piece.SHORT_CAST: N_("The short cast brings it in to slot {slot}."),
    Piece.LANDING_NET: N_("The net scoops it up!"),
    Piece.LUCKY_CHARM: N_("The lucky charm brings it back!"),
    Piece.LANTERN: N_("The lantern makes that {daylight} daylight."),
    Piece.BAIT_TIN: N_("The tin gives the crew 3 bait."),
    Piece.QUICK_CAST: N_("A quick cast uses no daylight."),
    Piece.SECOND_WIND: N_("Second wind: that spin uses no daylight."),
}
_MARKS = (N_("Bronze"), N_("Silver"), N_("Gold"))
_PASSED = (N_("The crew earns bronze!"), N_("The crew earns silver!"), N_("The crew earns gold!"))


def piece_name(piece: str) -> str:
    return _(_PIECES[piece][0])


def piece_line(piece: str) -> str:
    """What it does, in one sentence."""
    return _(_PIECES[piece][1])


def mark_name(mark: int) -> str:
    """1 is bronze."""
    return _(_MARKS[mark - 1])


def narrate(rules: TripRules, moment: Moment[HookedState], names: Sequence[str] = ()) -> str:
    event, state = moment
    name, crew = player_names(names, rules.players)[state.player - 1], state.crew
    match event:
        case events.MorningCame(day):
            return _(
                "Day {day} of {days}. {name} chooses the tackle.",
                day=day,
                days=rules.trip.days,
                name=name,
            )
        case events.TackleOffered(piece):
            idle = _("It does nothing here.") if rules.does_nothing(state, piece) else None
            offer = _("On offer: {tackle}.", tackle=piece_name(piece))
            return sentences(offer, piece_line(piece), idle)
        case events.TackleTaken(piece):
            return _("{name} takes the tackle: {tackle}.", name=name, tackle=piece_name(piece))
        case events.DayBegan():
            return _("The day begins with {daylight} daylight.", daylight=crew.daylight)
        case events.DaylightUsed():
            return _("Daylight left: {daylight}.", daylight=crew.daylight)
        case events.TackleActed(piece):
            return _(_ACTS[piece], slot=state.slot, daylight=crew.daylight)
        case events.BonusEarned(piece, stars):
            return _("{tackle}: {stars} more.", tackle=piece_name(piece), stars=stars)
        case events.FishScored(worth=worth):
            return ngettext(
                "It scores {count} star, and the crew has {total}.",
                "It scores {count} stars, and the crew has {total}.",
                worth.total,
                total=crew.stars,
            )
        case events.FishCut(fish):
            return _("{name} lets the {fish} go.", name=name, fish=tile_name(rules, fish))
        case events.MarkPassed(mark):
            return _(_PASSED[mark - 1])
        case events.DuskFell(day):
            return _("The sun sets on day {day}.", day=day)
        case events.TripEnded():
            return ngettext(
                "The crew comes home with {count} star.",
                "The crew comes home with {count} stars.",
                crew.stars,
            )
    return words.narrate(rules, moment, names)
