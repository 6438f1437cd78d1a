"""A game of Hooked in a list of games."""

from collections.abc import Sequence

from game.i18n import _
from game.scenes.logbook.table_listing import table_listing
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.game_scenes import Listing
from game.storage.logbook.summary import Summary


def listing(summary: Summary, players: Sequence[Player]) -> Listing:
    notes = []
    if series := summary.series:
        number, games = len(series.earlier) + 1, len(series.stages)
        notes.append(_("Cup game {number} of {games}", number=number, games=games))
    elif summary.quick:
        notes.append(_("quick game"))
    return table_listing(_("Hooked"), summary, players, *notes)
