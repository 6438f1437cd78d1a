"""The landing odds, against the known figures and against search through the engine."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.coach.hooked.odds import choice_odds, landing_chance
from game.engine import Step
from game.engine.hooked.state import Angler, Phase
from game.i18n import percent
from tests.coach.helpers import (
    changed_set,
    decisions,
    fish,
    hooked_rules,
    random_game,
    random_hooked_set,
)


def test_house_odds_without_bait():
    odds = [round(100 * landing_chance(hooked_rules(), slot, 0), 2) for slot in range(1, 9)]
    assert odds == [89.89, 84.91, 78.53, 70.79, 61.52, 50.34, 39.59, 27.78]


def chances_after(rules, state):
    """Each chance step's outcome with its probability."""
    if state.phase is Phase.SPUN:
        steps = [(Step("spun", n=wedge), 1) for wedge in rules.set.spinner]
    else:
        steps = [(Step("tile", t), n) for t, n in zip(rules.tiles, state.bag, strict=True) if n]
    total = sum(weight for _, weight in steps)
    return [(rules.apply(state, step).state, weight / total) for step, weight in steps]


def landing_by_engine(rules, player, spinning):
    """The best chance of a landing this turn; `spinning(state)` rates a fish before its spin."""

    def chance(state):
        if state.player != player:
            return 0.0
        if state.phase is Phase.LANDED:
            return 1.0
        if state.phase is Phase.SPIN:
            return spinning(state)
        if rules.chance_due(state):
            return sum(weight * chance(after) for after, weight in chances_after(rules, state))
        steps = rules.legal(state)
        steps = steps[:1] if state.phase is Phase.DRAW else steps
        return max(chance(rules.apply(state, step).state) for step in steps)

    return chance


@pytest.mark.parametrize("seed", range(8))
def test_odds_with_bait_solve_the_engines_own_equations(seed):
    """Every fight ends, so the equations have one solution: whatever fits them is exact."""
    rules = hooked_rules(random_hooked_set(seed) if seed else None)
    chance = landing_by_engine(rules, 1, lambda s: landing_chance(rules, s.slot, s.angler.bait))
    for bait in (0, 1, 2, 3, 60):
        for slot in range(1, rules.set.track + 1):
            anglers = (Angler(bait=bait), Angler())
            hooked = rules.set.fish[0].id
            state = replace(
                rules.start(), anglers=anglers, phase=Phase.SPUN, fish=hooked, slot=slot
            )
            assert landing_chance(rules, slot, bait) == pytest.approx(chance(state), abs=1e-12)


TINY = {"box": 2, "bait": 1, "lures": 3, "fish": [fish("a", 2, 1, 2), fish("b", 7, 5, 2)]}


@pytest.mark.parametrize("tiny", [False, True])
def test_choice_odds_match_the_engine(tiny):
    rules = hooked_rules(changed_set("hooked", **TINY) if tiny else None)
    spinning = cache(lambda state: landing_chance(rules, state.slot, state.angler.bait))
    seen = set()
    for seed in range(40 if tiny else 2):
        for state in decisions(random_game(rules, seed)):
            odds = choice_odds(rules, state)
            no_fish = {"keep", "release", "choose bait", "choose lure"}
            assert set(odds) == {step for step in rules.legal(state) if str(step) not in no_fish}
            chance = landing_by_engine(rules, state.player, spinning)
            for step, shown in odds.items():
                assert shown == pytest.approx(chance(rules.apply(state, step).state), abs=1e-12)
                seen |= {step.verb, (step.verb, sum(state.bag))}
    assert seen >= {"draw", "lure", "choose", "spin", "accept", "bait"}
    assert not tiny or ("lure", 1) in seen, "a reshuffle between a lure's draws is covered"


def test_percentages_never_round_to_a_false_certainty():
    words = [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert words == ["0%", "under 1%", "50%", "over 99%", "100%"]
