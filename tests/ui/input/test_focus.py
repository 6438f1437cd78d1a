"""Closing an overlay puts the focus back."""

import pygame
import pytest

pytestmark = pytest.mark.usefixtures("unpainted")

WAYS = {
    "F1": lambda ui: ui.key("f1", "escape"),
    "history": lambda ui: ui.key("h", "escape"),
    "the help button": lambda ui: (ui.click("menu", "help"), ui.key("escape", "escape")),
    "two deep, by mouse": lambda ui: ui.click("menu", "settings", "close", "resume"),
    "no overlay": lambda ui: ui.click("tray", "tray"),
}


@pytest.mark.parametrize("way", WAYS)
def test_enter_plays_the_hinted_move_after_a_look_elsewhere(ui, way):
    match = ui.lessons()
    match.assisted = True
    while True:
        ui.click("hint", "hint", "hint")
        ui.rest()
        step, before = ui.top.hint.step, len(match.steps)
        if not ui.ui.controls[ui.top.board.next_click(step)].primary:
            break
        ui.take(step)
    WAYS[way](ui)
    ui.key("return")
    assert match.steps[before] == step


@pytest.mark.parametrize("reach", ["mouse", "keys"])
def test_a_field_keeps_its_focus_and_caret(ui, reach):
    ui.enrol("Maya")
    ui.click("play hooked", "seat 0")
    if reach == "mouse":
        ui.click("name")
    while ui.ui.focus != "name":
        ui.key("tab")
    ui.key("home", "right", "f1", "escape")
    ui.type("!")
    assert ui.ui.controls["name"].value == "M!aya"


def test_the_focus_outlasts_a_replaced_overlay_and_a_moving_mouse(ui):
    ui.hooked()
    ui.key("tab")
    while ui.ui.focus != "draw 2":
        ui.key("tab")
    ui.key("escape")
    ui.click("who plays")
    ui.tap("escape")
    ui.post(pygame.MOUSEMOTION, pos=(5, 5), rel=(0, 0), buttons=(0, 0, 0))
    ui.tick(0.5, frames=2)
    assert (ui.screen, ui.ui.focus) == ("HookedPlay", "draw 2")
