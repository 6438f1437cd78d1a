"""People as things to click."""

from functools import partial

from game.scenes.pieces.glance import ringed
from game.scenes.pieces.people.seating import Player
from game.ui.layout import Picture


def face(player: Player, side: float) -> Picture:
    """In a ring of their colour."""
    return Picture(partial(ringed, f"portrait-{player.portrait}", player.colour, side), side)
