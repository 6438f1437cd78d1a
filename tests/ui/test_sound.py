"""The audio device is closed at rest, and comes back without a stall or a lost effect.
The ambience follows the scenes, and the music keeps its place."""

import shutil
import threading
import time
from functools import cache

import pygame
import pytest

from game.app import loop
from game.paths import ASSETS
from game.ui import sdl, sound

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def rested(ui):
    ui.set(ambience_volume=0, music_volume=0)
    ui.stage.sounds.open()
    ui.tick(0.5, frames=4)
    assert pygame.mixer.get_init()
    ui.until(lambda: not pygame.mixer.get_init())
    assert ui.app.resting
    return ui


def test_an_effect_waits_for_a_slow_device_and_the_window_does_not(rested, monkeypatch):
    gate, reopen = threading.Event(), sdl.reopen_audio
    monkeypatch.setattr(sdl, "reopen_audio", lambda *how: gate.wait(60) and reopen(*how))
    rested.ctx.sound("win")
    rested.click("settings")
    assert rested.screen == "SettingsDialog" and not pygame.mixer.get_init()
    gate.set()
    rested.until(lambda: pygame.mixer.get_init() and pygame.mixer.get_busy())


def test_the_ambience_comes_back(rested):
    rested.set(ambience_volume=40)
    rested.hover("settings")
    rested.until(lambda: pygame.mixer.get_init() and pygame.mixer.Channel(0).get_busy())


def test_a_muted_game_needs_no_device(ui):
    ui.stage.sounds.open()
    ui.key("m")
    ui.until(lambda: ui.hover("settings") or not pygame.mixer.get_init())


def test_a_device_that_went_away_is_found_after_the_next_rest(rested, monkeypatch):
    tries = []
    with monkeypatch.context() as patch:
        patch.setattr(sdl, "reopen_audio", lambda *_: tries.append(None))
        rested.click("settings")
        rested.until(lambda: rested.app.resting and len(tries) >= 2)
        rested.tick(0.5, frames=2)
    assert len(tries) == 2
    rested.click("close")
    rested.until(pygame.mixer.get_init)


@pytest.fixture
def restless(monkeypatch):
    """Asking a closed device about its channels crashes SDL, so the game is kept from resting."""
    monkeypatch.setattr(loop, "REST_AFTER", 1e6)


@pytest.fixture
def playing(ui, restless):
    ui.stage.sounds.open()
    ui.until(lambda: heard() == {"ambience": 40})
    return ui


def heard():
    """The volume of each loop that is playing, out of 100."""
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    loops = [c.get_sound() for c in channels if c.get_busy()]
    return {
        name_of(one): round(100 * one.get_volume())
        for one in loops
        if one and one.get_length() > 10
    }


@cache
def name_of(one):
    paths = (ASSETS / "sounds").glob("ambience*")
    return next(p.stem for p in paths if pygame.mixer.Sound(p).get_raw() == one.get_raw())


def music_is_playing():
    return pygame.mixer.get_init() and pygame.mixer.music.get_busy()


def test_one_water_fades_into_another(playing):
    playing.top.ambience = "pond"
    playing.until(lambda: heard().get("ambience-pond"))
    assert heard()["ambience-pond"] < 20
    playing.until(lambda: heard() == {"ambience-pond": 40})
    playing.top.ambience = ""
    playing.until(lambda: heard().get("ambience", 0) > 15)
    assert heard() == pytest.approx({"ambience": 18, "ambience-pond": 18}, abs=6)


def test_the_topmost_scene_that_names_a_water_is_heard(playing):
    playing.top.ambience = "reef"
    playing.click("settings")
    playing.until(lambda: heard() == {"ambience-reef": 40})
    playing.top.ambience = "ice"
    playing.until(lambda: heard() == {"ambience-ice": 40})
    playing.top.ambience = "lagoon"
    playing.until(lambda: heard() == {"ambience": 40})


def test_a_water_is_loaded_once_when_wanted_and_the_window_does_not_wait(ui, restless, monkeypatch):
    gate, loaded, load = threading.Event(), [], pygame.mixer.Sound

    def slowly(path):
        if path.stem.startswith("ambience"):
            loaded.append(path.stem)
            assert threading.current_thread() is not threading.main_thread() and gate.wait(60)
        return load(path)

    monkeypatch.setattr(pygame.mixer, "Sound", slowly)
    ui.top.ambience = "stream"
    ui.stage.sounds.open()
    ui.click("settings")
    assert ui.screen == "SettingsDialog" and not heard()
    gate.set()
    ui.until(lambda: any(pygame.mixer.Channel(n).get_busy() for n in range(5)))
    assert loaded == ["ambience-stream"]


def test_the_music_has_a_volume_of_its_own(playing):
    playing.click("settings")
    playing.tick(1, frames=2)
    assert pygame.mixer.music.get_volume() == pytest.approx(0.3, abs=0.01)
    playing.click("music")
    assert playing.ctx.settings.music_volume == 50
    assert pygame.mixer.music.get_volume() == pytest.approx(0.5, abs=0.01)
    playing.set(music_volume=0)
    playing.tick(0.5)
    assert not music_is_playing() and heard() == {"ambience": 40}


@pytest.mark.parametrize(
    ("leave", "come_back"),
    [
        (lambda ui: ui.key("m"), lambda ui: ui.key("m")),
        (lambda ui: ui.post(pygame.WINDOWFOCUSLOST), lambda ui: ui.post(pygame.WINDOWFOCUSGAINED)),
        (lambda ui: ui.tick(loop.REST_AFTER), lambda ui: ui.hover("settings")),
    ],
    ids=["muted", "unfocused", "at rest"],
)
def test_the_music_lets_go_of_the_device_and_keeps_its_place(playing, leave, come_back):
    playing.set(ambience_volume=0)
    pygame.mixer.music.set_pos(100)
    leave(playing)
    playing.until(lambda: not pygame.mixer.get_init())
    come_back(playing)
    playing.until(music_is_playing)
    assert 99 < sdl.music_position() < 115


def test_the_music_begins_again_at_its_end(playing):
    length = pygame.mixer.Sound(ASSETS / "sounds" / "music.ogg").get_length()
    pygame.mixer.music.set_pos(length - 0.2)
    give_up = time.monotonic() + 30
    while not 0 < sdl.music_position() < 30:
        assert time.monotonic() < give_up
        time.sleep(0.05)
    assert music_is_playing()


def test_damaged_music_and_ambience_leave_the_effects_playing(launch, tmp_path, monkeypatch):
    folder = shutil.copytree(ASSETS / "sounds", tmp_path / "sounds")
    for path in folder.glob("*.ogg"):
        path.write_bytes(b"not a sound")
    monkeypatch.setattr(sound, "_FOLDER", folder)
    ui = launch()
    ui.top.ambience = "pond"
    ui.stage.sounds.open()
    ui.click("settings")
    ui.ctx.sound("fanfare")
    ui.until(pygame.mixer.get_busy)
    assert not heard() and not music_is_playing()
    ui.until(lambda: not pygame.mixer.get_init())
