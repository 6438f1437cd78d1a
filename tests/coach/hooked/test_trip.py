"""The coach in clear water and on a Trip."""

from collections import Counter
from statistics import mean

import pytest
from msgspec.structs import replace

from game.coach.advice import advise, choose
from game.coach.hooked.odds import choice_odds, could_help, fish_odds
from game.coach.hooked.trip import marks
from game.coach.hooked.trip.reasons import Why, for_a_child
from game.coach.hooked.trip.words import reason
from game.coach.simulation import Trial, play_game, simulate
from game.engine import Step
from game.engine.hooked.species import water_of
from game.engine.hooked.state import Angler, Crew, Phase
from game.engine.hooked.trip.tackle import Piece
from game.engine.limits import LEVELS
from game.storage.sets.shelf import bundled_sets
from tests.coach.helpers import (
    changed_set,
    decisions,
    hooked_rules,
    random_game,
    random_hooked_set,
    trip_rules,
)
from tests.coach.hooked.test_players import AWKWARD_SETS

CLEAR, TRIP = hooked_rules(clear_water=True), trip_rules()
TOPS = ("minnow", "sturgeon", "sunfish", "minnow")


def on_a_trip(tackle=(), daylight=16, bait=0, day=1, **fields):
    crew = Crew(day, daylight, tackle=tackle, shares=(0,), has_spun=True)
    table = {"stacks": (9,) * 4, "bag": CLEAR.start().bag, "tops": TOPS, "phase": Phase.START}
    return replace(TRIP.start(), anglers=(Angler(bait=bait),), crew=crew, **table | fields)


def test_odds_in_clear_water_are_those_of_what_shows():
    state = replace(CLEAR.start(), tops=(*TOPS[:3], "bait"), phase=Phase.START)
    odds = fish_odds(CLEAR, state)
    assert [*choice_odds(CLEAR, state).values()] == [*(odds[fish] for fish in TOPS[:3]), 0]


@pytest.mark.parametrize("level", ["regular", "expert"])
@pytest.mark.parametrize("rules", [CLEAR, TRIP])
def test_the_best_fish_on_show_is_taken(rules, level):
    state = replace(on_a_trip(daylight=3), anglers=(Angler(),) * rules.players)
    assert choose(rules, state, level) == Step("draw", n=2)


def test_the_novice_picks_at_random_and_the_expert_beats_it_in_clear_water():
    states = (replace(CLEAR.start(), tops=TOPS, phase=Phase.START, draws=n) for n in range(400))
    picks = Counter(choose(CLEAR, state, "novice") for state in states)
    assert len(picks) == 4 and min(picks.values()) > 70
    games = simulate(Trial(CLEAR, ("expert", "novice"), 1), 40)
    assert mean(played.shares[0] for played in games) >= 0.8


@pytest.mark.parametrize("tackle", [(), ("landing-net", "short-cast"), tuple(Piece)[:5]])
def test_the_odds_with_tackle_are_what_the_rules_give(tackle):
    def landing(state):
        """One spin deep, so that the odds are checked against their own next step."""
        if not state.fish:
            return len(state.crew.today)
        return choice_odds(TRIP, state)[Step("spin")]

    for slot in range(2, 9):
        state = on_a_trip(tackle, fish="pike", slot=slot, phase=Phase.SPIN)
        due = TRIP.apply(state, Step("spin")).state
        ends = [TRIP.apply(due, Step("spun", n=wedge)).state for wedge in TRIP.spinner(state)]
        assert landing(state) == pytest.approx(mean(map(landing, ends)))


def test_the_charm_makes_a_catch_sure_but_bait_can_still_save_it():
    state = on_a_trip(("lucky-charm",), bait=1, fish="pike", slot=6, spun=-3, phase=Phase.OFFER)
    assert set(choice_odds(TRIP, state).values()) == {1} and could_help(TRIP, state)


@pytest.mark.parametrize(
    ("fish", "daylight", "steps"),
    [("minnow", 12, "spin cut cut"), ("minnow", 0, "spin spin spin"), ("sturgeon", 2, "spin " * 3)],
)
def test_a_fish_is_let_go_only_when_daylight_is_worth_more(fish, daylight, steps):
    state = on_a_trip(daylight=daylight, fish=fish, slot=7, phase=Phase.SPIN)
    assert [str(choose(TRIP, state, level)) for level in LEVELS] == steps.split()
    assert for_a_child(TRIP, state) == Step("spin")


@pytest.mark.parametrize("daylight", [1, 12])
def test_the_days_last_tile_is_never_let_go(daylight):
    bare = {"stacks": (0,) * 4, "tops": (None,) * 4}
    state = on_a_trip(daylight=daylight, fish="minnow", slot=7, phase=Phase.SPIN, **bare)
    assert {choose(TRIP, state, level) for level in LEVELS} == {Step("spin")}


def test_the_expert_takes_tackle_that_does_something_and_so_does_a_child():
    rules = trip_rules(changed_set("hooked", spinner=[1, 2]))
    crew = Crew(offer=("green-paint", "strong-reel", "lucky-charm"), shares=(0,))
    state = replace(rules.start(), crew=crew, phase=Phase.TACKLE)
    advice = advise(rules, state)
    assert advice.step == for_a_child(rules, state) == Step("take", "strong-reel")
    assert reason(rules, advice).startswith(
        f"Strong Reel should add the most: about {advice.stars}"
    )


def test_each_level_brings_home_more_than_the_last():
    def stars(level):
        return mean(played.total for played in simulate(Trial(TRIP, (level,), 1), 15))

    assert stars("novice") + 10 < stars("regular") < stars("expert") - 10


def test_the_novice_never_lets_go_or_spends():
    trips = [play_game(Trial(TRIP, ("novice",), 1), n) for n in range(3)]
    assert not {step.verb for match in trips for step in match.steps} & {"cut", "bait", "lure"}


def test_every_decision_of_any_trip_has_a_step_and_a_reason():
    sets = [changed_set("hooked", **changes) for changes in AWKWARD_SETS.values()]
    given = set()
    for seed, game_set in enumerate([None, *sets, *map(random_hooked_set, range(6))]):
        rules = trip_rules(game_set, players=1 + seed % 6, days=9, daylight=4 + seed % 4 * 2)
        for state in decisions(random_game(rules, seed)):
            steps = [choose(rules, state, level) for level in LEVELS]
            assert {*steps, for_a_child(rules, state)} <= set(rules.legal(state))
            advice = advise(rules, state)
            assert advice.step == steps[-1] and reason(rules, advice).endswith(".")
            given.add(advice.why)
    assert given == set(Why)


@pytest.mark.parametrize("choice", bundled_sets("hooked"), ids=lambda choice: choice.set.name)
def test_our_waters_have_marks_that_rise_with_the_crews_daylight(choice, monkeypatch):
    monkeypatch.delattr(marks, "estimated_marks")
    for days in (3, 5):
        trips = [marks.trip_options(choice.set, n, days, water_of(choice.set)) for n in range(1, 7)]
        assert all(0 < trip.marks[0] < trip.marks[1] < trip.marks[2] for trip in trips)
        assert [trip.marks for trip in trips] == sorted(trip.marks for trip in trips)


def test_an_estimate_is_near_the_measured_marks():
    estimated, measured = (
        marks.trip_options(TRIP.set, 1, 3, water).marks for water in ("", "lake")
    )
    assert estimated == pytest.approx(measured, rel=0.2)


def test_a_set_without_stars_still_has_rising_marks(monkeypatch):
    monkeypatch.setattr(marks, "_STEPS_A_LEVEL", 100)
    game_set = changed_set("hooked", **AWKWARD_SETS["nothing to score"])
    first, again = (marks.estimated_marks(game_set, 1, 4) for _ in range(2))
    assert first == again and 0 < first[0] < first[1] < first[2]
