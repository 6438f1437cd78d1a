"""The stars for bronze, silver and gold: measured for our waters, and estimated for other sets."""

from collections.abc import Callable, Sequence
from random import Random

from game.coach.hooked.trip.simple_players import novice, regular
from game.engine.hooked import limits
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.state import HookedOptions, HookedState, Phase, TripOptions
from game.engine.hooked.trip.rules import TripRules, daylight_for
from game.engine.steps import Step

Marks = tuple[int, ...]

BRONZE, SILVER, GOLD = 0.08, 0.5, 0.6
"""The share of a novice's, a regular's and an expert's Trips that should fall short of each."""

_MEASURED: dict[tuple[str, int], tuple[Marks, Marks]] = {
    ("lake", 3): ((24, 55, 72), (53, 106, 135)),
    ("lake", 5): ((62, 123, 173), (85, 155, 213)),
    ("pond", 3): ((51, 118, 151), (111, 204, 244)),
    ("pond", 5): ((128, 246, 330), (169, 301, 400)),
    ("stream", 3): ((45, 102, 140), (104, 193, 225)),
    ("stream", 5): ((106, 213, 302), (146, 269, 356)),
    ("reef", 3): ((50, 114, 152), (114, 224, 272)),
    ("reef", 5): ((121, 240, 352), (159, 298, 434)),
    ("ice", 3): ((44, 124, 158), (108, 200, 235)),
    ("ice", 5): ((112, 251, 343), (153, 302, 403)),
}
"""By water and days, for the smallest crew and the largest. `tests/benchmarks/trip.py` fits it."""

_GOLD_OVER_SILVER = 1.33
"""About what our waters have. The expert is too slow to be asked."""
_STEPS_A_LEVEL = 15_000


def trip_options(game_set: HookedSet, players: int, days: int, water: str = "") -> TripOptions:
    """For a new Trip. `water` is given only for one of our own sets, and makes it instant.

    Anything else takes about a second, so the window leaves it to the coach's process.
    """
    daylight = daylight_for(players, days)
    if (water, days) not in _MEASURED:
        return TripOptions(days, daylight, estimated_marks(game_set, days, daylight))
    least, most = (daylight_for(crew, days) for crew in limits.CREW)
    share = (daylight - least) / (most - least)
    ends = zip(*_MEASURED[water, days], strict=True)
    return TripOptions(days, daylight, tuple(round(a + share * (b - a)) for a, b in ends))


def estimated_marks(game_set: HookedSet, days: int, daylight: int) -> Marks:
    """Always the same for the same Trip."""
    trip = TripOptions(days, daylight, marks=(1, 2, 3))
    rules = TripRules(game_set, HookedOptions(1, limits.STACKS.high, trip=trip))
    bronze = max(limits.MARK.low, percentile(_sample(rules, novice), BRONZE))
    silver = max(bronze + 1, percentile(_sample(rules, regular), SILVER))
    return bronze, silver, max(silver + 1, round(silver * _GOLD_OVER_SILVER))


def percentile(stars: Sequence[int], share: float) -> int:
    return sorted(stars)[int(share * len(stars))]


def _sample(rules: TripRules, player: Callable[[TripRules, HookedState], Step]) -> list[int]:
    """The stars of as many Trips as fit into a fixed amount of work."""
    luck, stars, state = Random(0), list[int](), rules.start()
    steps = 0
    while steps < _STEPS_A_LEVEL or not stars:
        step = _by_chance(rules, state, luck) if rules.chance_due(state) else player(rules, state)
        state, steps = rules.apply(state, step).state, steps + 1
        if rules.is_over(state):
            stars.append(state.crew.stars)
            state = rules.start()
    return stars


def _by_chance(rules: TripRules, state: HookedState, luck: Random) -> Step:
    """The coach has no dealer, so it rolls its own dice."""
    if state.phase is Phase.SPUN:
        return Step("spun", n=luck.choices(rules.spinner(state))[0])
    if state.phase is Phase.TOP:
        return Step("top", luck.choices(rules.tiles, state.bag)[0])
    return luck.choices(rules.legal(state))[0]
