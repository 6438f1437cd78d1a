"""Whose pages the logbook shows."""

from game.scenes.pieces.people.seating import Player, everyone, guest
from game.storage.logbook.pages import Logbook


def owners_of(logbook: Logbook) -> dict[str, Player]:
    """By id, the guest and the anglers who have results. A removed angler is left out."""
    known = everyone(logbook.roster) | {logbook.roster.guest: guest()}
    return {id: player for id, player in known.items() if id in logbook.pages}
