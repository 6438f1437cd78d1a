"""The games that can be printed."""

from game.printing.hooked.kit import HOOKED
from game.printing.kit import Printing
from game.printing.lessons.kit import LESSONS

PRINTINGS: dict[str, Printing] = {"hooked": HOOKED, "lessons": LESSONS}
