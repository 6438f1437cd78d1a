"""The exact parts of the solver, against brute force through the engine."""

import pytest

from game.coach.lessons import courses, exact, hints
from game.coach.lessons.hints import hint
from game.coach.lessons.plans import plan_for
from game.coach.lessons.position import Position
from game.engine.lessons.rules import TURNS
from game.engine.lessons.state import DIFFICULTIES, Phase
from game.storage.sets import house_set
from tests.coach.helpers import (
    brute_force,
    decisions,
    lessons_rules,
    random_game,
    random_lessons_set,
    share_offered,
)


def positions(difficulty, custom, seeds):
    """Decisions from random games, over every goal and challenge."""
    for seed in seeds:
        game_set = (
            random_lessons_set(seed, rich=custom == "rich") if custom else house_set("lessons")
        )
        family = game_set.family[seed % len(game_set.family)].id
        rules = lessons_rules(game_set, difficulty, family, seed % 4 == 1, seed % 5 < 2)
        for state in decisions(random_game(rules, seed)):
            yield Position(rules, state)


def is_small(position, hidden, row):
    """Few enough cards are hidden, and few enough placements left, for brute force."""
    state = position.state
    return state.lake.count(None) <= hidden and (
        state.phase is not Phase.PLACE or len(state.row) <= row
    )


@pytest.mark.parametrize("custom", [None, "plain", "rich"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_chances_this_turn_are_exact(difficulty, custom):
    kinds = set()
    for position in positions(difficulty, custom, range(30 if difficulty == "hard" else 10)):
        rules, state = position.rules, position.state
        if not is_small(position, hidden=3, row=2) or not rules.checks_goal(state.turn, True):
            continue
        assert sorted(line.step for line in position.lines) == sorted(rules.legal(state))
        chance = brute_force(rules, state.turn)
        offered = share_offered(rules, state) or 1
        truth = [chance(rules.apply(state, line.step).state) for line in position.lines]
        assert position.chances_now() == [value / offered for value in truth]
        assert [bool(position.wins_now([line])) for line in position.lines] == [
            value == 1 for value in truth
        ]
        assert [*map(position.may_win_now, position.lines)] == [value > 0 for value in truth]
        found = hint(rules, state)
        assert (found.win_by == state.turn) == (max(truth) == 1)
        if state.turn == TURNS or max(truth) == 1:
            assert chance(rules.apply(state, found.step).state) == max(truth)
        kinds |= {value if value in (0, 1) else "gamble" for value in truth}
    assert kinds == {0, 1, "gamble"} or (difficulty, custom, kinds) == ("hard", "rich", {0, 1})


@pytest.mark.parametrize("custom", [None, "plain", "rich"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_wins_next_turn_are_exact_once_the_lake_is_settled(difficulty, custom):
    verdicts = []
    for position in positions(difficulty, custom, range(200)):
        rules, state = position.rules, position.state
        if not position.known.settled or state.turn == TURNS or len(state.row) > 2:
            continue
        if state.phase is Phase.PLACE or not rules.checks_goal(state.turn + 1, True):
            continue
        chance = brute_force(rules, state.turn + 1)
        for line in position.lines:
            proof = position.sure_win([line])
            verdicts.append(bool(proof and proof.turn <= state.turn + 1))
            assert verdicts[-1] == (chance(rules.apply(state, line.step).state) == 1)
        if len(verdicts) >= 12 and len(set(verdicts)) == 2:
            break
    assert set(verdicts) == {False, True}


def always_wins(rules, state, turn):
    """Following the hints wins by this turn, whatever is dealt or turned up."""
    if rules.is_over(state) or state.turn > turn:
        return state.result == "won" and state.turn <= turn
    steps = rules.legal(state) if rules.chance_due(state) else [hint(rules, state).step]
    return all(always_wins(rules, rules.apply(state, step).state, turn) for step in steps)


@pytest.mark.parametrize("custom", [None, "plain", "rich"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_certain_hint_keeps_its_promise_in_every_deal(difficulty, custom):
    horizons = set()
    for position in positions(difficulty, custom, range(40, 70 if custom == "rich" else 52)):
        rules, state = position.rules, position.state
        if is_small(position, hidden=3, row=5) and (turn := hint(rules, state).win_by):
            assert always_wins(rules, state, turn)
            horizons.add(turn - state.turn)
    assert horizons == {0, 1, 2}


def test_a_search_that_runs_out_of_work_gives_an_estimate(monkeypatch):
    gamble = next(
        position
        for position in positions("hard", False, range(50))
        if position.state.turn == TURNS and 0 < max(position.chances_now()) < 1
    )
    monkeypatch.setattr(exact, "WORK", 1)
    assert gamble.chances_now() is None
    monkeypatch.setattr(hints, "plan_for", plan_for.__wrapped__)
    monkeypatch.setattr(courses, "plan_for", plan_for.__wrapped__)
    found = hint(gamble.rules, gamble.state)
    assert not found.certain and found.chance is None
    assert gamble.may_win_now(next(line for line in gamble.lines if line.step == found.step))
