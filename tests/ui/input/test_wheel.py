import pygame
import pytest

from tests.positions import hooked_steps

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def replay(ui):
    ui.hooked(steps=hooked_steps(lambda state: state.phase.name == "OVER"))
    ui.click("replay")
    ui.key("end", "home")
    return ui


def scroll(ui, deltas, gap=1 / 60):
    for x, y in deltas:
        ui.post(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y)
        ui.tick(gap)
    return ui.top.place


def test_gentle_scrolling_adds_up_both_ways(replay):
    assert scroll(replay, [(0, -0.1)] * 9) == 0
    assert scroll(replay, [(0, -0.1)] * 16) == 2
    assert scroll(replay, [(0, 0.1)] * 10) == 1


def test_a_sideways_swipe_does_not_step(replay):
    assert scroll(replay, [(4, -1), (6, -1.5), (0.2, -1.2), (3, 0)] * 5) == 0


def test_a_flick_takes_a_few_steps(replay):
    assert 1 <= scroll(replay, [(0, -12 * 0.95**n) for n in range(80)]) <= 5


def test_every_notch_of_a_wheel_is_a_step(replay):
    assert scroll(replay, [(0, -1)] * 15, gap=0.06) == 15
