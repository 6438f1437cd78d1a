"""Rates how a turn of the Derby can end: its points, less what it leaves to the next player."""

from typing import NamedTuple

from game.coach.lessons.bitsets import LANE, PATTERNS, PLACES, lane, members, turned
from game.coach.lessons.derby.catches import Catches
from game.coach.lessons.knowledge import goal_of
from game.coach.lessons.position import Position
from game.coach.lessons.reach import Line

_FREEDOM = 6.0
"""The points, in each round to come, that a row which can do everything is worth."""


class Ending(NamedTuple):
    value: float
    points: float
    left: float
    """What the next player can be expected to score."""


class Outlook:
    def __init__(self, position: Position) -> None:
        rules, state, self._position = position.rules, position.state, position
        now, following = (
            Catches(rules, goal_of(rules, state.catches + n), state.lake) for n in (0, 1)
        )
        self._now = now
        missed, caught = self._threats(now), self._threats(following)
        self._endings: list[Ending] = []
        """By pattern, where the goal is checked."""
        self._unchecked = [self._ending(0, left) for left in missed]
        for pattern in range(PATTERNS):
            chance = now.likelihood(pattern)
            left = chance * caught[pattern] + (1 - chance) * missed[pattern]
            self._endings.append(self._ending(now.worth.get(pattern, 0), left))

    def _ending(self, points: float, left: float) -> Ending:
        return Ending(points - left / (self._position.rules.players - 1), points, left)

    def _threats(self, catches: Catches) -> list[float]:
        """By pattern, the next player's best points against a goal, on average over their draw."""
        rules, state, reach = self._position.rules, self._position.state, self._position.reach
        if (state.turn, state.player) == (rules.last_turn, rules.players):
            return [0.0] * PATTERNS
        rival = state.rivals[0]
        draws = reach.prospects(reach.cards(rival, state.turn), 1)
        threats = [0.0] * PATTERNS
        for bits in draws:
            flips, open_to = lane(bits, rival.boat - 1), LANE
            for target, worth in sorted(catches.worth.items(), key=lambda item: -item[1]):
                for pattern in members(found := turned(flips, target) & open_to):
                    threats[pattern] += worth / len(draws)
                open_to ^= found
        return threats

    def rate(self, line: Line, points: float) -> Ending:
        """`points` is what the line scores when each choice waits for the cards before it."""
        endings = self._reachable(line)
        best = max(endings)
        extra = max(0.0, points - max(ending.points for ending in endings))
        return Ending(
            round(best.value + extra + self._later(line), 9), best.points + extra, best.left
        )

    def _later(self, line: Line) -> float:
        rounds = self._position.rules.last_turn - self._position.state.turn
        freedom = self._position.reach.freedom(line.cards.row) / (PATTERNS * len(PLACES))
        return float(_FREEDOM * rounds**0.5 * freedom**0.5)

    def _reachable(self, line: Line) -> list[Ending]:
        reach, endings = self._position.reach, []
        actions = reach.actions(line.cards.row, line.cards.turn)
        bits = 1 << line.boat * PATTERNS + line.pattern
        for done in range(line.done, len(actions)):
            if done and actions[done - 1].checked:
                caught = _patterns(bits & self._now.possible * reach.home)
                endings += [self._endings[pattern] for pattern in members(caught)]
                bits &= ~(self._now.sure * reach.home)
            bits = actions[done].effect.after(bits)
        at_home = bits & LANE * reach.home
        endings += [self._endings[pattern] for pattern in members(_patterns(at_home))]
        return endings + [self._unchecked[p] for p in members(_patterns(bits ^ at_home))]


def _patterns(bits: int) -> int:
    """Wherever the boat is."""
    found = 0
    for boat in PLACES:
        found |= lane(bits, boat)
    return found
