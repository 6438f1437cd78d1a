"""The audio device is closed at rest, and comes back without a stall or a lost effect."""

import threading

import pygame
import pytest

from game.ui import sdl


@pytest.fixture
def rested(ui):
    ui.set(ambience_volume=0)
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
    rested.click("done")
    rested.until(pygame.mixer.get_init)
