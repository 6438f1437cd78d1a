import pygame
import pytest

from game.engine import Step
from game.engine.hooked.state import Phase
from game.scenes.hooked.board.dial import resting_angle, wedge_at
from tests.positions import LARGEST_HOOKED, hooked_steps

pytestmark = pytest.mark.usefixtures("unpainted")

HOOKED = ("draw 1", "tile perch")
LANDED = (*HOOKED, "spin", "spun +3")
WITH_BAIT = ("draw 1", "tile bait", "draw 1", "tile lure", *HOOKED)


def decisions(match):
    return [str(step) for step in match.steps if not step.is_chance]


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("gap", [0, 0.1, 0.4])
def test_a_triple_click_makes_one_move(launch, speed, gap):
    ui = launch(speed=speed)
    match = ui.hooked(steps=("draw 1", "tile sturgeon"), seed=3)
    spinner = ui.centre("spinner")
    for _ in range(3):
        ui.press(spinner)
        ui.tick(gap / 4 or 0.001, frames=4)
    ui.rest()
    assert decisions(match) == ["draw 1", "spin"]


def test_a_click_hurries_an_animation_and_decides_nothing(launch):
    ui = launch(speed="normal")
    match = ui.hooked(steps=HOOKED)
    spinner = ui.centre("spinner")
    ui.click("spinner")
    assert ui.top.busy and ui.top.board.shown != match.state
    ui.press((spinner[0] + 30, spinner[1]))
    ui.tick(0.1, frames=5)
    assert not ui.top.busy and ui.top.board.shown == match.state
    assert decisions(match) == ["draw 1", "spin"]


def test_a_flick_spins(ui):
    match = ui.hooked(steps=HOOKED)
    x, y = ui.centre("spinner")
    ui.drag((x, y - 60), (x - 200, y - 40))
    assert decisions(match) == ["draw 1", "spin"]


def test_what_cannot_be_clicked_says_why(ui):
    match = ui.hooked()
    ui.click("spinner")
    assert "Draw a tile first." in ui.words() and not match.steps


def test_release_can_be_undone_until_the_next_draw(ui):
    match = ui.hooked(steps=LANDED)
    ui.click("undo")
    assert "cannot be taken back" in ui.words()
    ui.click("release", "undo")
    assert ui.top.board.shown.phase is Phase.LANDED
    ui.key("cmd+shift+z")
    ui.click("draw 2", "undo")
    assert decisions(match)[-2:] == ["release", "draw 2"]


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_the_computer_waits_for_a_release_to_be_taken_back(launch, speed):
    ui = launch(speed=speed)
    ui.ctx.thinker.submit(int).result()
    match = ui.hooked(steps=LANDED, computers=(None, "novice"))
    ui.click("release")
    ui.until(lambda: not ui.top.busy)
    ui.tick(0.1, frames=20)
    ui.key("ctrl+z")
    assert match.state.phase is Phase.LANDED


@pytest.mark.parametrize(("spun", "phase"), [("-3", Phase.OFFER), ("+3", Phase.LANDED)])
def test_auto_spin_stops_for_every_real_choice(launch, spun, phase):
    ui = launch(auto_spin=True)
    fish = "bass" if phase is Phase.OFFER else "perch"
    match = ui.hooked(steps=(*WITH_BAIT[:-1], f"tile {fish}", "spin", f"spun {spun}"))
    ui.rest()
    assert match.state.phase is phase and match.state.angler.bait == 1


def test_auto_spin_reels_until_the_fish_is_caught_or_lost(launch):
    ui = launch(auto_spin=True)
    match = ui.hooked(steps=HOOKED)
    ui.rest()
    assert match.state.phase in (Phase.LANDED, Phase.START) and set(decisions(match)[1:]) == {
        "spin"
    }


def test_odds_are_on_each_choice_and_can_be_switched_off(ui):
    ui.set(always_ask=True)
    ui.hooked(steps=(*WITH_BAIT, "spin", "spun +3"))
    assert "Chance to land 100%" in ui.words() and "Chance to land 79%" in ui.words()
    ui.click("menu", "settings", "odds", "close", "resume")
    assert "Chance" not in ui.words()


def test_a_seat_handed_to_the_computer_finishes_the_game(ui):
    match = ui.hooked(steps=hooked_steps(lambda state: len(state.angler.box) == 8))
    ui.hand_over((0, "expert"), (1, "novice"))
    ui.rest()
    assert match.is_over and ui.screen == "Results"


def test_the_reshuffle_and_the_change_of_turn_are_announced(launch):
    ui = launch(speed="normal")
    steps = hooked_steps(lambda state: sum(state.stacks) == 0 and state.phase is Phase.LANDED)
    ui.hooked(steps=steps)
    ui.press(ui.centre("release"))
    seen = ""
    for _ in range(40):
        ui.tick(0.1)
        seen += ui.words()
    assert "'s turn" in seen and "Shuffling the discards" in seen


def test_reduced_motion_moves_nothing(launch):
    ui = launch(speed="normal", reduced_motion=True)
    match = ui.hooked(steps=HOOKED)
    pose, angles = ui.top.board.studio.pose, set()
    ui.press(ui.centre("spinner"))
    for _ in range(90):
        ui.tick()
        angles.add(round(pose.needle % 360, 3))
        assert pose.slot is None or pose.slot % 1 == 0
    assert len(angles) <= 2 and match.steps[2] == Step("spin")
    picture = ui.stage.items()
    ui.tick(0.1, frames=7)
    assert ui.stage.items() == picture


@pytest.mark.parametrize("wedges", [(1, -1), (1, -1, 2, -1, 1), LARGEST_HOOKED.spinner])
def test_the_needle_rests_well_inside_a_wedge_of_the_value(wedges):
    margin = 0.15 * 360 / len(wedges)
    for value in wedges:
        for spins in range(50):
            angle = resting_angle(wedges, value, spins)
            assert wedge_at(wedges, angle - margin) == wedge_at(wedges, angle + margin)
            assert wedges[wedge_at(wedges, angle)] == value


def test_a_flick_that_outlasts_its_spin_does_nothing(ui):
    ui.set(always_ask=True)
    match = ui.hooked(steps=WITH_BAIT)
    x, y = ui.centre("spinner")
    ui.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    ui.move((x + 50, y))
    ui.key("s")
    ui.post(pygame.MOUSEBUTTONUP, pos=(x + 50, y), button=1)
    ui.tick()
    assert match.state.phase is Phase.OFFER and match.state.spins == 1


def test_keys_that_hurry_a_spin_do_not_accept_it(launch):
    ui = launch(speed="normal", always_ask=True)
    match = ui.hooked(steps=WITH_BAIT)
    for _ in range(3):
        ui.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        ui.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
        ui.tick(frames=18)
    assert not ui.top.busy and match.state.phase is Phase.OFFER


def test_a_double_click_does_not_reach_a_control_that_it_made_appear(ui):
    ui.click("play hooked", "seat 0")
    place, setup = ui.centre("next seat"), ui.stage.scenes[-2]
    for _ in range(2):
        ui.press(place)
        ui.tick(0.1)
    assert ui.ui.hovered == "next seat" and len(setup.lineup.seats) == 2
