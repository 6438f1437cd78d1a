"""The limits of Fishing Lessons' sets."""

from game.engine.limits import Limit

LAKE_SIZE = 7
LESSON_COUNT = 8

FISH_A_CARD = Limit(0, 4)
MOST_SPECIES = 6
EFFECTS = Limit(1, 4)
DISTANCE = Limit(1, 6)
OFFSET = Limit(-6, 6)
GOALS = Limit(1, 12)
