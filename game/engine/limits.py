"""The limits that hold for every game. Each game has its own in its `limits.py`."""

from typing import NamedTuple


class Limit(NamedTuple):
    """Both ends are allowed."""

    low: int
    high: int

    def allows(self, value: int) -> bool:
        return self.low <= value <= self.high

    def values(self) -> range:
        return range(self.low, self.high + 1)

    def __str__(self) -> str:
        """For commands and templates, which are in English."""
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"


FORMAT = 1
"""Of every file that needs nothing newer."""
SET_FORMAT = 2
"""The newest of sets."""
RECORD_FORMAT = 3
"""The newest of records."""
MAX_STEPS = 200_000
ID_LENGTH = Limit(1, 24)
HEAD_START = Limit(0, 5)
"""What a small child may begin with, in a game that has such a thing."""
LEVELS = ("novice", "regular", "expert")
"""The computer players, from the weakest."""


SEED_BITS = 52
"""Of a new game's seed, so that any program's JSON numbers hold it exactly."""
