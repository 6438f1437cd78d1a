"""The title, the history, the pause menu and the lists show a game at a glance."""

import pytest
from msgspec.structs import replace

from game import i18n
from game.engine.lessons.state import Phase
from game.scenes.lessons.waters import set_of
from game.scenes.pieces.people.seating import players_in
from game.storage.lessons.log import LessonsLog
from game.storage.sets import house_set
from tests import pseudo
from tests.positions import RICHEST_LESSONS, hooked_steps, lessons_steps


@pytest.fixture
def _back_to_english():
    yield
    i18n.use(None)


def test_the_further_ways_to_play_lie_under_their_own_game(ui):
    controls = ui.ui.controls
    own = controls["play lessons"].box.union(controls["continue lessons"].box)
    for key in ("season", "daily", "puzzles", "derby"):
        box = controls[key].box
        assert own.left <= box.left and box.right <= own.right and box.top > own.bottom
        assert controls[key].value == "Fishing Lessons"


def test_tab_reads_each_line_of_the_history_with_whose_turn_it_was(ui):
    ui.hooked(steps=hooked_steps(lambda state: state.player == 2 and state.fish))
    ui.key("h")
    said = []
    ui.stage.announcer.listeners.append(said.append)
    ui.key(*["tab"] * (len(ui.ui.controls) + 1))
    heard = [each.text for each in said if each.kind == "focus"]
    shown = [control for control in ui.ui.controls.values() if control.role == "status"]
    assert [control.value for control in shown] == ui.top.lines[: len(shown)]
    assert {control.label for control in shown} == {"Maya's turn", "Ben's turn"}
    assert all(control.spoken() in heard for control in shown)


@pytest.mark.usefixtures("_back_to_english")
def test_the_pause_menu_follows_a_change_of_language(ui):
    ui.hooked(steps=("draw 1", "tile trout"))
    ui.click("menu")
    english = {key: control.label for key, control in ui.ui.controls.items()}
    assert english["standing"] == "Hooked: Maya 0, Ben 0"
    ui.click("settings")
    i18n.use(pseudo.catalogue())
    ui.click("close")
    assert ui.top.heading != "Paused"
    assert all(control.label != english[key] for key, control in ui.ui.controls.items())


def test_lists_show_the_face_that_a_set_gives_a_member(ui):
    house = house_set("lessons")
    first, *others = house.family
    options = {"game_set": replace(house, family=(replace(first, face="ingrid"), *others))}
    ui.lessons(family=first.id, **options)
    ui.play_out()
    [summary] = ui.logbook().games
    listing = ui.ctx.way_of(summary).listing(summary, players_in(ui.ctx.roster, summary))
    assert (listing.portrait, summary.water) == ("portrait-ingrid", "home")
    [chart] = ui.logbook().page(ui.ctx.roster.guest).of(LessonsLog).charts.values()
    assert chart.faces == {first.id: "ingrid"}


@pytest.mark.parametrize("text_size", [100, 125])
@pytest.mark.parametrize("game_set", [set_of("fjord"), RICHEST_LESSONS], ids=["fjord", "richest"])
def test_the_tray_shows_the_whole_goal_late_in_a_game(launch, game_set, text_size):
    ui, member = launch(text_size=text_size), game_set.family[-1]
    options = {"game_set": game_set, "family": member.id, "difficulty": "hard"}
    steps = lessons_steps(lambda s: s.turn == 6 and s.phase is Phase.PLACE, **options)
    ui.lessons(steps=steps, **options)
    ui.click("tray")
    foot = ui.top.board.layout.tray.bottom * ui.app.window.surface.height / ui.ui.h
    in_tray = [words for words in ui.ui.words() if words.box.bottom < foot]
    assert any(words.text.startswith(f"{member.name}:") for words in in_tray)
    assert not [words.text for words in in_tray if words.cut]
