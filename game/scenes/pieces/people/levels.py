"""Who plays a seat, and who has won."""

from collections.abc import Sequence

from game.i18n import N_, and_list, ngettext
from game.scenes.pieces.people.seating import Player

LEVELS = {
    None: N_("Person"),
    "novice": N_("Novice"),
    "regular": N_("Regular"),
    "expert": N_("Expert"),
}


def verdict(seats: Sequence[Player], winners: Sequence[int]) -> str:
    names = and_list(seats[n - 1].short for n in winners)
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=names)
