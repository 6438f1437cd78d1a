"""The `hint` command."""

import json

import pytest

from game.cli import main
from game.cli.games import REPORTS
from game.coach.advice import advise
from tests.coach.helpers import hooked_rules, lessons_rules, random_game, trip_rules

GAMES = {"hooked": random_game(hooked_rules(), 1), "lessons": random_game(lessons_rules(), 1)}
OURS = {
    "clear water": random_game(hooked_rules(clear_water=True), 1),
    "trip": random_game(trip_rules(days=1), 1),
}


def write_record(folder, match, length, seed=1):
    record = {**match.record(), "steps": [*map(str, match.steps[:length])], "seed": seed}
    record.pop("lake_number", None)
    path = folder / "record.json"
    path.write_text(json.dumps(record), encoding="utf-8")
    return str(path)


@pytest.mark.parametrize("game", GAMES | OURS)
def test_prints_the_step_then_the_reason_whatever_the_seed(game, tmp_path, capsys):
    match = (GAMES | OURS)[game]
    for length in [i for i, step in enumerate(match.steps) if not step.is_chance][:10]:
        advice = advise(match.rules, match.states[length])
        reason = REPORTS[match.rules.game].reason(match.rules, match.states[length], advice)
        label = "(Certain.)" if advice.certain else "(An estimate.)"
        for seed in (1, 2):
            assert main(["hint", write_record(tmp_path, match, length, seed)]) == 0
            assert capsys.readouterr() == (f"{advice.step}\n{reason} {label}\n", "")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("length", "cause"), [(1, "up to chance, not a decision"), (None, "the game is over")]
)
def test_refuses_a_record_with_no_decision_due(game, length, cause, tmp_path, capsys):
    path = write_record(tmp_path, GAMES[game], length)
    assert main(["hint", path]) == 2
    out, err = capsys.readouterr()
    assert not out and path in err and cause in err and err.count("\n") == 1


def test_refuses_a_file_that_is_no_record(tmp_path, capsys):
    (tmp_path / "notes.json").write_text("[1, 2")
    for name in ("notes.json", "missing.json"):
        assert main(["hint", str(tmp_path / name)]) == 2
        out, err = capsys.readouterr()
        assert not out and name in err
