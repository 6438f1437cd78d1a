"""The review of a finished game."""

import pickle

import pytest

from game.coach.lessons.facts import Idea
from game.coach.lessons.hints import hint
from game.coach.lessons.puzzles.finding import puzzle
from game.coach.lessons.review import review
from game.coach.simulation import Trial, play_game
from game.engine import Match
from game.engine.lessons.season import WATERS
from game.engine.lessons.state import DIFFICULTIES
from game.scenes.lessons.coach_words import finding_words, idea_words
from game.scenes.lessons.waters import set_of
from game.storage.sets import house_set
from tests.coach.helpers import brute_force, lessons_rules, random_game


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_hints_win_from_every_finding(difficulty):
    rules, kinds = lessons_rules(difficulty=difficulty), set()
    for seed in range(8):
        match = random_game(rules, seed)
        for finding in pickle.loads(pickle.dumps(review(rules, match.steps))):
            fork = Match(rules, match.dealer, match.steps[: finding.index])
            assert fork.state.turn == finding.turn
            while not fork.is_over:
                fork.play(hint(rules, fork.state).step)
            assert fork.state.result == "won" and fork.state.turn <= finding.win_by
            assert not any(lesson.name in finding_words(finding) for lesson in rules.set.lessons)
            kinds.add(finding.kind)
    assert "thrown" in kinds


def test_a_thrown_win_was_sure_before_the_step_and_not_after_it():
    rules, checked = lessons_rules(), 0
    for seed in range(12):
        match = random_game(rules, seed)
        for finding in review(rules, match.steps):
            before, after = match.states[finding.index : finding.index + 2]
            if finding.kind == "thrown" and finding.win_by == finding.turn and len(after.row) < 4:
                chance = brute_force(rules, finding.turn)
                assert chance(after) < chance(before) == 1
                checked += 1
    assert checked >= 3


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_expert_throws_nothing_away(difficulty):
    rules = lessons_rules(difficulty=difficulty, family="ruth")
    games = [play_game(Trial(rules, ("expert",), 1), number) for number in range(6)]
    assert {finding.kind for match in games for finding in review(rules, match.steps)} == {"taken"}


def test_a_finding_does_not_depend_on_what_came_to_light_later():
    rules = lessons_rules()
    games = [random_game(rules, seed).steps for seed in range(6)]
    thrown = [(steps, f) for steps in games for f in review(rules, steps) if f.kind == "thrown"]
    assert thrown
    for steps, finding in thrown:
        early = review(rules, steps[: finding.index + 1])[-1]
        assert (early.index, early.win_by, early.better) == (
            finding.index,
            finding.win_by,
            finding.better,
        )


def test_each_missed_idea_is_named_and_true_of_the_two_lines():
    named = set()
    for seed in range(60):
        rules = lessons_rules(set_of(WATERS[seed % 4]), "medium", ramp=seed % 3 == 0)
        match = random_game(rules, seed)
        for finding in review(rules, match.steps):
            played, better, state = finding.played, finding.better, match.states[finding.index]
            assert played.step == finding.step and (finding.idea is None) == (
                finding.kind == "taken"
            )
            assert {
                Idea.ORDER: played.step.id == better.step.id and played.row != better.row,
                Idea.REPLACE: len(better.row) < len(played.row),
                Idea.KEEP: bool(set(better.row) - set(played.row)),
                Idea.OTHER_LESSON: played.step.id != better.step.id,
                Idea.LOOK_AHEAD: finding.win_by > finding.turn,
                Idea.RAMP: played.boat != 1,
                Idea.EDGE: better.step.n in (1, 7),
                Idea.STAY: better.step.n == state.boat,
            }.get(finding.idea, True)
            named.add(finding.idea and idea_words(finding.idea))
    assert len(named) > 8


def test_a_lucky_win_is_not_called_sure():
    rules = lessons_rules(difficulty="easy", family="theo")
    games = (random_game(rules, seed) for seed in range(500))
    lucky = next(m for m in games if m.state.result == "won" and m.state.turn == 1)
    assert review(rules, lucky.steps) == []


def test_a_solved_puzzle_ends_with_a_win_taken():
    match = puzzle(house_set("lessons"), 20).match()
    while not match.is_over:
        match.play(hint(match.rules, match.state).step)
    assert review(match.rules, match.steps)[-1].kind == "taken"
