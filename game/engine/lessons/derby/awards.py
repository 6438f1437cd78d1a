"""Something true to praise each player of a Derby for, read from its record."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from game.engine.awards import Award, share_out
from game.engine.lessons import state as events
from game.engine.lessons.state import LessonsState
from game.engine.match import Match


class Feat(Enum):
    BIGGEST_CATCH = auto()  # points, for a family member
    MOST_CATCHES = auto()
    MOST_SEEN = auto()  # Lake Cards turned up for the first time
    MOST_ROWED = auto()  # cards
    MOST_FLIPPED = auto()  # cards
    OWN_BEST = auto()  # points, for a family member
    KEPT_TRYING = auto()  # cards flipped
    GOOD_SPORT = auto()


_OWN = (Feat.OWN_BEST, Feat.KEPT_TRYING, Feat.GOOD_SPORT)


def _deeds(match: Match[LessonsState]) -> Iterator[tuple[int, Award[Feat]]]:
    counts = Counter[tuple[int, Feat]]()
    for index, step in enumerate(match.steps):
        player = match.states[index].player
        counts[player, Feat.MOST_SEEN] += step.verb == "reveal"
        for event, _state in match.moments(index):
            match event:
                case events.Caught(family, points):
                    counts[player, Feat.MOST_CATCHES] += 1
                    yield player, Award(Feat.BIGGEST_CATCH, points, family)
                    yield player, Award(Feat.OWN_BEST, points, family)
                case events.Rowed(start, end):
                    counts[player, Feat.MOST_ROWED] += abs(end - start)
                case events.Flipped(positions):
                    counts[player, Feat.MOST_FLIPPED] += len(positions)
                    counts[player, Feat.KEPT_TRYING] += len(positions)
    yield from ((player, Award(feat, count)) for (player, feat), count in counts.items())


def awards(match: Match[LessonsState]) -> list[Award[Feat]]:
    return share_out(_deeds(match), list(Feat), _OWN, match.rules.players)
