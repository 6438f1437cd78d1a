"""The end of a Cup."""

import pytest

from game.engine.hooked import cup
from game.scenes.hooked.cup.begin import begin_cup
from game.storage.info import Seat

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def ended(ui):
    """At the results of a Cup's last game."""
    begin_cup(ui.ctx, 3, [Seat(face.capitalize(), face) for face in ("maya", "ben", "nana")], 4)
    for _ in range(2):
        ui.play_out()
        assert {"award 0", "standing 0"} <= set(ui.ui.controls)
        ui.click("next")
    ui.play_out()
    return ui


def keys(ui, start):
    return {key for key in ui.ui.controls if key.startswith(start)}


def test_nothing_gives_the_winner_away_until_the_ceremony(ended):
    ui = ended
    ui.click("close", "menu")
    assert not keys(ui, "standing ")
    ui.click("resume", "results")
    ui.rest()
    medals = keys(ui, "new medal")
    assert not keys(ui, "standing") and "the Cup!" not in ui.words()
    tally = ui.top.tally
    ui.click("ceremony")
    ui.rest()
    assert all(tally.seats[n - 1].name in ui.ui.prompt for n in cup.champions(tally.games))
    assert "the Cup!" in ui.ui.prompt and keys(ui, "new medal") - medals
    ui.click("close", "close", "results")
    ui.rest()
    assert len(keys(ui, "standing")) == 3
    ui.click("ceremony")
    assert ui.screen == "Ceremony"


@pytest.mark.parametrize("reduced", [False, True])
def test_places_are_called_from_the_last_to_the_first(ended, reduced):
    ui, table, called = ended, ended.top.tally.table, []
    ui.set(speed="normal", reduced_motion=reduced)
    ui.click("ceremony")
    while ui.top.busy:
        ui.tick(0.1)
        called += [int(key[-1]) for key in keys(ui, "standing") if int(key[-1]) not in called]
        assert len(called) == 3 or "the Cup!" not in ui.ui.prompt
    assert [table[n] for n in called] == sorted(table)
    ui.rest()
    ui.tick(0.1, frames=5)
    before = [item[1:] for item in ui.ui.items]
    ui.tick(0.1, frames=3)
    assert ([item[1:] for item in ui.ui.items] == before) == reduced


def test_quick_presses_hurry_the_ceremony_but_do_not_leave_it(ended):
    ui = ended
    ui.set(speed="relaxed")
    ui.click("ceremony")
    for _ in range(12):
        ui.tap("space")
        ui.tick(0.125, frames=2)
    assert ui.screen == "Ceremony" and not ui.top.busy
