"""The games that can be stored."""

from game.storage.hooked.keeper import HOOKED
from game.storage.keeper import Keeper
from game.storage.lessons.keeper import LESSONS

KEEPERS: dict[str, Keeper] = {"hooked": HOOKED, "lessons": LESSONS}
