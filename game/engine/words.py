"""Names, as every game shows them."""

import re
import unicodedata
from collections.abc import Sequence

from game.i18n import _, named, worded

JOINERS = "\u200c\u200d"
_LOOSE_JOINER = re.compile(f"(?<![\u0600-\u0dff])[{JOINERS}]")
"""Only the Arabic and Indian scripts spell with them."""


def label(name: str, id: str = "") -> str:
    """A name from a player's file, fit to show on one line; its id stands in for an empty one."""
    printable = "".join(c if c.isprintable() or c in JOINERS else " " for c in name)
    printable = printable if printable.isascii() else _LOOSE_JOINER.sub(" ", printable)
    return " ".join(printable.split()) or id.replace("-", " ").strip().capitalize() or id


def folded(name: str) -> str:
    """Without capitals or accents, as for sorting."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c))


@worded
def fish_label(name: str, id: str = "") -> str:
    return named("fish", label(name, id))


@worded
def lesson_label(name: str, id: str = "") -> str:
    return named("lesson", label(name, id))


def stored_set_name(name: str) -> str:
    """As commands print it."""
    return label(name) or _("Unnamed set")


def set_name(name: str) -> str:
    """As the window and printed pages show it. Each game's house set is its Home Lake."""
    stored = stored_set_name(name)
    return named("set", "Home Lake" if stored == "House set" else stored)


def copy_name(name: str) -> str:
    """It is worded once, and is the player's own from then on."""
    return _("{set} (copy)", set=set_name(name))


def player_name(number: int) -> str:
    return _("Player {number}", number=number)


def player_names(names: Sequence[str], players: int) -> list[str]:
    """One for each player, however many are given."""
    given = dict(enumerate(names, 1))
    return [given.get(number) or player_name(number) for number in range(1, players + 1)]
