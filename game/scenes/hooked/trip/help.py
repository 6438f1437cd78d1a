"""The help pages of the Trip."""

from game.engine.hooked.trip.tackle import Piece
from game.engine.hooked.trip.words import piece_line, piece_name
from game.i18n import _
from game.scenes.shell.game_scenes import Section, Topic


def section() -> Section:
    tackle = (Topic(piece_name(piece), piece_line(piece), f"tackle-{piece}") for piece in Piece)
    return Section("trip", _("The Trip"), [*_rules(), *tackle])


def _rules() -> list[Topic]:
    return [
        Topic(
            _("One crew"),
            _(
                "The Trip is our own game, for one to six. You share stars, bait and lures, and "
                "fish for bronze, silver and gold. Every fish that reaches the net is landed."
            ),
            "medal-gold",
        ),
        Topic(
            _("The sun is the clock"),
            _(
                "Every draw and every spin uses 1 daylight; a respin and a lure's second tile are "
                "free. The day ends when the daylight or the tiles have gone."
            ),
            "trip-sun",
        ),
        Topic(
            _("Let it go"),
            _(
                "After its first spin you may let a fish go, and save the daylight for a better "
                "one. R does that."
            ),
            "choice-release",
        ),
        Topic(
            _("Tackle"),
            _(
                "Each morning, take one of three pieces for the rest of the Trip. Near fish are "
                "those of the track's first half, and the others are far."
            ),
            "trip-tackle-box",
        ),
        Topic(
            _("Setting up a Trip"),
            _(
                "Choose three days or five, a water and a crew. A large crew gets more daylight. "
                "The marks follow the water, the length and the daylight."
            ),
            "trip",
            "trip-setup",
        ),
        Topic(
            _("Home again!"),
            _(
                "The fish go to the album of whoever landed them. The logbook keeps your best "
                "Trips, and keeps those with a hint apart."
            ),
            "medal-silver",
            "trip-results",
        ),
    ]
