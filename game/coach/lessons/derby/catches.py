"""What each pattern of face-up cards would score in the Derby, given the Lake Cards seen."""

from collections import Counter
from functools import cached_property
from math import comb

from game.coach.lessons.bitsets import members
from game.coach.lessons.knowledge import Goal, Knowledge, Lake
from game.engine.lessons.rules import LessonsRules


class Catches(Knowledge):
    def __init__(self, rules: LessonsRules, goal: Goal, lake: Lake) -> None:
        super().__init__(goal, lake)
        self._rules, self._goal, self._lake = rules, goal, lake

    @cached_property
    def worth(self) -> dict[int, float]:
        """By possible pattern, its points on average over the hidden cards, a miss being 0."""
        seen = {id: 1 << place for place, id in enumerate(self._lake) if id}
        points = Counter[tuple[int, int]]()
        for way in self._goal.ways:
            showing, missing = sum(seen.get(id, 0) for id in way), len(way.difference(seen))
            points[showing, missing] += self._rules.fish_on(way)
        worth = {}
        for pattern in members(self.possible):
            missing = (pattern & self.hidden).bit_count()
            total = points[pattern & ~self.hidden, missing]
            worth[pattern] = total / comb(self.hidden.bit_count(), missing)
        return worth

    @cached_property
    def most(self) -> int:
        return max(map(self._rules.fish_on, self._goal.ways))

    def likelihood(self, pattern: int) -> float:
        return next((chance for chance, those in self.odds.items() if those >> pattern & 1), 0.0)

    def best(self, patterns: int) -> float:
        """The most that one of these patterns is worth."""
        return max((self.worth[each] for each in members(patterns & self.possible)), default=0.0)
