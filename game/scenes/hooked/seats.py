"""Who plays a seat, and who has won."""

from collections.abc import Sequence

from game.i18n import N_, and_list, ngettext
from game.scenes.common.people.seating import Player

LEVELS = {
    None: (N_("Person"), N_("Played with the mouse or keyboard.")),
    "novice": (N_("Novice"), N_("The computer keeps every fish and never spends a token.")),
    "regular": (N_("Regular"), N_("The computer follows sensible rules of thumb.")),
    "expert": (N_("Expert"), N_("The computer plays for the best chance of winning.")),
}
"""Each one's name, and what it does."""


def next_level(level: str | None) -> str | None:
    levels = list(LEVELS)
    return levels[(levels.index(level) + 1) % len(levels)]


def verdict(seats: Sequence[Player], winners: Sequence[int]) -> str:
    names = and_list(seats[n - 1].short for n in winners)
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=names)
