"""The Cup, as a way to play."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.i18n import N_, _
from game.scenes.hooked.cup.play import CupPlay
from game.scenes.hooked.cup.setup import CupSetup
from game.scenes.hooked.way import PLAIN
from game.scenes.logbook.table_listing import table_listing
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.game_scenes import Listing
from game.storage.hooked.cup import Cup
from game.storage.logbook.summary import Summary


def _listing(summary: Summary, players: Sequence[Player]) -> Listing:
    series = Cup.held_by(summary).series
    note = _(
        "Cup game {number} of {games}", number=len(series.earlier) + 1, games=len(series.stages)
    )
    return table_listing(_("Hooked"), summary, players, note)


CUP = replace(
    PLAIN,
    kind=Cup,
    label=N_("The Cup"),
    picture="cup",
    setup=CupSetup,
    play=CupPlay,
    listing=_listing,
    demo=None,
    abandoning=N_("Its Cup ends with it."),
)
