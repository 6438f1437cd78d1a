import threading

import pygame
import pytest

from game.app.loop import REST_AFTER
from game.cli.play import in_window
from game.paths import ASSETS
from game.scenes.menus.title import Title
from game.ui.render import scenery
from game.ui.sdl import Frame
from game.ui.stage import Stage
from game.ui.window import Window, fitted, opening_size


@pytest.mark.parametrize(
    ("desktop", "remembered", "size"),
    [
        ((1920, 1080), None, (1574, 885)),
        ((1366, 768), None, (1119, 640)),
        ((800, 600), None, (800, 600)),
        ((1920, 1080), (1400, 1000), (1400, 1000)),
        ((1366, 768), (3000, 2000), (1119, 640)),
        ((1920, 1080), (5, 5), (1024, 640)),
    ],
)
def test_the_window_fits_the_desktop(desktop, remembered, size):
    assert opening_size(desktop, remembered) == size


@pytest.mark.parametrize(
    ("size", "area", "place"),
    [
        ((1920, 1080), (0, 0, 1920, 1040), (2, 30, 1916, 1006)),
        ((1920, 1080), (70, 28, 1850, 1052), (72, 58, 1846, 1018)),
        ((1000, 700), (0, 0, 1920, 1040), (2, 30, 1000, 700)),
    ],
)
def test_the_frame_lies_inside_the_work_area(size, area, place):
    frame = Frame(top=30, left=2, bottom=4, right=2)
    assert fitted(pygame.Rect((0, 0), size), pygame.Rect(area), frame) == place


MAIN, LEFT = pygame.Rect(0, 0, 1024, 768), pygame.Rect(-2560, -200, 2560, 1400)


def test_the_window_reopens_where_it_was_left_unless_that_monitor_has_gone(launch, monkeypatch):
    monkeypatch.setattr("game.ui.sdl.work_areas", lambda: [MAIN, LEFT])
    ui = launch(size=(1400, 900))
    ui.app.window._window.position = -2000, 100
    ui.post(pygame.WINDOWMOVED, x=-2000, y=100)
    ui.tick()
    assert launch(size=None).app.window.place == (-2000, 100, 1400, 900)
    monkeypatch.setattr("game.ui.sdl.work_areas", lambda: [MAIN])
    assert MAIN.contains(launch(size=None).app.window.place)


def test_a_maximised_window_that_is_sent_to_another_monitor_reopens_there(launch, monkeypatch):
    monkeypatch.setattr("game.ui.sdl.work_areas", lambda: [MAIN, LEFT])
    ui = launch()
    ui.post(pygame.WINDOWMAXIMIZED)
    ui.app.window._window.position = LEFT.topleft
    ui.tick()
    window = launch(size=None).app.window
    assert window.maximised and LEFT.contains(window.place)


def test_a_window_as_large_as_the_desktop_opens_inside_the_work_area(launch, monkeypatch):
    desktop = pygame.Rect((0, 0), launch().app.window.size)
    monkeypatch.setattr("game.ui.sdl.work_areas", lambda: [desktop.inflate(0, -40)])
    assert launch(size=None).app.window.size == (desktop.w, desktop.h - 40 - 32)


@pytest.mark.parametrize("pause", [0, 0.1])
def test_a_maximised_window_reopens_maximised_and_keeps_its_other_size(launch, pause):
    ui = launch()
    ui.resize((1024, 700))
    ui.post(pygame.WINDOWRESIZED, x=1024, y=700)
    ui.tick(0.2, frames=3)
    ui.app.window.resize((1024, 768))
    ui.post(pygame.WINDOWRESIZED, x=1024, y=768)
    ui.tick(pause)
    ui.post(pygame.WINDOWMAXIMIZED)
    ui.tick()
    ui = launch(size=None)
    assert ui.app.window.maximised and ui.ctx.settings.window_size == (1024, 700)
    ui.post(pygame.WINDOWRESTORED)
    ui.tick()
    assert not launch(size=None).app.window.maximised


def test_clicks_land_on_a_hidpi_screen(launch, monkeypatch):
    ui = launch(size=(2048, 1280))
    monkeypatch.setattr(Window, "size", (1024, 640))
    x, y = ui.centre("settings")
    ui.press((x / 2, y / 2))
    ui.tick()
    assert ui.screen == "SettingsDialog"


@pytest.mark.parametrize("size", [(1024, 768), (2560, 1080), (3840, 2160)])
def test_any_shape_is_filled_after_a_resize(launch, size):
    ui = launch(patient=False)
    ui.hooked()
    ui.resize(size)
    ui.until(lambda: ui.ui.size == size)
    backdrop, *_ = ui.stage.items()[0]
    assert backdrop.size == size == ui.app.window.surface.size
    ui.click("draw 1")
    assert ui.top.match.steps


def test_f11_is_remembered(ui):
    ui.key("f11")
    assert (
        ui.app.window.fullscreen
        and '"fullscreen": true' in (ui.ctx.home / "settings.json").read_text()
    )


@pytest.mark.parametrize("event", [None, pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_the_game_rests_when_left_alone(ui, event):
    ui.tick(0.5, frames=4)
    assert not ui.app.resting
    if event:
        ui.post(event)
    ui.tick(0.5, frames=4 if event else int(2 * REST_AFTER))
    ambient = ui.ui.ambient
    ui.tick(0.5, frames=4)
    assert ui.app.resting and ui.ui.ambient == ambient
    ui.post(pygame.WINDOWRESTORED)
    ui.click("settings")
    assert ui.screen == "SettingsDialog"


def test_a_start_up_error_shows_in_a_dialog(tmp_path, monkeypatch):
    shown = []
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr("game.app.loop.start_video", lambda: (tmp_path / "lost.svg").read_text())
    monkeypatch.setattr(
        pygame.display, "message_box", lambda _, message, **__: shown.append(message)
    )
    assert in_window(tmp_path, print) == 1
    assert "lost.svg" in shown[0] and ".log" in shown[0]


def test_no_art_relies_on_dashes_that_the_renderer_smears():
    assert not [path.name for path in (ASSETS / "art").iterdir() if "dasharray" in path.read_text()]


def test_a_still_picture_is_not_rendered_again_however_full_the_cache(launch, monkeypatch):
    monkeypatch.setattr("game.ui.render.canvas._SPRITE_BYTES_AT_1080P", 1000)
    ui = launch(reduced_motion=True)
    ui.click("play lessons", "start", "menu", "help", "book lessons", "section cards")
    ui.tick(0.1, frames=3)
    picture = ui.stage.items()
    ui.tick(0.1, frames=2)
    assert ui.stage.items() == picture


def test_two_stages_keep_their_own_scales(ui):
    other = Stage(patient=True)
    other.show([Title(ui.ctx)])
    other.draw(pygame.Surface((480, 270)), 0)
    other.close()
    ui.press(ui.centre("settings"))
    ui.tick()
    assert (ui.screen, ui.ui.scale, other.ui.scale) == ("SettingsDialog", 1024 / 1920, 0.25)


def test_strips_of_scenery_leave_no_seams(monkeypatch):
    size, layers = (480, 270), (scenery.cover("scene-title-sky", 480, 130, reflect=True),)
    whole = scenery._render(layers, size, 1)
    monkeypatch.setattr(scenery, "_STRIP_PIXELS", 9000)
    alike = pygame.transform.threshold(
        None, scenery._render(layers, size, 1), None, (24, 24, 24), None, 0, whole
    )
    assert size[0] * size[1] - alike < 20


def test_a_scene_that_changes_its_own_scenery_does_not_hold_up_the_window(launch):
    ui, gate = launch(patient=False), threading.Event()
    ui.click("workshop", "edit ", "tab scenery")
    ui.rest()
    ui.ui.scenery.thread.submit(gate.wait, 60)
    ui.click("water pond")
    assert not ui.stage.ready
    gate.set()
    ui.until(lambda: "water pond" in ui.ui.controls)
