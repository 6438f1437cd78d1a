"""Hooked as it is printed."""

from collections.abc import Sequence

from game.i18n import N_, _
from game.scenes.hooked import demo
from game.scenes.hooked.board.board import HookedBoard
from game.scenes.hooked.play import HookedPlay
from game.scenes.hooked.setup import HookedSetup
from game.scenes.hooked.table_setup import LEVELS
from game.scenes.hooked.tutorial import tutorial
from game.scenes.logbook.table_listing import table_listing
from game.scenes.match.replay import Replay
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Course, Listing, WayScenes
from game.storage.logbook.summary import Summary


def _listing(summary: Summary, players: Sequence[Player]) -> Listing:
    notes = [_("quick game")] if summary.quick else []
    if summary.options.get("clear_water"):
        notes.append(_("Clear water"))
    return table_listing(_("Hooked"), summary, players, *notes)


PLAIN = WayScenes[Context](
    title=N_("Hooked"),
    setup=HookedSetup,
    course=Course("hooked", tutorial),
    play=HookedPlay,
    replay=lambda ctx, game: Replay(ctx, HookedBoard(ctx, game)),
    listing=_listing,
    levels=LEVELS,
    demo=demo.begin,
)
