"""Tables of the stars that the rest of a day should bring, by the daylight left.

They are solved upward from dusk. Tiles are taken to come in the set's own proportions, and a turn
to take the better of two, since the poorer tiles on show stay there.
"""

from functools import lru_cache
from math import inf

from game.coach.hooked.draws import best_of_pair
from game.coach.hooked.reel import reel_for
from game.engine.hooked.sets import Fish
from game.engine.hooked.state import Crew
from game.engine.hooked.trip import tackle
from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.trip.tackle import Piece, Tackle

_HOW_OFTEN = {Piece.FIELD_GUIDE: 0.7, Piece.HOT_STREAK: 0.6}
"""The share of catches that earn these bonuses."""
_BAIT, _LURE = 0.45, 0.15
"""What each is worth, as a share of the mean fish."""
_SHARPNESS = 4
"""The higher this is, the less the looser of a day's two limits counts."""


class Fight:
    """The stars to come today with one fish on the hook, by daylight and then by slot."""

    def __init__(self, day: "Day", prize: float, bait_price: float = inf) -> None:
        self._day, self._prize, self._bait_price = day, prize, bait_price
        odds = day.reel.odds(0 if bait_price == inf else 1)
        at_dusk = [prize if day.charmed else prize * chance for chance in odds]
        self.spinning = [at_dusk]
        """When the fish must be spun for."""
        self.standing = [at_dusk]
        """When it may also be let go."""

    def solve(self, daylight: int) -> None:
        """Needs the row below. A free spin is red, so the far slots are solved first."""
        day, prize = self._day, self._prize
        left = day.stars[daylight]
        standing = [left] * len(self.standing[0])
        standing[0] = prize + day.after_catch.stars[daylight]
        if day.charmed:
            standing[-1] = prize + day.after_charm.stars[daylight]
        spinning, by_cost = standing.copy(), (standing, self.standing[daylight - 1])
        for slot, moves in day.moves:
            ends = [by_cost[cost][end] for cost, end in moves]
            mean = sum(ends) / len(ends)
            if (respin := mean - self._bait_price) > 0:
                mean = sum([end if end > respin else respin for end in ends]) / len(ends)
            spinning[slot], standing[slot] = mean, max(mean, left)
        self.spinning[daylight:], self.standing[daylight:] = [spinning], [standing]


class Day:
    """A day with this tackle. Once the charm or the early bird is used, it is a day without."""

    def __init__(self, rules: TripRules, held: Tackle) -> None:
        self._rules, self._held = rules, held
        self.charmed = Piece.LUCKY_CHARM in held
        self.after_catch = self._without(Piece.EARLY_BIRD)
        self.after_charm = self.after_catch._without(Piece.LUCKY_CHARM)
        self.reel = reel_for(rules, held)
        costs = [tackle.spin_cost(held, each.number) for each in tackle.wedges(rules.set, held)]
        self.moves = [
            (slot, list(zip(costs, self.reel.ends[slot - 1], strict=True)))
            for slot in range(rules.set.track, 0, -1)
        ]
        """From the far end, each slot with the cost and the end of each wedge."""

        self._prizes = {fish: self._usual_prize(fish) for fish in rules.set.fish}
        self._all_stars = sum(fish.count * prize for fish, prize in self._prizes.items())
        mean = self._all_stars / sum(fish.count for fish in rules.set.fish)
        self.bait, self.lure = _BAIT * mean, _LURE * mean
        self.stars = [0.0]
        """By daylight, the stars to come as a turn starts."""
        self._fights: dict[tuple[float, float], Fight] = {}
        self._solve()

    @property
    def whole(self) -> float:
        """The stars of a whole day, which the sun limits and so do the stacks."""
        limits = self.stars[-1], self._haul()
        if not all(limits):
            return 0
        tin = tackle.TIN_BAIT * self.bait if Piece.BAIT_TIN in self._held else 0
        return tin + float(sum(limit**-_SHARPNESS for limit in limits) ** (-1 / _SHARPNESS))

    def fight(self, prize: float, bait_price: float, daylight: int) -> Fight:
        """Solved at least as far as this daylight."""
        if (prize, bait_price) not in self._fights:
            self._fights[prize, bait_price] = Fight(self, prize, bait_price)
        fight = self._fights[prize, bait_price]
        for row in range(len(fight.standing), daylight + 1):
            fight.solve(row)
        return fight

    def _without(self, piece: Piece) -> "Day":
        if piece not in self._held:
            return self
        return day_with(self._rules, tuple(each for each in self._held if each != piece))

    def _haul(self) -> float:
        """The stars of a day that is long enough for every tile."""
        game_set, odds = self._rules.set, self.reel.odds(0)
        landed = missed = 0.0
        for fish, prize in self._prizes.items():
            chance = odds[tackle.first_slot(self._held, fish)]
            landed += fish.count * chance * prize
            missed += fish.count * (1 - chance)
        lost = self._all_stars - landed
        saved = game_set.bait * self.bait + (lost / max(1, missed) if self.charmed else 0)
        doubled = max(self._prizes.values()) / 2 if Piece.EARLY_BIRD in self._held else 0
        return landed + min(lost, saved) + doubled

    def _usual_prize(self, fish: Fish) -> float:
        """What it scores on average, after the day's first catch."""
        crew = Crew(tackle=self._held, today=("",), on_streak=True)
        bonuses = tackle.worth(self._rules.set, crew, fish).bonuses
        return fish.stars + sum(stars * _HOW_OFTEN.get(piece, 1) for piece, stars in bonuses)

    def _solve(self) -> None:
        game_set, cast = self._rules.set, tackle.cast_cost(self._held)
        factor = 2 if Piece.EARLY_BIRD in self._held else 1
        fights = {prize: Fight(self, factor * prize) for prize in self._prizes.values()}
        slots = {fish: tackle.first_slot(self._held, fish) for fish in game_set.fish}
        tokens = [(self.bait, game_set.bait), (self.lure, game_set.lures)]
        windfall = 0.0
        if not cast:
            # A tile that needs no spin is then free, so it is no choice but comes on the side.
            free = [(self._prizes[fish], fish.count) for fish in slots if not slots[fish]]
            slots = {fish: slot for fish, slot in slots.items() if slot}
            if not slots:
                self.stars += [self._all_stars] * self._rules.full_daylight(self._held)
                return
            windfall = sum(stars * count for stars, count in tokens + free)
            windfall, tokens = windfall / sum(fish.count for fish in slots), []
        for daylight in range(1, self._rules.full_daylight(self._held) + 1):
            before = self.stars[-1]
            self.stars.append(before)
            if not cast:
                # A free cast needs this row of the fights, which needs these stars: guess them.
                for fight in fights.values():
                    fight.solve(daylight)
            tiles = [(before + stars, count) for stars, count in tokens]
            for fish, slot in slots.items():
                spinning = fights[self._prizes[fish]].spinning
                tiles.append((spinning[daylight - cast][slot], fish.count))
            self.stars[daylight] = windfall + best_of_pair(tiles)
            for fight in fights.values():
                fight.solve(daylight)


_day = lru_cache(maxsize=256)(Day)


def day_with(rules: TripRules, held: Tackle) -> Day:
    """The order in which tackle was taken makes no difference."""
    return _day(rules, tuple(sorted(held)))
