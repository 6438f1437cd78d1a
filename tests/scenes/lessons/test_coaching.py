"""Hints on the board, and the review."""

from game.coach.advice import choose
from game.scenes.lessons.board.course import leg_words
from tests.positions import lessons_steps


def test_the_first_hint_warns_before_it_counts_as_help(ui):
    match = ui.lessons()
    ui.click("hint")
    assert "counts as help" in ui.words() and not match.assisted
    ui.click("no")
    assert not match.assisted and ui.top.hint is None
    ui.click("hint", "hint")
    ui.rest()
    assert match.assisted and "Chance of winning" in ui.words()
    ui.click("hint")
    assert ui.screen == "LessonsPlay"


def test_a_line_stays_on_the_board_while_it_is_followed(ui):
    match = ui.puzzle("fjord", 61)
    ui.click("hint", "hint", "hint", "hint")
    ui.rest()
    line = ui.top.hint.course
    ui.take(ui.top.hint.step)
    ui.rest()
    assert "The coach's line" in ui.words() and leg_words(line.legs[-1]) in ui.words()
    ui.take(next(step for step in match.legal() if step != ui.top.hint.step))
    ui.rest()
    assert "The coach's line" not in ui.words()


def test_a_lost_puzzle_says_so_and_offers_the_last_chance(ui):
    match = ui.puzzle("fjord", 61)
    while match.state.turn == 5:
        ui.take(match.legal()[0])
        ui.rest()
    ui.click("hint", "hint")
    ui.rest()
    assert "No win is left." in ui.words()
    ui.click("last chance", "hint")
    ui.rest()
    assert len(match.steps) == match.floor and "A sure win." in ui.words()


def test_the_review_steps_through_a_game_and_opens_from_the_logbook(ui):
    match = ui.lessons(2, steps=lessons_steps(lambda state: state.result, 2, expert=True))
    ui.rest()
    assert ui.ui.controls["replay"].label == "Review" and "review" not in ui.ui.controls
    ui.click("title", "logbook", "tab past")
    ui.click(next(key for key in ui.ui.controls if key.startswith("replay ")))
    ui.rest()
    assert ui.screen == "Review" and ui.top.turn == match.state.turn
    assert "played" in ui.ui.controls and "better" not in ui.ui.controls
    ui.key("home")
    assert ui.top.turn == 1 and not ui.ui.controls["step-back"].usable
    turns = []
    while ui.ui.controls["step-forward"].usable:
        turns.append(ui.top.turn)
        ui.key("page down")
    assert sorted(set(turns)) == [*range(1, match.state.turn + 1)]
    assert not ui.ui.controls["retry"].usable


def test_a_failed_puzzle_is_reviewed_and_retried_from_its_start(ui):
    match = ui.puzzle("home", 20)
    best = choose(match.rules, match.state, "expert")
    ui.take(next(step for step in match.legal() if step != best))
    while ui.rest() or not match.is_over:
        ui.take(match.legal()[0])
    ui.click("replay")
    ui.rest()
    assert [*ui.top.reviews] == [match.state.turn] and "Missed win" in ui.words()
    assert "This meets the goal." in ui.ui.controls["better"].value
    ui.click("retry")
    assert ui.screen == "LessonsPlay" and ui.top.match.steps == match.steps[: match.floor]
