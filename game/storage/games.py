"""The games that can be stored."""

from game.storage.definition import Keeper
from game.storage.hooked.definition import HOOKED
from game.storage.lessons.definition import LESSONS

KEEPERS: dict[str, Keeper] = {"hooked": HOOKED, "lessons": LESSONS}
