"""Saves, settings, sets and the logbook, as a player meets them."""

import json

import pygame
import pytest

from game.engine.hooked.state import Phase
from game.paths import ASSETS
from game.ui import desktop
from tests.positions import LONG_NAMES, hooked_steps, lessons_steps
from tests.storage.helpers import hooked_logs

pytestmark = pytest.mark.usefixtures("unpainted")


def finished_game(ui):
    match = ui.hooked(steps=hooked_steps(lambda state: state.phase is Phase.OVER))
    ui.click("title")
    return match


def test_quitting_mid_spin_never_rerolls(launch):
    ui = launch(speed="normal")
    match = ui.hooked(steps=("draw 1", "tile trout"))
    ui.click("spinner")
    assert ui.top.busy
    ui = launch()
    ui.click("continue hooked")
    assert ui.top.match.steps == match.steps and ui.top.board.shown == match.state


def test_several_games_are_listed_and_one_can_be_abandoned(ui):
    ui.lessons(seed=1, steps=lessons_steps(lambda state: state.turn == 2, 1))
    first = ui.top.game.info.id
    ui.lessons(seed=2, steps=lessons_steps(lambda state: state.turn == 2, 2))
    second = ui.top.game.info.id
    ui.click("menu", "title", "continue lessons", f"abandon {first}", "keep")
    assert len(ui.top.games) == 2
    ui.click(f"abandon {first}", "abandon", f"continue {second}")
    ui.click("menu", "abandon", "abandon")
    assert ui.screen == "Title" and not ui.ui.controls["continue lessons"].usable


def test_settings_and_the_last_setup_are_remembered(launch):
    ui = launch()
    ui.click("settings", "reduced_motion", "effects", "close", "mute")
    ui.click("play hooked", "add", "guest", "first", "close")
    ui.click("more", "stacks 3", "close", "seat 0")
    desktop.copy("Łucja\n")
    ui.key("ctrl+a", "ctrl+v")
    ui.type(" O'Neilx")
    ui.key("backspace")
    ui.click("save", "start")
    assert ui.top.board.names == ["Nana", "Łucja O'Neil", "Ben"]
    ui = launch()
    settings = ui.ctx.settings
    assert (settings.reduced_motion, settings.muted, settings.effects_volume) == (True, True, 50)
    ui.click("play hooked", "start")
    assert ui.top.board.names == ["Nana", "Łucja O'Neil", "Ben"]
    assert len(ui.top.match.state.stacks) == 3


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        *((name, name) for name in LONG_NAMES),
        ("  ", "Maya"),
        ("Ben", "Ben"),
        ("a\0\x1b/../b", "a/../b"),
        ("\u200d", "Maya"),
    ],
)
def test_any_name_is_stored_as_typed_and_can_be_drawn(ui, typed, stored):
    ui.click("play hooked")
    ui.seat(0, name=typed)
    ui.click("start", "draw 1", "menu", "history")
    assert ui.ctx.library.unfinished()[0].seats[0].name == stored


def test_the_replay_viewer_steps_scrubs_and_forks_without_counting_twice(ui):
    match = finished_game(ui)
    ui.click("logbook", "tab past")
    ui.rest()
    id = ui.top.logbook.games[0].id
    ui.click(f"replay {id}")
    viewer = ui.top
    ui.until(lambda: viewer.place > 3)
    ui.click("toggle", "scrub")
    assert viewer.place == pytest.approx(len(viewer.stops) / 2, abs=2) and not viewer.playing
    ui.click("step-forward")
    assert viewer.board.shown == match.states[viewer.stops[viewer.place]]
    ui.key("end")
    ui.click("step-back", "fork", "keep", "title")
    ui.rest()
    assert [log.games for log in hooked_logs(ui.top.logbook).values()] == [1, 1]


def test_export_delete_and_drop_back(ui):
    match = finished_game(ui)
    ui.click("logbook", "tab past")
    ui.rest()
    id = ui.top.logbook.games[0].id
    ui.click(f"export {id}", "done", f"delete {id}", "delete")
    ui.rest()
    assert not ui.top.logbook.games
    (exported,) = (ui.ctx.home / "exports").iterdir()
    ui.drop(exported)
    assert ui.screen == "Replay" and ui.top.match.steps == match.steps


def test_a_dropped_bare_record_is_continued_and_left_untouched(ui, tmp_path):
    record = ui.hooked(3, steps=("draw 2",)).record() | {"seed": 99, "steps": ["draw 2"]}
    (path := tmp_path / "bare.json").write_text(content := json.dumps(record))
    ui.drop(path)
    assert ui.top.board.names == ["Player 1", "Player 2", "Player 3"]
    assert ui.top.match.steps[1].verb == "tile" and path.read_text() == content


def test_a_dropped_set_is_played_and_a_bad_one_is_explained(ui, tmp_path):
    house = (ASSETS / "sets" / "hooked.toml").read_text()
    ui.click("play hooked")
    (tmp_path / "bad.toml").write_text(house.replace("track = 8", "track = 80"))
    ui.drop(tmp_path / "bad.toml")
    assert "bad.toml" in ui.words() and "track" in ui.words()
    (tmp_path / "Mine.TOML").write_text(house.replace("track = 8", "track = 9"), "utf-16")
    ui.drop(tmp_path / "Mine.TOML")
    ui.click("start")
    assert ui.top.match.rules.set.track == 9


def test_damaged_files_are_named_and_kept(launch):
    ui = launch()
    ui.lessons(steps=lessons_steps(lambda state: state.turn == 2))
    home = ui.ctx.home
    ui.ctx.library.flush()
    (home / "games" / "torn.json").write_text('{"format": 1, "ga')
    ui = launch()
    assert "torn.json" in ui.words() and (home / "games" / "torn.json").exists()
    ui.click("continue lessons")
    assert ui.top.match.state.turn == 2


def test_play_goes_on_when_nothing_can_be_saved(launch):
    ui = launch()
    (ui.ctx.home / "games").write_text("a file is in the folder's way")
    match = ui.hooked()
    ui.click("draw 1")
    ui.until(lambda: "Not being saved" in ui.words())
    assert match.steps


def test_an_unexpected_exception_is_logged_and_the_game_continues(ui, monkeypatch):
    match = ui.hooked(steps=("draw 1", "tile trout"))
    monkeypatch.setattr(ui.top.board, "draw", lambda *_: 1 / 0)
    monkeypatch.setattr(ui.app, "ticks", lambda: [0.1, 0.1, 0.1])
    ui.app.run()
    assert "Something went wrong" in ui.words()
    assert "ZeroDivisionError" in next((ui.ctx.home / "logs").iterdir()).read_text()
    ui.click("ok", "continue hooked")
    assert ui.top.match.steps == match.steps


def test_the_wheel_cannot_step_a_replay_past_its_end(ui):
    ui.hooked(steps=hooked_steps(lambda state: state.phase is Phase.OVER))
    ui.click("replay")
    ui.key("end")
    ui.click("step-back")
    for _ in range(3):
        ui.post(pygame.MOUSEWHEEL, x=0, y=-1)
    ui.tick()
    assert ui.top.place == len(ui.top.stops) - 1


def test_names_survive_a_visit_to_the_tutorial(ui):
    ui.click("play hooked")
    ui.seat(0, name="Женя")
    ui.click("close", "learn hooked", "close", "play hooked", "start")
    assert ui.top.board.names[0] == "Женя"


def test_a_record_that_calls_itself_a_tutorial_is_saved_but_assisted(ui, tmp_path):
    record = ui.hooked().record() | {"seed": 99, "tackle_box": {"mode": "tutorial"}}
    (path := tmp_path / "odd.json").write_text(json.dumps(record))
    ui.drop(path)
    assert ui.ctx.library.load(ui.top.game.info.id).match.assisted
