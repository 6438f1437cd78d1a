"""Undo, redo, the floor, the stopping point, and the gate that every step passes."""

import pytest

from game.engine import IllegalStepError, MalformedStepError, parse_step
from game.engine.lessons.effects import Move
from tests.engine.helpers import hooked, lessons, play


def landed():
    match = hooked()
    for step in ("draw 1", "tile minnow", "spin", "spun +1"):
        match.apply(step)
    return match


@pytest.mark.parametrize("decisions", [["draw 1"], ["draw 1", "spin"]])
def test_a_draw_or_a_spin_cannot_be_undone(decisions):
    match = hooked(7)
    for step in decisions:
        match.play(step)
    with pytest.raises(IllegalStepError, match="cannot be taken back"):
        match.undo()


def test_a_release_can_be_taken_back_until_the_next_draw():
    match = landed()
    before = match.state
    match.play("release")
    assert str(match.undo()) == "release"
    assert match.state == before and not match.assisted
    match.redo()
    match.play("draw 2")
    assert match.undo_refusal


def test_another_decision_forgets_the_redo():
    match = landed()
    match.play("release")
    match.undo()
    match.play("keep")
    assert not match.can_redo
    with pytest.raises(IllegalStepError, match="nothing to redo"):
        match.redo()


def test_lessons_can_be_undone_to_the_deal_and_redone_without_a_reroll():
    match = play(lessons(difficulty="hard"))
    steps, end = list(match.steps), match.state
    while not match.undo_refusal:
        match.undo()
    assert match.steps == steps[:3]
    while match.can_redo:
        match.redo()
    assert (match.steps, match.state) == (steps, end)


def test_only_undoing_past_something_revealed_is_assisted():
    match = lessons(lake_number=1)
    mover = next(
        id for id in match.state.hand if isinstance(match.rules.lessons[id].effects[0], Move)
    )
    match.play(f"insert {mover} 1")
    match.undo()
    assert not match.assisted
    while not match.steps[-1].is_chance or len(match.steps) == 3:
        match.play(match.legal()[0])
    match.undo()
    assert match.assisted
    match.redo()
    assert match.assisted


def test_undo_stops_at_the_floor_and_play_at_the_stopping_point():
    match = play(lessons(difficulty="hard"), decisions=4)
    match.floor, turn = len(match.steps), match.state.turn
    match.stop = lambda state: state.turn > turn
    assert match.undo_refusal == "There is nothing to undo yet."
    play(match)
    assert match.is_over and match.legal() == [] and match.state.turn == turn + 1
    with pytest.raises(IllegalStepError, match="over"):
        match.apply(match.rules.legal(match.state)[0])
    while not match.undo_refusal:
        match.undo()
    assert len(match.steps) == match.floor


def test_an_illegal_step_changes_nothing_and_lists_the_legal_ones():
    match = landed()
    before = list(match.states)
    with pytest.raises(IllegalStepError, match="the legal steps are: keep, release"):
        match.apply("spin")
    assert match.states == before


@pytest.mark.parametrize(
    "text",
    ["", "Spin", "spin ", "spin\n", "draw", "draw 0", "draw 01", "draw ١", "spun 3", "spun +0"],
)
def test_a_step_has_one_spelling(text):
    with pytest.raises(MalformedStepError):
        parse_step(text)
