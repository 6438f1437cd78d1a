"""The games that can be stored."""

from game.storage.hooked.keeper import HOOKED
from game.storage.keeper import Keeper
from game.storage.lessons.keeper import LESSONS
from game.storage.way import Played, Way

KEEPERS: dict[str, Keeper] = {"hooked": HOOKED, "lessons": LESSONS}


def way_of(played: Played) -> Way | None:
    """None for the plain game, and for a way that changes nothing in storage."""
    ways = [kind.of(played) for kind in KEEPERS[played.game].ways]
    return next((way for way in ways if way is not None), None)
