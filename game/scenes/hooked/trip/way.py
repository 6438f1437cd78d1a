"""The Trip, as a way to play."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.hooked.trip.words import mark_name
from game.engine.words import set_name
from game.i18n import N_, _, and_list, ngettext
from game.scenes.hooked.trip.board.board import TripBoard
from game.scenes.hooked.trip.play import TripPlay
from game.scenes.hooked.trip.setup import LEVELS, TripSetup
from game.scenes.hooked.trip.tutorial import tutorial
from game.scenes.hooked.way import PLAIN
from game.scenes.match.replay import Replay
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.game_scenes import Course, Listing
from game.storage.hooked.trip import Trip, marks_of, options_of, stars_of
from game.storage.logbook.summary import Summary


def _listing(summary: Summary, players: Sequence[Player]) -> Listing:
    """The crew has one score."""
    stars = ngettext("{count} star", "{count} stars", stars_of(summary))
    notes = [
        and_list(player.short for player in players),
        *([mark_name(marks_of(summary))] if marks_of(summary) else []),
        set_name(summary.set_name),
        ngettext("{count} day", "{count} days", options_of(summary).days),
    ]
    heading = _("{game}: {scores}", game=_("The Trip"), scores=stars)
    return Listing(f"portrait-{players[0].portrait}", heading, notes)


TRIP = replace(
    PLAIN,
    kind=Trip,
    title=N_("The Trip"),
    label=N_("The Trip"),
    picture="trip",
    setup=TripSetup,
    course=Course("trip", tutorial, N_("Is this your first Trip?")),
    play=TripPlay,
    replay=lambda ctx, game: Replay(ctx, TripBoard(ctx, game)),
    listing=_listing,
    levels=LEVELS,
    demo=None,
)
