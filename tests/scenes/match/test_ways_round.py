"""The toolbar, and the way back from every game."""

import pytest

from game.scenes.lessons.puzzles.screen import Puzzles

pytestmark = pytest.mark.usefixtures("unpainted")

HOMES = {
    "Puzzles": (lambda ui: ui.stage.push(Puzzles(ui.ctx, start=61)), "puzzle"),
    "SeasonMap": (lambda ui: ui.click("season", "play"), "map"),
    "Daily": (lambda ui: ui.click("daily", "play"), "daily"),
}


def test_every_board_has_the_same_toolbar_in_the_same_place(ui):
    def toolbar():
        ui.rest()
        return {key: each.box for key, each in ui.ui.controls.items() if each.box.right < 80}

    ui.hooked()
    first = toolbar()
    assert list(first) == ["menu", "undo"]
    for players in (1, 4):
        ui.lessons(**({"players": players} if players > 1 else {}))
        assert toolbar() == first
        ui.click("tray")
        assert toolbar() == first
    ui.ctx.go()
    ui.click("learn hooked")
    assert toolbar() == {"close": first["menu"]}


@pytest.mark.parametrize(
    ("begin", "topic"),
    [
        (lambda ui: ui.hooked(), "hooked/rules"),
        (lambda ui: ui.trip(), "hooked/trip"),
        (lambda ui: ui.lessons(), "lessons/rules"),
        (lambda ui: ui.lessons(players=2), "lessons/derby"),
    ],
)
def test_help_in_the_pause_menu_opens_the_rules_of_the_game(ui, begin, topic):
    begin(ui)
    ui.click("menu", "help")
    assert (ui.screen, ui.top.help_topic) == ("Help", topic)
    ui.click("close")
    assert ui.screen == "Pause"


def test_redo_is_there_only_while_there_is_something_to_redo(ui):
    match = ui.lessons()
    ui.take(match.legal()[0])
    ui.rest()
    steps = list(match.steps)
    assert "redo" not in ui.ui.controls
    ui.click("undo", "redo")
    ui.rest()
    assert list(match.steps) == steps and "redo" not in ui.ui.controls


@pytest.mark.parametrize("home", HOMES)
@pytest.mark.parametrize("leave", ["pause", "abandon", "results"])
def test_a_game_leads_back_to_its_own_screen_even_after_continue(ui, home, leave):
    begin, way_out = HOMES[home]
    begin(ui)
    ui.rest()
    ui.take(ui.top.match.legal()[0])
    ui.ctx.go()
    ui.click("continue lessons")
    if leave == "results":
        ui.play_out()
    else:
        ui.click("menu")
    ui.click(*(("abandon", "abandon") if leave == "abandon" else (way_out,)))
    assert ui.screen == home
    ui.click("close")
    assert ui.screen == "Title"


def test_a_replay_and_a_tutorial_lead_back_to_where_they_began(launch):
    ui = launch(tutorials_offered=[])
    ui.click("learn lessons", "close")
    assert ui.screen == "Title"
    ui.click("play hooked", "teach", "close")
    assert ui.screen == "HookedSetup"
    ui.lessons()
    ui.play_out()
    id = ui.top.game.info.id
    assert "Rematch" not in ui.words() and "New lake" in ui.words()
    ui.click("replay", "close")
    assert ui.screen == "Results"
    ui.click("title", "logbook", "tab past", f"replay {id}", "close")
    assert ui.screen == "LogbookDialog"


def test_a_game_begun_from_the_chart_leads_back_to_it_with_its_result(ui):
    ui.lessons()
    ui.play_out()
    ui.click("title", "logbook", "tab lessons", "cell theo easy False False")
    ui.play_out()
    assert ui.ui.controls["title"].label == "Logbook"
    ui.click("title")
    ui.rest()
    assert ui.top.tab == "lessons" and len(ui.top.logbook.games) == 2


def test_the_history_leads_back_to_the_menu_that_opened_it(ui):
    ui.hooked()
    ui.click("menu", "history")
    assert "Nothing has happened yet." in ui.ui.prompt
    ui.click("close")
    assert ui.screen == "Pause"
