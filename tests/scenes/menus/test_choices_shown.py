"""A menu shows what has been chosen, and a button acts on the thing that it stands by."""

import pytest

from tests.positions import hooked_steps
from tests.storage.backups import own_set

pytestmark = pytest.mark.usefixtures("unpainted")


def test_each_volume_shows_its_own_level(ui):
    levels = {"effects": 20, "ambience": 50, "music": 90}
    ui.set(**{f"{name}_volume": level for name, level in levels.items()})
    ui.click("settings")
    for name, level in levels.items():
        assert str(level) in ui.ui.controls[name].value and f"{level}%" in ui.words()


def test_a_computer_keeps_its_level_when_its_seat_is_opened_again(ui):
    ui.click("play hooked")
    ui.seat(1, "computer", "level expert")
    ui.seat(1)
    ui.click("start")
    assert ui.top.game.info.seats[1].computer == "expert"


def test_continue_offers_only_the_games_of_its_own_box(ui):
    ui.hooked(steps=hooked_steps(lambda state: state.player == 2))
    ui.ctx.go()
    ui.rest()
    assert ui.ui.controls["continue hooked"].usable
    assert not ui.ui.controls["continue lessons"].usable


@pytest.mark.parametrize("wanted", [0, 1])
def test_the_set_that_is_asked_for_is_brought_back(ui, wanted):
    paths = [own_set(ui.ctx.home) for _ in range(2)]
    ui.click("workshop")
    for path in paths:
        ui.click(f"more {path.name}", "delete")
    ui.click("deleted", f"back {paths[wanted].name}")
    assert [path for path in paths if path.exists()] == [paths[wanted]]


def test_mute_stands_with_the_volumes(ui):
    ui.click("settings")
    ui.rest()
    keys = list(ui.ui.controls)
    assert keys[keys.index("music") + 1] == "muted"
