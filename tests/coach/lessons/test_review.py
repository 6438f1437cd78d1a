"""The review of a finished game."""

import pickle
from fractions import Fraction

import pytest

from game.coach.lessons.deals import Deal
from game.coach.lessons.facts import Chance, Idea, Verdict
from game.coach.lessons.hints import hint
from game.coach.lessons.puzzles.finding import puzzle
from game.coach.lessons.review import review_turn
from game.coach.simulation import Trial, play_game
from game.engine import Match, new_match
from game.engine.lessons.season import WATERS
from game.engine.lessons.state import DIFFICULTIES
from game.scenes.lessons.review.words import better_words, idea_words, verdict_words
from game.scenes.lessons.waters import set_of
from game.storage.sets import house_set
from tests.coach.helpers import brute_force, lessons_rules, random_game


def review(match, first_turn=1, deal=None, last_turn=6):
    deal = deal or Deal(match.dealer.lake, match.dealer.deck)
    return [
        review_turn(match.rules, match.steps, index, deal, last_turn)
        for index, step in enumerate(match.steps)
        if step.verb in ("insert", "replace") and match.states[index].turn >= first_turn
    ]


def missed_wins(match, first_turn=4):
    return [each for each in review(match, first_turn) if each.verdict is Verdict.MISSED_WIN]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_hints_win_from_every_missed_win(difficulty):
    rules, checked = lessons_rules(difficulty=difficulty), 0
    for seed in range(6):
        match = random_game(rules, seed)
        for turn in pickle.loads(pickle.dumps(missed_wins(match))):
            fork = Match(rules, match.dealer, match.steps[: turn.better.at])
            assert fork.state.turn == turn.turn and turn.better.courses[0] != turn.played
            while not fork.is_over:
                fork.play(hint(rules, fork.state).step)
            assert fork.state.result == "won"
            assert fork.state.turn <= (turn.better.hint.win_by or 6)
            end = turn.better.courses[-1]
            assert end.won and end.face_up == fork.state.face_up
            checked += 1
    assert checked


def test_a_missed_win_was_sure_before_the_step_and_not_after_it():
    rules, checked = lessons_rules(), 0
    for seed in range(12):
        match = random_game(rules, seed)
        for turn in missed_wins(match, 3):
            before, after = match.states[turn.better.at : turn.better.at + 2]
            if turn.better.hint.win_by == turn.turn and len(after.row) < 4:
                chance = brute_force(rules, turn.turn)
                assert chance(after) < chance(before) == 1
                checked += 1
    assert checked >= 3


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_expert_is_shown_no_other_line_and_only_luck_moves_its_chance(difficulty):
    rules = lessons_rules(difficulty=difficulty, family="ruth")
    for number in range(2):
        for turn in review(play_game(Trial(rules, ("expert",), 1), number), 2):
            assert turn.better is None and not turn.verdict.is_mistake
            assert all(swing.is_luck for swing in turn.swings)


def test_a_verdict_does_not_depend_on_cards_that_were_not_seen():
    match = random_game(lessons_rules(), 4)
    other = Deal(match.dealer.lake, match.dealer.deck[::-1])
    for real, twin in zip(review(match, 3), review(match, 3, other), strict=True):
        assert (real.verdict, real.start, real.swings) == (twin.verdict, twin.start, twin.swings)
        assert not real.better or real.better.hint == twin.better.hint


def test_each_missed_idea_is_true_of_the_two_lines_and_the_better_one_is_spelt_out():
    named = set()
    for seed in range(60):
        rules = lessons_rules(set_of(WATERS[seed % 4]), "medium", ramp=seed % 3 == 0)
        match = random_game(rules, seed)
        for turn in missed_wins(match, 5):
            at, found, _courses, idea = turn.better
            step, state = match.steps[at], match.states[at]
            assert {
                Idea.ORDER: step.id == found.step.id and turn.played.row != found.course.row,
                Idea.REPLACE: len(found.course.row) < len(turn.played.row),
                Idea.KEEP: bool(set(found.course.row) - set(turn.played.row)),
                Idea.LOOK_AHEAD: (found.win_by or 0) > turn.turn,
                Idea.RAMP: turn.played.boat != 1,
                Idea.EDGE: found.step.n in (1, 7),
                Idea.STAY: found.step.n == state.boat,
            }.get(idea, True)
            assert "card" in better_words(rules, state, turn.better)
            named.add(idea and idea_words(idea))
    assert len(named) > 6


def test_a_win_on_a_blind_one_in_four_flip_is_called_luck():
    rules = lessons_rules(difficulty="easy", family="theo")
    games = (random_game(rules, seed) for seed in range(2000))
    blind = (m for m in games if m.state.result == "won" and m.state.turn >= 3)
    turns = (review(m, m.state.turn)[0] for m in blind if m.state.lake.count(None) == 3)
    lucky = next(turn for turn in turns if turn.gamble == Fraction(1, 4))
    assert lucky.verdict is Verdict.LUCKY_WIN and "25%" in verdict_words(lucky)


def test_the_coachs_line_is_whole_in_frozen_fjord_lake_176693617():
    rules, beyond_new_cards = lessons_rules(set_of("fjord"), "hard", "astrid"), 0
    for pick in (0, -1):
        match = new_match(rules, 1, lake_number=176693617)
        match.settle()
        while not match.is_over:
            match.play(match.legal()[pick])
        for turn in review(match, 3):
            assert turn.verdict is not Verdict.MISSED_WIN or turn.better.courses[-1].won
            for course in turn.better.courses if turn.better else ():
                assert not course.unseen and course.legs[-1].lesson == len(course.row) - 1
                beyond_new_cards += bool(turn.better.hint.course.unseen)
    assert beyond_new_cards


@pytest.mark.parametrize("solved", [True, False])
def test_a_puzzle_of_one_turn_ends_with_that_turn(solved):
    match = puzzle(house_set("lessons"), 20).match()
    last = match.state.turn
    while not match.is_over:
        best = hint(match.rules, match.state, last).step
        match.play(best if solved else max(match.legal(), key=lambda step: step != best))
    [turn] = review(match, last, last_turn=last)
    assert turn.verdict is (Verdict.SURE_WIN if solved else Verdict.MISSED_WIN)
    assert turn.change == (Chance(1), Chance(solved))
