"""Richer cards on the board, the tray, pencil turns and enlarged cards."""

import pytest

from game.engine import Step
from game.engine.lessons.state import Phase
from game.scenes.lessons.board.course import leg_words
from game.scenes.lessons.waters import set_of
from game.ui.render.sprites import drawing_on
from tests.positions import RICHEST_LESSONS, lessons_steps

DEAL = ("deal patience", "deal long-cast", "deal drop-a-line")
SECOND_TURN = (*DEAL, "insert patience 1", "reveal old-log", "deal trolling")
LAGOON = {"game_set": set_of("lagoon"), "family": "tane"}
NET = ("deal throw-net", "deal wade", "deal tide")


@pytest.mark.parametrize("by_key", [False, True])
def test_a_choice_of_flips_is_previewed_and_taken(ui, by_key):
    match = ui.lessons(steps=(*NET, "insert throw-net 1"), **LAGOON)
    ui.hover("flip 2")
    assert ui.top.board.lake.marked == [5, 6]
    assert "Cards 5 and 6 will flip" in ui.ui.controls["flip 2"].spoken()
    ui.key("2") if by_key else ui.click("flip 2")
    assert match.state.face_up == {5, 6}


def test_a_move_with_one_end_is_taken_for_the_player_and_undo_does_not_stop_at_it(ui):
    match = ui.lessons(steps=(*NET, "insert wade 1", "move 3"), **LAGOON)
    ui.take(Step("insert", "tide", 2))
    ui.rest()
    assert match.steps[-1].is_chance and Step("move", n=2) in match.steps
    ui.click("undo")
    ui.rest()
    assert len(match.legal()) > 1 and Step("move", n=2) not in match.steps
    ui.click("redo")
    ui.rest()
    assert match.steps[-1].is_chance and Step("move", n=2) in match.steps


def test_the_goal_panel_gives_the_reasons_of_richer_goals(ui):
    steps = (*NET, "insert throw-net 1", "flip 2", "reveal coral-head", "reveal ledge")
    ui.lessons(steps=steps, **LAGOON)
    tip = ui.ui.controls["goal"].tip
    for reason in (
        "1 Lionfish too few",
        "Clownfish and Pufferfish are not equal",
        "3 fish too few",
    ):
        assert reason in tip
    assert "1 : 0" in ui.words()
    steps = ("deal crack", "deal slip", "deal skid", "insert crack 1", "reveal kelp", "reveal sill")
    ui.lessons(steps=steps, game_set=set_of("fjord"), family="nils")
    assert "Card 5 leaves a gap" in ui.words()


def test_the_tray_shows_what_is_unseen_in_an_order_that_tells_nothing(ui):
    def tray():
        ui.key("u")
        return [(c.label, c.value) for key, c in ui.ui.controls.items() if key.startswith("unseen")]

    match = ui.lessons(seed=1, steps=SECOND_TURN)
    shown = tray()
    assert len(shown) == 6 + 4 and ("Lake Card", "2 Bass") not in shown
    assert {name for name, _ in shown}.isdisjoint({"Patience", "Trolling"})
    ui.take(Step("insert", "trolling", 1))
    assert "trolling" in match.state.row and not match.assisted
    ui.key("escape")
    assert ui.screen == "LessonsPlay" and "menu" in ui.ui.controls
    ui.lessons(seed=2, steps=SECOND_TURN)
    assert tray() == shown


def test_trying_a_turn_reveals_and_saves_nothing_and_is_no_help(ui):
    match = ui.lessons(steps=SECOND_TURN)
    before = list(match.steps)
    ui.click("try it")
    ui.take(Step("insert", "long-cast", 1))
    ui.click("move 6")
    assert "Turn 3 of 6" in ui.words() and "That would not meet the goal." in ui.words()
    assert [ui.ui.controls[f"lake {n}"].value[:20] for n in (5, 6, 7)] == [
        "Face up, and unknown"
    ] * 3
    ui.click("undo", "move 1", "undo", "undo")
    assert not ui.top.match.steps and not ui.ui.controls["play it"].usable
    ui.key("escape")
    assert ui.screen == "LessonsPlay" and match.steps == before and not match.assisted


def test_the_tools_work_while_the_tray_is_open(ui):
    match = ui.lessons(steps=SECOND_TURN)
    before = list(match.steps)
    ui.take(Step("insert", "long-cast", 1))
    ui.key("u", "ctrl+z")
    assert match.steps == before and ui.top.board.tray_open
    ui.key("h")
    assert ui.screen == "History"
    ui.key("escape", "i", "return")
    ui.rest()
    assert ui.top.hint and not ui.top.board.tray_open


@pytest.mark.parametrize("players", [1, 2])
def test_the_tray_opens_in_a_tried_turn(ui, players):
    def unseen():
        return [c.value for key, c in ui.ui.controls.items() if key.startswith("unseen")]

    ui.lessons(seed=3, players=players)
    ui.key("u")
    real = unseen()
    ui.key("t", "u")
    assert ui.screen == "TryIt" and unseen() == real
    while ui.rest() or not ui.top.match.is_over:
        ui.take(ui.top.match.legal()[-1])
    assert real and unseen() == real
    ui.key("ctrl+z", "escape")
    assert ui.screen == "TryIt" and not ui.top.match.is_over and not unseen()


@pytest.mark.parametrize(
    ("options", "end", "words"),
    [
        ({"boat_ramp": True, "difficulty": "hard"}, 3, "not meet the goal.\nAway from the ramp."),
        ({"difficulty": "hard"}, 3, "might do, but the goal is not checked"),
        ({"difficulty": "medium"}, 3, "depends on the cards"),
        ({"difficulty": "medium"}, 7, "No cards that are left could make up the rest"),
    ],
)
def test_a_tried_turn_depends_on_unknown_cards_only_if_some_would_win(ui, options, end, words):
    ui.lessons(steps=DEAL, **options).stop = lambda state: state.turn > 1
    ui.key("t")
    ui.take(Step("insert", "long-cast", 1))
    ui.click(f"move {end}")
    ui.rest()
    assert words in ui.ui.prompt
    assert "So far" in ui.words() and "too few" not in ui.words()


def test_a_hint_spells_out_its_line_and_keeps_its_reason_beside_the_choices(launch):
    ui = launch(text_size=125)
    ui.lessons(steps=(*NET, "insert throw-net 1"), **LAGOON)
    ui.click("hint", "hint", "hint")
    ui.rest()
    [leg] = ui.top.hint.course.legs
    assert leg_words(leg) in ui.words() and "See what turns up" in ui.words()
    assert ui.top.stages[-1].note in ui.words() and "Chance of winning: over 90%." in ui.words()


def test_a_tried_turn_is_played_up_to_the_first_new_card(ui):
    match = ui.lessons(steps=SECOND_TURN)
    ui.key("t")
    ui.take(Step("insert", "trolling", 1))
    ui.click("move 6")
    ui.key("p")
    ui.rest()
    assert [str(step) for step in match.steps[6:8]] == ["insert trolling 1", "move 6"]
    assert match.state.turn == 3 and not match.assisted
    ui.key("t")
    ui.take(Step("insert", "drop-a-line", 1))
    ui.click("move 7", "move 5", "play it")
    ui.rest()
    assert match.steps[-1].verb == "reveal" and match.state.phase is Phase.MOVE
    assert "yours to choose" in ui.words()


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1680, 720)])
def test_an_enlarged_card_covers_neither_the_row_nor_the_lake(launch, size, players):
    ui, enlarged = launch(size=size, text_size=125), 0
    options = {"game_set": RICHEST_LESSONS, "family": "guest-0", "players": players}
    for seed in (1, 2):
        ui.lessons(seed, steps=lessons_steps(lambda s: s.turn == 5, seed, **options), **options)
        layout = ui.top.board.layout
        kept_clear = [layout.mat, layout.mooring(1).union(layout.mooring(7))]
        for key in [key for key, control in ui.ui.controls.items() if control.picture]:
            ui.hover(key)
            ui.tick(0.4, frames=3)
            surfaces = [item[0] for item in ui.ui.items]
            with drawing_on(ui.ui.medium):
                picture = ui.ui.controls[key].picture()
            first = len(surfaces) - 1 - surfaces[::-1].index(picture.surface)
            for surface, x, y, _alpha in ui.ui.items[first:]:
                ink = surface.get_bounding_rect(128).move(x, y)
                assert not any(
                    box.colliderect([v / ui.ui.scale for v in ink]) for box in kept_clear
                )
            enlarged += 1
    assert enlarged > 12
