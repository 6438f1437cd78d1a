"""A game that is only registered is played, saved, continued, replayed, listed and simulated."""

import json

import pytest

from game.cli import main
from tests import third_game


@pytest.fixture(autouse=True)
def _registered(monkeypatch, tmp_path):
    third_game.register(monkeypatch, tmp_path)


def test_in_the_window(launch, monkeypatch, capsys):
    ui = launch()
    ui.click("page down", "play worms", "just play", "start", "dig")
    ui.rest()
    steps = list(ui.top.match.steps)
    assert [step.verb for step in steps] == ["dig", "found"] * 2

    ui = launch()
    ui.click("page down", "continue worms")
    match = ui.top.match
    assert match.steps == steps
    ui.key("f1")
    assert "Dig until you have enough." in ui.words()
    ui.key("escape")
    while not match.is_over:
        ui.click("dig")
        ui.rest()
    ui.click("title", "logbook", "tab worms")
    assert "Dug in 1" in ui.ui.prompt
    ui.click("tab past")
    assert f"Worms {match.state.worms}" in ui.words()
    [game] = ui.top.logbook.games
    ui.click(f"replay {game.id}")
    ui.key("end")
    assert ui.top.board.shown == match.state

    monkeypatch.setenv("TACKLE_BOX_HOME", str(ui.ctx.home))
    assert main(["replay", str(ui.ctx.library.export(game.id))]) == 0
    assert f"Ann finds {steps[1].n}." in capsys.readouterr().out
    assert main(["logbook", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["worms"] == 1


def test_in_the_commands(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr("game.cli.simulate._cores", lambda: 1)  # Other processes lack the entries.
    out = tmp_path / "records"
    assert main(["simulate", "worms", "--games", "20", "--out", str(out)]) == 0
    assert "Worms (Garden)" in capsys.readouterr().out and len(list(out.iterdir())) == 20
    assert main(["check-set", str(tmp_path / "worms.toml")]) == 0
    assert "First to 9." in capsys.readouterr().out
