"""The limits of Hooked's options and sets."""

from game.engine.limits import Limit

PLAYERS = Limit(2, 6)
STACKS = Limit(3, 4)

TRACK = Limit(3, 12)
BOX = Limit(1, 12)
TOKENS = Limit(0, 20)
WEDGES = Limit(2, 16)
WEDGE = Limit(1, 12)
"""A wedge's number, green or red."""
FISH_KINDS = Limit(1, 40)
STARS = Limit(0, 20)
COPIES = Limit(1, 20)
LANDED_ONE_IN = 20
"""Some fish must be landed at least this often without bait, so that a game can end."""

QUICK_BOX = 5

CREW = Limit(1, PLAYERS.high)
DAYS = Limit(1, 9)
DAYLIGHT = Limit(4, 40)
MARKS = 3
MARK = Limit(1, 100_000)
TRIP_LENGTHS = (3, 5)
"""The days that a setup offers."""
USUAL_DAYLIGHT = 16
