"""The computer anglers."""

import pytest
from msgspec.structs import replace

from game.cli.hooked import REPORTS
from game.coach.advice import advise, choose
from game.coach.hooked.race import race_for
from game.coach.simulation import Trial, play_game, simulate
from game.engine import IllegalStepError, Step, TackleBoxError
from game.engine.hooked.state import Angler, Phase
from game.engine.limits import LEVELS
from tests.coach.helpers import (
    changed_set,
    decisions,
    fish,
    hooked_rules,
    random_game,
    random_hooked_set,
)

AWKWARD_SETS = {
    "no stars": {"box": 4, "fish": [fish("a", 3, 0, 8)]},
    "nothing to score": {"box": 4, "bait": 0, "lures": 0, "fish": [fish("a", 3, 0, 8)]},
    "one prize": {"box": 4, "fish": [fish("a", 1, 0, 7), fish("prize", 1, 20, 1)]},
    "a prize out of reach": {
        "box": 3,
        "track": 12,
        "spinner": [1, -12],
        "fish": [fish("a", 1, 0, 6), fish("prize", 12, 20, 20)],
    },
    "mostly tokens": {"box": 1, "bait": 20, "lures": 20, "fish": [fish("a", 8, 1, 2)]},
    "seldom landed": {"box": 2, "spinner": [1] + [-12] * 15, "fish": [fish("a", 1, 5, 4)]},
    "always landed": {"box": 3, "spinner": [12, 12]},
    "forty kinds": {"box": 2, "fish": [fish(f"f{n}", n % 8 + 1, n // 2, 20) for n in range(40)]},
}


def table(*anglers, **fields):
    rules = hooked_rules(players=len(anglers))
    return rules, replace(rules.start(), anglers=anglers, **fields)


def landed(id, *anglers):
    return table(*anglers, phase=Phase.LANDED, fish=id, slot=0)


@pytest.mark.parametrize("name", AWKWARD_SETS)
@pytest.mark.parametrize("seats", [("expert",) * 2, ("regular",) * 2, ("expert",) * 6, LEVELS])
def test_every_table_ends_its_games(name, seats):
    game_set = changed_set("hooked", **AWKWARD_SETS[name])
    for is_clear, games in [(False, 4), (True, 1)]:
        rules = hooked_rules(game_set, len(seats), clear_water=is_clear)
        assert all(played.finished for played in simulate(Trial(rules, seats, 1), games))


@pytest.mark.parametrize("seed", range(14))
def test_any_seat_can_be_handed_over_at_any_step(seed):
    game_set = random_hooked_set(seed, box=4) if seed else None
    rules = hooked_rules(game_set, 2 + seed % 5, clear_water=seed >= 10)
    for state in decisions(random_game(rules, seed)):
        assert all(choose(rules, state, level) in rules.legal(state) for level in LEVELS)
        advice = advise(rules, state)
        assert advice.step == choose(rules, state, "expert")
        reason = REPORTS.reason(rules, state, advice)
        assert reason[-1] in ".!" and len(reason) <= 110


def test_the_novice_keeps_every_fish_and_every_token():
    games = [play_game(Trial(hooked_rules(), ("novice",) * 2, 1), n) for n in range(10)]
    verbs = {step.verb for match in games for step in match.steps}
    assert verbs == {"draw", "tile", "spin", "spun", "accept", "keep"}


@pytest.mark.parametrize("level", ["regular", "expert"])
@pytest.mark.parametrize("draws", [20, 10_000])
def test_a_box_is_filled_to_win_and_never_to_lose(level, draws):
    mine = Angler(("minnow",) * 9)
    for rival, step in ((("pike",) * 2, "release"), (("pike",), "keep")):
        rules, state = landed("minnow", mine, Angler(), Angler(rival))
        assert choose(rules, replace(state, draws=draws), level) == Step(step)
        assert advise(rules, state).certain


def test_the_expert_saves_its_last_places_for_big_fish_when_behind():
    rules, state = landed("minnow", Angler(("minnow",) * 8), Angler(("pike",) * 3))
    assert choose(rules, state, "expert") == Step("release")


@pytest.mark.parametrize(
    ("id", "slot", "spun", "step"),
    [("sturgeon", 8, -1, "bait"), ("sturgeon", 2, 3, "accept"), ("minnow", 4, -3, "accept")],
)
@pytest.mark.parametrize("level", ["regular", "expert"])
def test_bait_is_spent_on_big_fish_in_danger(level, id, slot, spun, step):
    rules, state = table(Angler(bait=1), Angler(), phase=Phase.OFFER, fish=id, slot=slot, spun=spun)
    assert choose(rules, state, level) == Step(step)


def test_the_expert_spends_bait_on_a_minnow_that_would_win_the_game():
    anglers = Angler(("trout",) * 9, bait=1), Angler(("trout",) * 9)
    rules, state = table(*anglers, phase=Phase.OFFER, fish="minnow", slot=6, spun=-3)
    assert choose(rules, state, "expert") == Step("bait")
    assert choose(rules, state, "regular") == Step("accept")


def test_the_expert_saves_bait_for_big_fish_where_landings_are_rare():
    spinner = [-1, 4, 4, -5, 3, -4, -4, -5, -5]
    kinds = [fish("big", 3, 12, 8), fish("small", 8, 3, 20)]
    rules = hooked_rules(changed_set("hooked", box=6, bait=2, spinner=spinner, fish=kinds))
    start = replace(rules.start(), anglers=(Angler(bait=1), Angler()), phase=Phase.OFFER, spun=-5)
    assert choose(rules, replace(start, fish="small", slot=8), "expert") == Step("accept")
    assert choose(rules, replace(start, fish="big", slot=4), "expert") == Step("bait")


def test_the_expert_plays_as_a_regular_where_its_table_would_take_too_long():
    game_set = changed_set("hooked", box=12, spinner=[1] + [-12] * 15)
    assert race_for(hooked_rules(game_set=game_set)) is None
    rules = hooked_rules(game_set)
    state = replace(rules.start(), phase=Phase.LANDED, fish="minnow", slot=0)
    assert choose(rules, state, "expert") == Step("keep")


def test_the_expert_beats_the_novice():
    games = list(simulate(Trial(hooked_rules(), ("expert", "novice"), 1), 500))
    assert sum(played.shares[0] for played in games) > 0.53 * len(games)


def test_advice_needs_a_decision_and_a_known_level():
    rules = hooked_rules()
    match = random_game(rules, 1)
    for state in (match.states[1], match.state):
        with pytest.raises(IllegalStepError):
            advise(rules, state)
    with pytest.raises(TackleBoxError, match='did you mean "expert"'):
        choose(rules, rules.start(), "exprt")
