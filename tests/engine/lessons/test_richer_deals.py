"""Fresh deals, the Derby's options and undo, and turns that are tried in pencil."""

from itertools import combinations

import pytest

from game.engine import IllegalStepError, Match, RecordError, new_match, open_record
from game.engine.lessons.dealer import possible_goals
from game.engine.lessons.goal import judge
from game.engine.lessons.pencil import PencilRules
from game.engine.lessons.season import WATERS
from game.scenes.lessons.waters import set_of
from tests.coach.helpers import Dice, decisions, lessons_rules, random_game
from tests.engine.helpers import lessons

FJORD = set_of("fjord")


def can_be_met(rules, member, lake):
    choices = (c for size in range(1, 8) for c in combinations(range(1, 8), size))
    return any(judge(member, {p: rules.fish[lake[p - 1]] for p in c}).met for c in choices)


def test_a_fresh_deal_allows_the_goal_but_a_numbered_one_need_not():
    rules = lessons_rules(FJORD, family="ingrid")
    for seed in range(25):
        assert can_be_met(rules, rules.member, new_match(rules, seed).dealer.lake)
    lakes = {n: new_match(rules, 0, lake_number=n).dealer.lake for n in range(1, 26)}
    truth = {n: can_be_met(rules, rules.member, lake) for n, lake in lakes.items()}
    assert truth == {n: bool(possible_goals(rules, n)) for n in lakes}
    assert set(truth.values()) == {False, True}


def test_a_fresh_derby_allows_every_goal():
    rules = lessons_rules(FJORD, players=3)
    for seed in range(6):
        lake = new_match(rules, seed).dealer.lake
        assert all(can_be_met(rules, member, lake) for member in FJORD.family)


def test_a_derby_is_format_2_round_a_format_1_set_and_one_player_is_solo():
    derby, solo = lessons(players=2).record(), lessons(players=1).record()
    assert (derby["format"], derby["set"]["format"]) == (2, 1)
    assert solo == lessons().record() and solo["format"] == 1 and "players" not in solo["options"]


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"players": 0}, "options.players"),
        ({"players": 5}, "options.players"),
        ({"players": 2, "difficulty": "hard"}, "options.difficulty"),
    ],
)
def test_bad_options_are_refused_by_field(options, field):
    with pytest.raises(RecordError) as caught:
        lessons(**options)
    assert caught.value.field == field


def test_each_derby_player_has_a_deck_of_their_own_that_survives_reopening():
    match = random_game(lessons_rules(players=4), 2)
    hands = {frozenset(state.hand) for state in decisions(match) if not state.row}
    assert len(hands) > 2
    assert open_record(match.record()).dealer.saved() == match.dealer.saved()


def test_undo_in_a_derby_never_crosses_a_reveal_or_a_deal():
    match, dice, undone = lessons(3, players=2), Dice(1), 0
    while not match.is_over:
        before = match.state
        match.play(step := dice.pick(match.legal()))
        if match.steps[-1].is_chance:
            with pytest.raises(IllegalStepError):
                match.undo_choice()
        else:
            assert (match.undo_choice(), match.state) == ([step], before)
            match.redo()
            undone += 1
    assert undone > 10 and not match.assisted


@pytest.mark.parametrize("water", WATERS)
@pytest.mark.parametrize("players", [1, 3])
def test_a_turn_in_pencil_shows_nothing_new_and_agrees_with_the_real_one(water, players):
    rules = lessons_rules(set_of(water), players=players)
    real = random_game(rules, 4)
    for index, start in enumerate(real.states[:-1]):
        if real.steps[index].is_chance:
            continue
        tried = Match(PencilRules(rules, start, start.turn, remember=True), real.dealer)
        for end, step in enumerate(real.steps[index:], index):
            if step.verb == "deal":
                break
            if not step.is_chance:
                assert not tried.rules.chance_due(tried.state)
                tried.apply(step)
            last = end + 1
        after = real.states[last]
        assert tried.is_over and tried.state.lake == start.lake
        assert tried.state.face_up == after.face_up and tried.state.player == start.player
        met = after.result == "won" or after.catches > start.catches
        assert (tried.state.result == "won") == met or rules.goal_report(tried.state).unknown


def test_pencil_forgets_what_the_player_has_chosen_to_remember_alone():
    rules = lessons_rules()
    state = next(
        s for s in decisions(random_game(rules, 1)) if 7 - s.lake.count(None) > len(s.face_up)
    )
    lake = PencilRules(rules, state, state.turn, remember=False).start().lake
    assert {place for place, id in enumerate(lake, 1) if id} == state.face_up


def test_the_public_undo_takes_back_one_step_even_if_it_was_forced():
    rules = lessons_rules(set_of("river"))
    played = random_game(rules, 4)
    place = next(n for n, state in enumerate(played.states) if rules.is_forced(state))
    match = Match(rules, played.dealer, played.steps[: place + 1])
    assert (match.undo(), match.steps) == (played.steps[place], played.steps[:place])
