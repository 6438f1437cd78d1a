"""Planning over several turns in pencil, and taking steps back."""

import pytest

from game.coach.advice import choose
from game.coach.lessons.puzzles.finding import puzzle
from game.engine import Match, Step
from game.engine.lessons.pencil import PencilRules
from game.engine.lessons.state import Phase
from game.scenes.lessons.waters import set_of
from tests.coach.helpers import lessons_rules, random_game

FLOE = Step("insert", "floe", 3)


def test_frozen_fjord_puzzle_61_is_solved_in_pencil_and_then_played(ui):
    match = ui.puzzle("fjord", 61)
    ui.key("t")
    ui.take(FLOE)
    ui.click("move 5", "move 2")
    ui.rest()
    assert "Turn 6 of 6" in ui.words() and "would not meet" not in ui.words()
    assert len(ui.top.match.state.hand) == 3
    ui.key("ctrl+z")
    assert "Turn 5 of 6" in ui.words()
    while ui.rest() or not ui.top.match.is_over:
        ui.take(choose(match.rules, ui.top.match.state, "expert"))
    assert "That would meet the goal!" in ui.words() and len(match.steps) == match.floor
    ui.key("p")
    ui.rest()
    assert match.state.result == "won" and not match.assisted


def test_undoing_the_draw_of_the_last_lesson_is_no_help():
    match = puzzle(set_of("fjord"), 61).match()
    while match.state.turn == 5:
        match.play(match.legal()[0])
    assert match.undo_crosses_chance
    while not match.undo_refusal:
        match.undo_choice()
        assert len(match.legal()) > 1
    assert not match.assisted and len(match.steps) == match.floor


@pytest.mark.parametrize(("first", "last"), [(1, 3), (2, 4), (3, 6), (4, 6), (5, 6), (6, 6)])
def test_the_pencil_goes_as_far_as_the_known_lessons(first, last):
    real = random_game(lessons_rules(difficulty="hard"), 1)
    start = next(s for s in real.states if s.turn == first and s.phase is Phase.PLACE)
    tried = Match(PencilRules(real.rules, start, 6, remember=True), real.dealer)
    while not tried.is_over:
        state = tried.state
        assert set(state.dealt) == set(real.rules.lessons if state.turn == 6 else start.dealt)
        tried.apply(tried.legal()[0])
    assert tried.state.turn == last and tried.state.lake == start.lake


def test_a_plan_is_played_only_up_to_a_lesson_that_is_new(ui):
    match = ui.lessons(steps=("deal change-spots", "deal patience", "deal trolling"))
    ui.key("t")
    ui.take(Step("insert", "change-spots", 1))
    ui.take(ui.top.match.legal()[0])
    ui.take(Step("replace", "patience", 1))
    ui.key("p")
    ui.rest()
    assert match.state.row == ("change-spots",) and "yours to choose" in ui.words()


def test_the_pencil_ends_with_a_puzzle_of_one_turn(ui):
    match = ui.puzzle("home", 1)
    ui.key("t")
    while ui.rest() or not ui.top.match.is_over:
        ui.take(ui.top.match.legal()[0])
    assert ui.top.match.state.turn == match.state.turn
