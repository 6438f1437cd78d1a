"""Names, as every game shows them."""

import re
from collections.abc import Sequence

from game.i18n import _, named, worded

COPY = " (copy)"
"""How the stored name of a copied set ends, in every language."""
JOINERS = "\u200c\u200d"
_LOOSE_JOINER = re.compile(f"(?<![\u0600-\u0dff])[{JOINERS}]")
"""Only the Arabic and Indian scripts spell with them."""


def label(name: str, id: str = "") -> str:
    """A name from a player's file, fit to show on one line; its id stands in for an empty one."""
    printable = "".join(c if c.isprintable() or c in JOINERS else " " for c in name)
    printable = printable if printable.isascii() else _LOOSE_JOINER.sub(" ", printable)
    return " ".join(printable.split()) or id.replace("-", " ").strip().capitalize() or id


@worded
def fish_label(name: str, id: str = "") -> str:
    return named("fish", label(name, id))


@worded
def lesson_label(name: str, id: str = "") -> str:
    return named("lesson", label(name, id))


def set_name(name: str) -> str:
    shown = label(name)
    if shown.endswith(COPY):
        return _("{set} (copy)", set=named("set", shown.removesuffix(COPY)))
    return named("set", shown) or _("Unnamed set")


def player_name(number: int) -> str:
    return _("Player {number}", number=number)


def player_names(names: Sequence[str], players: int) -> list[str]:
    """One for each player, however many are given."""
    given = dict(enumerate(names, 1))
    return [given.get(number) or player_name(number) for number in range(1, players + 1)]
