"""A table of win chances for a race against one rival who keeps every fish.

It is solved backwards from full boxes, over both boxes' counts, the bait in hand and the lead in
points. Tiles are taken to come in the set's own proportions, and a lure is just a point.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, log, log1p
from typing import NamedTuple

from game.coach.hooked.reel import Reel, reel_for
from game.engine.hooked.rules import FULL_BOX_BONUS, HookedRules
from game.engine.hooked.sets import HookedSet

MOST_BAIT = 3
"""Bait beyond this counts only as a point."""
_KINDS = 8
_PRICES = 40
_LEAST_SWEEPS = 4
_ERROR = 0.02
"""The share of its first guess's error that may be left in each part of the table."""
_WORK = 1_500_000
"""The most that the table may cost, in sweeps × pairs of counts × leads × kinds of fish."""

Chances = list[float]
"""By lead, from the furthest behind to the furthest ahead."""


class _Kind(NamedTuple):
    share: float
    slot: int
    stars: int


def _shifted(chances: Chances, points: int) -> Chances:
    """The chances after gaining some points."""
    if points >= 0:
        return chances[points:] + chances[-1:] * points
    return chances[:1] * abs(points) + chances[:points]


def _kinds(game_set: HookedSet, odds: Sequence[float]) -> list[_Kind]:
    """The set's fish by tile count, with the most alike merged until few kinds are left."""
    kinds = [_Kind(fish.count, fish.slot, fish.stars) for fish in game_set.fish]
    while len(kinds) > _KINDS:
        _, i, j = min(
            (abs(a.stars - b.stars) + 10 * abs(odds[a.slot] - odds[b.slot]), i, j)
            for j, b in enumerate(kinds)
            for i, a in enumerate(kinds[:j])
        )
        b, a = kinds.pop(j), kinds.pop(i)
        share = a.share + b.share
        stars = round((a.share * a.stars + b.share * b.stars) / share)
        kinds.append(_Kind(share, max(a, b).slot, stars))
    return kinds


def _priced_odds(reel: Reel) -> list[list[Chances]]:
    """By bait in hand, slot and price: the chance of landing, less the price of the bait spent."""
    by_price = []
    for step in range(_PRICES + 1):
        price, levels = step / _PRICES, [reel.odds(0)]
        for _ in range(MOST_BAIT):
            levels.append(reel.with_bait(1.0, 0.0, [value - price for value in levels[-1]]))
        by_price.append(levels)
    return [
        [[levels[bait][slot] for levels in by_price] for slot in range(len(reel.odds(0)))]
        for bait in range(MOST_BAIT + 1)
    ]


class Race:
    def __init__(self, rules: HookedRules) -> None:
        game_set, self._reel = rules.set, reel_for(rules)
        self._box = box = game_set.box
        self._odds = self._reel.odds(0)
        kinds = _kinds(game_set, self._odds)
        tiles = game_set.bait + game_set.lures + sum(kind.share for kind in kinds)
        self._fish = [kind._replace(share=kind.share / tiles) for kind in kinds]
        self._landing = sum(kind.share * self._odds[kind.slot] for kind in self._fish)
        # Spent bait comes round again, but lures are mostly kept, and so are drawn only once.
        self._bait = game_set.bait / tiles
        self._lure = game_set.lures / max(tiles, 2 * box / self._landing)
        self._edge = 12 + max(kind.stars for kind in kinds) * (box + 2) // 4
        # A sweep leaves only the error of the rounds in which neither side lands a fish.
        self._sweeps = max(_LEAST_SWEEPS, ceil(log(_ERROR) / (2 * log1p(-min(self._landing, 0.9)))))
        self.work = self._sweeps * box**2 * (2 * self._edge + 1) * len(kinds)

    def solve(self) -> None:
        box = self._box
        self._priced = _priced_odds(self._reel)
        leads = range(-self._edge, self._edge + 1)
        final = [0.5 if lead == 0 else float(lead > 0) for lead in leads]
        baits = range(MOST_BAIT + 1)
        # Chances by the two boxes' counts and then by bait, before each side's turn.
        self._theirs = {
            (box, n): [_shifted(final, FULL_BOX_BONUS) for _ in baits] for n in range(box)
        }
        self._mine = {
            (n, box): [_shifted(final, -FULL_BOX_BONUS) for _ in baits] for n in range(box)
        }
        for mine in reversed(range(box)):
            for theirs in reversed(range(box)):
                self._solve_counts(mine, theirs)
        del self._mine

    def chance(self, mine: int, theirs: int, bait: int, lead: int) -> float:
        """The chance of winning as the rival's turn begins."""
        place = max(0, min(2 * self._edge, lead + self._edge))
        return self._theirs[mine, theirs][min(bait, MOST_BAIT)][place]

    def fight(self, slot: int, bait: int, landed: float, lost: float, price: float) -> float:
        """The worth of a hooked fish, when each bait spent on it costs `price`."""
        prize = landed - lost
        if prize <= 0:
            return lost
        step = int(min(1.0, max(0.0, price) / prize) * _PRICES + 0.5)
        return lost + prize * self._priced[min(bait, MOST_BAIT)][slot][step]

    def _solve_counts(self, mine: int, theirs: int) -> None:
        """A turn may leave both counts as they are, so sweep until the two sides agree."""
        token = self._bait + self._lure
        idle = 1 - token - self._landing
        they_land = []
        for after in self._mine[mine, theirs + 1]:
            total = [0.0] * len(after)
            for share, slot, stars in self._fish:
                weight = share * self._odds[slot]
                total = [
                    t + weight * c for t, c in zip(total, _shifted(after, -stars), strict=True)
                ]
            they_land.append(total)
        waiting = kept = self._theirs[mine + 1, theirs]
        for _ in range(self._sweeps):
            moving = [self._my_turn(kept, waiting, bait) for bait in range(MOST_BAIT + 1)]
            waiting = [
                [
                    landed + idle * same + token * less
                    for landed, same, less in zip(total, now, _shifted(now, -1), strict=True)
                ]
                for total, now in zip(they_land, moving, strict=True)
            ]
        self._mine[mine, theirs], self._theirs[mine, theirs] = moving, waiting

    def _my_turn(self, kept: list[Chances], waiting: list[Chances], bait: int) -> Chances:
        lost = waiting[bait]
        with_bait = _shifted(waiting[min(bait + 1, MOST_BAIT)], 1)
        total = [
            same + self._bait * (baited - same) + self._lure * (lured - same)
            for same, baited, lured in zip(lost, with_bait, _shifted(lost, 1), strict=True)
        ]
        lost_price, kept_price = _bait_price(waiting, bait), _bait_price(kept, bait)
        for share, slot, stars in self._fish:
            # This is `fight` for every lead at once; a call for each would be too slow.
            odds = self._priced[bait][slot]
            ends = _shifted(kept[bait], stars), lost, _shifted(kept_price, stars), lost_price
            for lead, (landed, same, one_price, other_price) in enumerate(zip(*ends, strict=True)):
                if (prize := landed - same) > 1e-12:
                    step = int((one_price + other_price) * (_PRICES / 2) / prize + 0.5)
                    total[lead] += share * prize * odds[step if step < _PRICES else _PRICES]
        return total


def _bait_price(by_bait: list[Chances], bait: int) -> Chances:
    """How much of the chance goes with one bait and its point."""
    spent = _shifted(by_bait[max(0, bait - 1)], -1)
    return [max(0.0, held - less) for held, less in zip(by_bait[bait], spent, strict=True)]


@lru_cache(maxsize=2)
def race_for(rules: HookedRules) -> Race | None:
    """None for a set whose fish are so seldom landed that its table would take too long."""
    race = Race(rules)
    if race.work > _WORK:
        return None
    race.solve()
    return race
