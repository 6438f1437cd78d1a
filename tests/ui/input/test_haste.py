"""One person's hurry never plays another's turn."""

import pytest

pytestmark = pytest.mark.usefixtures("unpainted")

LANDED = ("draw 1", "tile perch", "spin", "spun +3")


def moves(match):
    return [str(step) for step in match.steps if not step.is_chance]


def drum(ui, press, gap=0.25, times=30):
    for _ in range(times):
        press()
        ui.tick(gap / 5, frames=5)


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize(("key", "gap"), [("space", 0.25), ("return", 0.1), ("space", 0.5)])
def test_tapping_stops_at_the_next_person_until_a_pause(launch, speed, key, gap):
    ui = launch(speed=speed)
    match = ui.hooked(steps=LANDED)
    drum(ui, lambda: ui.tap(key), gap)
    assert moves(match)[2:] == ["keep"]
    ui.tick(0.1, frames=5)
    ui.key(key)
    assert moves(match)[2:] == ["keep", "draw 2"]


def test_tapping_that_wakes_the_game_stops_too(ui):
    match = ui.hooked(steps=LANDED)
    ui.until(lambda: ui.app.resting)
    ui.tick(0.1, frames=8)
    drum(ui, lambda: ui.tap("space"), times=6)
    assert moves(match)[2:] == ["keep"]


@pytest.mark.parametrize("how", ["click", "digit"])
def test_drawing_again_and_again_does_not_draw_for_the_next_person(ui, how):
    for seed in range(100):
        match = ui.hooked(seed=seed)
        ui.click("draw 1")
        if match.state.player == 2:
            break
    match = ui.hooked(seed=seed)
    stack = ui.centre("draw 1")
    drum(ui, lambda: ui.press(stack) if how == "click" else ui.tap("1"), times=10)
    assert moves(match) == ["draw 1"] and match.state.player == 2


@pytest.mark.parametrize("aim", [["2"], ["right", "return"]])
def test_an_aimed_press_needs_no_pause(ui, aim):
    match = ui.hooked(steps=LANDED)
    for key in ("space", *aim):
        drum(ui, lambda key=key: ui.tap(key), times=1)
    assert moves(match)[2:] == ["keep", "draw 2"]


def test_ones_own_turn_is_not_slowed(ui):
    match = ui.hooked(steps=("draw 1", "tile sturgeon"), seed=3)
    drum(ui, lambda: ui.tap("space"), times=2)
    assert len(moves(match)) == 3


def test_one_person_against_computers_is_not_slowed(ui):
    match = ui.hooked(steps=LANDED, computers=(None, "novice"))
    ui.tap("space")
    ui.tick()

    def tapped_until_own_turn():
        if match.state.player == 1 and not ui.top.busy:
            return True
        ui.tap("space")
        return False

    ui.until(tapped_until_own_turn)
    before = len(match.steps)
    drum(ui, lambda: ui.tap("space"), times=4)
    assert len(match.steps) > before


def test_a_computer_between_two_people_does_not_pass_the_hurry_on(ui):
    match = ui.hooked(3, steps=LANDED, computers=(None, "novice"))
    ui.until(lambda: ui.tap("space") or match.state.player == 3)
    before = len(match.steps)
    drum(ui, lambda: ui.tap("space"))
    assert len(match.steps) == before
