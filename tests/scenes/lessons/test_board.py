from datetime import date

import pytest
from msgspec.structs import replace

from game.coach.advice import choose
from game.engine import Step
from game.scenes.lessons.puzzles.screen import Puzzles
from game.storage.sets import house_set
from game.ui import desktop
from tests.positions import LARGEST_LESSONS, lessons_steps
from tests.storage.helpers import house_chart

pytestmark = pytest.mark.usefixtures("unpainted")

DEAL = ("deal patience", "deal long-cast", "deal drop-a-line")
SECOND_TURN = (*DEAL, "insert patience 1", "reveal old-log", "deal trolling")


def follow_the_coach(ui):
    match = ui.top.match
    while not match.is_over:
        ui.take(choose(match.rules, match.state, "expert"))
    ui.rest()


@pytest.mark.parametrize(
    ("target", "row"),
    [(0.02, ("long-cast", "patience")), (0.12, ("long-cast",)), (0.7, ("patience", "long-cast"))],
)
def test_dragging_inserts_in_a_gap_and_replaces_on_a_card(ui, target, row):
    match = ui.lessons(steps=SECOND_TURN)
    mat, scale = ui.top.board.area(ui.ui, "row"), 1024 / 1920
    ui.drag(ui.centre("hand long-cast"), ((mat.x + mat.w * target) * scale, mat.centery * scale))
    assert match.state.row == row


def test_escape_and_a_drop_elsewhere_cancel(ui):
    match = ui.lessons(steps=DEAL)
    ui.click("hand patience")
    ui.key("escape")
    assert ui.screen == "LessonsPlay" and "insert 1" not in ui.ui.controls
    ui.drag(ui.centre("hand patience"), (500, 200))
    assert ui.top.board.cards.held is None and not match.state.row


def test_hovering_a_ghost_boat_marks_what_then_flips(ui):
    match = ui.lessons(steps=(*DEAL, "insert long-cast 1"))
    assert {key for key in ui.ui.controls if key.startswith("move")} == set(map(str, match.legal()))
    ui.hover("move 6")
    assert ui.top.board.lake.marked == [5, 7]
    ui.set(flip_preview=False)
    ui.hover("move 6")
    assert ui.top.board.lake.marked == []
    ui.click("move 6")
    assert match.state.face_up == {5, 7}


def test_every_digit_rows_even_where_a_hand_card_has_it_too(ui):
    match = ui.lessons(steps=(*DEAL, "insert long-cast 1"))
    ui.key("2")
    assert match.state.boat == 2


def test_the_goal_panel_gives_every_reason(ui):
    ui.lessons(steps=SECOND_TURN, family="walt", difficulty="hard")
    for reason in ("3 too few", "2 too many", "Card 4 does not contribute", "until turn 6"):
        assert reason in ui.words()
    ui.lessons(steps=(*DEAL, "insert long-cast 1", "move 2"), boat_ramp=True)
    assert "way from the ramp" in ui.words()


def test_remembered_cards_can_be_switched_off(ui):
    ui.lessons(steps=(*SECOND_TURN, "insert long-cast 2"))
    assert "Seen" in ui.words() and "Bass" in ui.ui.controls["lake 4"].tip
    ui.set(remembered_cards=False)
    ui.tick()
    assert "Seen" not in ui.words() and "Bass" not in ui.ui.controls["lake 4"].tip


def test_the_board_can_be_played_from_what_its_controls_say(ui):
    def said(key):
        return ui.ui.controls[key].spoken()

    ui.lessons(steps=SECOND_TURN, family="walt", night_fishing=True)
    assert "Turn 2 of 6" in said("turn") and "Replacements left: 2" in said("turn")
    assert "Walt: exactly" in said("goal") and "Card 4 does not contribute" in said("goal")
    assert "4 lessons are left" in said("deck")
    assert "Lesson 1 of 1 in the row. Flip the card under the boat." in said("row 1")
    assert "Bass" in said("lake 4") and "The boat is here" in said("lake 4")
    assert said("lake 5") == "Card 5, game piece. Face down."
    ui.click("hand long-cast")
    assert "in your hand. It is picked up. Move" in said("hand long-cast")
    labels = [ui.ui.controls[key].label for key in ("insert 1", "replace 1", "insert 2")]
    assert labels == ["Insert before Patience", "Replace Patience", "Insert after Patience"]
    ui.click("insert 2")
    assert said("move 6") == "Row 2 right to card 6, button. Face down. Cards 5 and 7 will flip."
    assert "It has run" in said("row 1") and "effect 1 is running" in said("row 2")


def test_controls_say_nothing_that_is_not_shown(ui):
    def everything():
        return " ".join(c.spoken() for key, c in ui.ui.controls.items() if key != "goal")

    ui.lessons(steps=(*SECOND_TURN, "insert long-cast 2"))
    assert "Bass" in everything() and "will flip" in everything()
    ui.set(remembered_cards=False, flip_preview=False)
    ui.tick()
    assert "Bass" not in everything() and "will flip" not in everything()


def test_a_long_name_leaves_room_for_the_rest_of_a_hint(ui):
    house = house_set("lessons")
    lessons = tuple(replace(lesson, name="Wide " * 60) for lesson in house.lessons)
    ui.lessons(steps=DEAL, game_set=replace(house, lessons=lessons))
    ui.click("hint", "hint", "hint")
    ui.rest()
    (shown,) = (words for words in ui.ui.words() if words.text.startswith("Play Wide Wide"))
    assert not shown.cut


def test_night_fishing_refuses_a_third_replacement_in_words(ui):
    steps = (*SECOND_TURN, "replace drop-a-line 1", "move 5", "reveal inlet", "deal change-spots")
    match = ui.lessons(steps=(*steps, "replace change-spots 1", "move 4"), night_fishing=True)
    ui.click("hand trolling", "replace 1")
    assert "only two replacements" in ui.words() and match.state.row == ("change-spots",)


def test_undo_is_assisted_only_past_something_revealed(ui):
    match = ui.lessons(steps=DEAL)
    ui.take(Step("insert", "long-cast", 1))
    ui.key("ctrl+z")
    assert not match.assisted and not match.state.row
    ui.key("ctrl+y")
    ui.click("move 5")
    revealed = match.state
    ui.click("undo")
    assert match.assisted and "Assisted" in ui.words()
    ui.click("redo")
    assert match.state == revealed


def test_a_hint_comes_in_stages_and_marks_the_game(ui):
    match = ui.lessons(steps=lessons_steps(lambda state: state.turn == 3))
    ui.click("hint")
    for stage in range(3):
        ui.click("hint")
        ui.rest()
        assert ui.top.stages[stage].heading in ui.words()
    step = ui.top.hint.step
    assert ui.ctx.library.load(ui.top.game.info.id).match.assisted
    ui.click(f"{step.verb} {step.n}")
    assert step in match.steps


def test_a_typed_lake_number_gives_that_deal(ui):
    ui.click("play lessons", "more", "lake number")
    ui.type("0")
    assert "whole number from 1" in ui.words()
    ui.click("close", "start")
    assert ui.screen == "LessonsSetup" and "whole number from 1" in ui.words()
    ui.click("more", "lake number")
    ui.type("12,345 678")
    ui.click("close", "start")
    assert ui.top.match.dealer.lake_number == 12345678


def test_review_shows_the_win_and_retries_as_assisted(ui):
    lost = ui.lessons(
        steps=lessons_steps(lambda state: state.result, difficulty="hard"), difficulty="hard"
    )
    ui.click("replay")
    ui.rest()
    turn, index = ui.top.reviews[ui.top.turn], ui.top.stops[ui.top.at]
    assert {"What you played", "The coach's line"} <= {words.text for words in ui.ui.words()}
    assert "Missed win" in ui.words() and turn.better.courses[-1].won
    ui.click("retry")
    assert ui.top.match.steps == lost.steps[:index]
    follow_the_coach(ui)
    ui.click("title", "logbook")
    ui.rest()
    tally = house_chart(ui.top.logbook)["zoe", "hard", False, False]
    assert (tally.clean, tally.assisted, tally.losses) == (0, 1, 1)


def test_a_puzzle_survives_quitting_ends_with_its_turn_and_is_logged(launch):
    ui = launch()
    ui.click("puzzles", "page down", "puzzle 14")
    ui.rest()
    ui = launch()
    ui.click("puzzles", "page down", "puzzle 14")
    ui.rest()
    assert not ui.ui.controls["undo"].usable
    turn = ui.top.match.state.turn
    follow_the_coach(ui)
    assert ui.top.won and ui.top.game.match.state.turn == turn
    ui.click("next")
    ui.rest()
    assert ui.top.game.way.puzzle == 15
    ui.click("menu", "puzzle", "page down")
    ui.rest()
    assert (
        ui.ui.controls["puzzle 14"].tip.startswith("Solved · Hardness") and "1 solved" in ui.words()
    )
    ui.stage.replace(Puzzles(ui.ctx, LARGEST_LESSONS))
    ui.rest()
    assert "0 solved" in ui.words()


def test_the_daily_lake_keeps_a_streak_and_copies_its_result(ui, monkeypatch):
    monkeypatch.setattr("game.scenes.lessons.daily.screen.today", lambda: date(2027, 3, 1))
    ui.click("daily", "play")
    follow_the_coach(ui)
    ui.click("daily", "copy")
    assert "Streak: 1 day" in ui.words()
    assert "2027-03-01" in desktop.paste() and "Won on turn" in desktop.paste()


def test_space_hurries_a_move_even_after_the_focus_was_on_undo(launch):
    ui = launch(speed="relaxed")
    match = ui.lessons(steps=(*DEAL, "insert long-cast 1"))
    ui.ui.focus = "undo"
    ui.key("7", "space")
    assert match.state.boat == 7 and not match.assisted


def test_enter_follows_a_hint_for_a_move(ui):
    match = ui.lessons(steps=(*DEAL, "insert long-cast 1"))
    ui.key("i", "return", "i")
    ui.rest()
    step = ui.top.hint.step
    ui.key("return")
    assert match.steps[4] == step != Step("move", n=1)


def test_oars_pull_flips_splash_and_the_winning_fish_jump_to_the_boat(launch):
    ui = launch(speed="normal")
    *steps, last = [s for s in lessons_steps(lambda s: s.result, 2, expert=True) if not s.is_chance]
    match = ui.lessons(seed=2)
    for step in steps:
        match.play(step)
    ui.top.board.jump(match.state)
    ui.top.take(last)
    shown, strokes, splashes, jumped = ui.top.board.animations, set(), 0, []
    while ui.top.busy:
        ui.tick(0.05)
        strokes.add(shown.stroke)
        splashes += len(shown.splashes)
        jumped = [jumper.species for jumper in shown.jumpers] or jumped
    assert len(strokes) > 3 and splashes
    assert sorted(jumped) == ["sunfish"] * 3 + ["trout"] * 2
