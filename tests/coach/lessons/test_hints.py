"""Hints, and the computer players that are built on them."""

import pickle
from itertools import islice, permutations, takewhile

import pytest
from msgspec.structs import replace

from game.coach.advice import advise, choose
from game.coach.lessons import reach
from game.coach.lessons.courses import course
from game.coach.lessons.facts import Aim
from game.coach.lessons.hints import hint
from game.coach.lessons.knowledge import goal_of
from game.coach.lessons.plans import plan_for
from game.coach.simulation import Trial, play_game, simulate
from game.engine import IllegalStepError, new_match, open_record
from game.engine.lessons.goal import judge
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.season import WATERS
from game.engine.lessons.state import DIFFICULTIES, Phase
from game.engine.lessons.words import lesson_name
from game.engine.limits import LEVELS
from game.scenes.lessons.coach_words import reason, stages
from game.scenes.lessons.waters import set_of
from tests.coach.helpers import decisions, lessons_rules, random_game, random_lessons_set

HARDEST = lessons_rules(None, "hard", "walt", night=True, ramp=True)


def test_hints_do_not_change_with_the_hidden_deal():
    match = random_game(lessons_rules(), 3)
    stop = [i for i, state in enumerate(match.states) if state.phase is Phase.PLACE][1]
    record = {**match.record(), "steps": [*map(str, match.steps[:stop])]}
    del record["lake_number"]
    twins = [open_record({**record, "seed": seed}) for seed in range(6)]
    assert len({twin.dealer.lake_number for twin in twins}) == 6
    assert len({hint(twin.rules, twin.state) for twin in twins}) == 1


def test_hints_do_not_depend_on_earlier_requests_or_the_order_of_the_hand():
    states = decisions(random_game(HARDEST, 5))
    hints = [hint(HARDEST, state) for state in states]
    for state, first in zip(states, hints, strict=True):
        reach.reach_for.cache_clear()
        plan_for.cache_clear()
        hand = next(islice(permutations(state.hand), 1, None))
        rules, state = pickle.loads(pickle.dumps((HARDEST, replace(state, hand=hand))))
        assert pickle.loads(pickle.dumps(hint(rules, state))) == first


@pytest.mark.parametrize("seed", range(12))
def test_hints_are_legal_and_short_in_any_set(seed):
    game_set = random_lessons_set(seed, effects=4, choices=6, rich=seed > 6) if seed > 2 else None
    rules = lessons_rules(game_set, DIFFICULTIES[seed % 3], night=seed % 2 == 0, ramp=seed % 4 == 0)
    for state in decisions(random_game(rules, seed)):
        found = hint(rules, state)
        assert advise(rules, state) == found
        assert choose(rules, state, "expert") == found.step
        assert all(choose(rules, state, level) in rules.legal(state) for level in LEVELS)
        told = stages(rules, state, found, lambda name: name[:24])
        assert len(told) == (1 if found.aim is Aim.LOST else 3 if state.phase is Phase.PLACE else 2)
        assert all(len(text) <= 140 for stage in told for text in stage[:2])
        assert told[-1].note == reason(rules, state, found)


def test_each_stage_tells_only_its_own_part():
    for state in decisions(random_game(HARDEST, 2)):
        found = hint(HARDEST, state)
        told = stages(HARDEST, state, found)
        if found.aim is Aim.LOST:
            assert told[0].heading == "No win is left."
        elif state.phase is Phase.PLACE:
            assert not any(
                lesson_name(HARDEST, id) in " ".join(told[0][:2]) for id in HARDEST.lessons
            )
            assert told[1].heading == f"Play {lesson_name(HARDEST, found.step.id)}."
        else:
            assert f"card {found.step.n}." in told[1].heading


@pytest.mark.parametrize("water", WATERS)
def test_the_aim_is_true_and_the_course_is_what_the_next_hints_do(water):
    rules, aims = lessons_rules(set_of(water), "medium", set_of(water).family[-1].id), 0
    for seed in range(4):
        match = play_game(Trial(rules, ("expert",), seed), 0)
        for index, state in enumerate(match.states[:-1]):
            if match.steps[index].is_chance:
                continue
            found = hint(rules, state)
            if found.target.chance == 1:
                fish = {
                    place: rules.fish[match.dealer.lake[place - 1]] for place in found.target.cards
                }
                assert judge(rules.member, fish).met
                aims += 1
            taken = takewhile(lambda step: not step.is_chance, match.steps[index:])
            assert found.course == course(rules, state, lambda _, taken=taken: next(taken, None))[0]
            if found.course.won:
                assert set(found.target.cards) == found.course.face_up
    assert aims


def test_a_sure_win_by_unknown_cards_is_not_said_to_be_a_maybe():
    rules, open_ended = lessons_rules(difficulty="easy", family="walt"), 0
    for seed in range(12):
        match = new_match(rules, seed)
        match.settle()
        while not match.is_over:
            found = hint(rules, match.state)
            if found.win_by == match.state.turn and found.target.chance < 1:
                aim = stages(rules, match.state, found)[0]
                assert aim.heading.startswith("Start by aiming") and "what turns up" in aim.note
                open_ended += 1
            match.play(found.step)
    assert open_ended


def test_caches_are_shared_by_equal_rules_and_no_others():
    copy = pickle.loads(pickle.dumps(HARDEST))
    other_set = replace(HARDEST.set, lessons=HARDEST.set.lessons[::-1])
    others = (
        lessons_rules(None, "hard", "zoe", True, True),
        LessonsRules(other_set, HARDEST.options),
    )
    for cached in (reach.reach_for, lambda rules: goal_of(rules, 0)):
        assert cached(copy) is cached(HARDEST)
        assert all(cached(other) is not cached(HARDEST) for other in others)


def test_the_solver_rows_as_the_rules_in_hand_do():
    class OnlyRightwards(LessonsRules):
        def move_ends(self, boat, effect):
            return [end for end in super().move_ends(boat, effect) if end >= boat]

    usual = lessons_rules()
    rules, row = OnlyRightwards(usual.set, usual.options), ("drop-a-line",)
    assert reach.Reach(rules).freedom(row) < reach.Reach(usual).freedom(row)


def test_a_hint_needs_a_decision():
    with pytest.raises(IllegalStepError):
        hint(HARDEST, HARDEST.start())


def test_the_levels_are_in_order_in_the_hardest_setting():
    novice, regular, expert = (
        sum(played.shares[0] for played in simulate(Trial(HARDEST, (level,), 1), 50))
        for level in LEVELS
    )
    assert novice < regular < expert
    assert expert >= 49
