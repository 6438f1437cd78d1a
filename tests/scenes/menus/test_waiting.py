"""Dialogs that wait for the logbook."""

import pytest

from game.storage.saves.surveys import Survey

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("key", ["logbook", "daily", "puzzles", "season"])
def test_each_shows_how_far_the_logbook_has_come(ui, monkeypatch, key):
    ui.enrol("Ann")
    logbook, survey = ui.logbook(), Survey(ui.ctx.roster)
    ui.ctx.library.adopt(logbook)
    monkeypatch.setattr(ui.ctx.library, "logbook", lambda: survey)
    survey.pace.progress = 0.4
    ui.click(key)
    assert ui.ui.controls["progress"].value == "40%"
    assert key != "logbook" or "Ann" in ui.words()
    survey.set_result(logbook)
    ui.rest()
    assert "progress" not in ui.ui.controls
