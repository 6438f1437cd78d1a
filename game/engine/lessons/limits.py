"""The limits of Fishing Lessons' sets and tables."""

from game.engine.limits import Limit

LAKE_SIZE = 7
LESSON_COUNT = 8

FISH_A_CARD = Limit(0, 4)
MOST_SPECIES = 6
EFFECTS = Limit(1, 4)
DISTANCE = Limit(0, 6)
OFFSET = Limit(-6, 6)
CHOICES = Limit(2, 3)
"""The lists of an `either`."""
GOALS = Limit(1, 12)
EQUAL_SPECIES = Limit(2, MOST_SPECIES)
LARGEST_COUNT = 10**18
"""Any program's whole numbers hold it."""

PLAYERS = Limit(1, 4)
DERBY = Limit(2, PLAYERS.high)
