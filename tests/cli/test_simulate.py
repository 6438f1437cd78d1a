"""The `simulate` command."""

import json
import sys

import pytest

from game.cli import main
from game.cli import simulate as command
from game.coach import simulation
from game.paths import ASSETS
from game.storage.saves.records import read_record


def report(capsys, words, *more):
    assert main(["simulate", *words.split(), *map(str, more), "--json"]) == 0
    out, err = capsys.readouterr()
    assert not err
    return json.loads(out)


def test_seats_rotate_and_the_records_agree_with_the_wins(tmp_path, capsys):
    folder = tmp_path / "new" / "games"
    found = report(capsys, "hooked --seats novice,expert,regular --games 12 --seed 4 --out", folder)
    wins, spenders = [0, 0, 0], set()
    for number, path in enumerate(sorted(folder.iterdir())):
        match = read_record(path).match
        winners = match.rules.winners(match.state)
        for player in winners:
            wins[(number + player - 1) % 3] += 1 / len(winners)
        for state, step in zip(match.states, match.steps, strict=False):
            if step.verb in ("bait", "lure", "release"):
                spenders.add((number + state.player - 1) % 3)
    assert spenders == {1, 2}
    assert found["games"] == 12 and found["wins"] == pytest.approx(wins) and sum(wins) == 12


def test_clear_water_is_played_and_named(tmp_path, capsys):
    words = "simulate hooked --clear-water --seats regular,novice --games 2 --out"
    assert main([*words.split(), str(tmp_path)]) == 0
    assert "Hooked (House set), clear water: 2 games" in capsys.readouterr().out
    assert all(read_record(path).match.rules.options.clear_water for path in tmp_path.iterdir())


@pytest.mark.parametrize("seats", ["regular", "novice,expert,regular,novice"])
def test_a_trip_reports_the_crews_stars_and_marks(seats, tmp_path, capsys):
    words = f"hooked --trip 3 --seats {seats} --games 5"
    found = report(capsys, words, "--out", tmp_path)
    trips = [read_record(path).match for path in tmp_path.iterdir()]
    stars, silver = sorted(each.state.crew.stars for each in trips), trips[0].rules.trip.marks[1]
    assert [found["stars"][key] for key in ("min", "median", "max")] == stars[::2]
    assert found["marks"]["silver"] == {"stars": silver, "games": sum(n >= silver for n in stars)}
    assert not any(found["wins"])
    assert main(["simulate", *words.split()]) == 0
    out = capsys.readouterr().out
    assert "a Trip of 3 days" in out and f"median {stars[2]}" in out and "wins" not in out


@pytest.mark.parametrize("flags", ["--trip 0", "--trip 10", "--trip x", "--trip 3 --clear-water"])
def test_a_bad_trip_is_refused(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "hooked", *flags.split()])
    assert "--trip" in capsys.readouterr().err


def test_lessons_takes_its_options(tmp_path, capsys):
    words = "lessons --family walt --difficulty hard --night-fishing --boat-ramp --games 3 --out"
    found = report(capsys, words, tmp_path)
    games = [read_record(path).match for path in tmp_path.iterdir()]
    assert found["wins"] == [sum(match.state.result == "won" for match in games)]
    options = {"family": "walt", "difficulty": "hard", "night_fishing": True, "boat_ramp": True}
    assert [match.record()["options"] for match in games] == [options] * 3


def test_results_depend_on_the_seed_and_not_on_the_cores(tmp_path, capsys, monkeypatch):
    def records(seed, cores):
        monkeypatch.setattr(command, "_cores", lambda: cores)
        folder = tmp_path / f"{seed}-{cores}"
        found = report(capsys, f"lessons --seats regular --games 40 --seed {seed} --out", folder)
        return found, [path.read_bytes() for path in sorted(folder.iterdir())]

    assert records(1, cores=2) == records(1, cores=1) != records(2, cores=1)


def test_a_set_file_is_used(tmp_path, capsys):
    path = tmp_path / "quick.toml"
    house = (ASSETS / "sets" / "hooked.toml").read_text(encoding="utf-8")
    path.write_text(house.replace("box = 10", "box = 1"), encoding="utf-8")
    assert (
        report(capsys, "hooked --seats novice,novice --games 20 --set", path)["turns"]["min"] == 1
    )


def test_the_plain_report_and_its_progress(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "lessons", "--games", "10"]) == 0
    out, err = capsys.readouterr()
    assert "expert  wins 100.0% +/- 27.8%" in out and "Turns a game" in out
    assert "Played 10 of 10 games" in err and "Played" not in out


def test_games_that_do_not_end_are_counted_apart(capsys, monkeypatch):
    monkeypatch.setattr(simulation, "STEP_LIMIT", 20)
    found = report(capsys, "hooked --seats novice,novice --games 2")
    assert (found["wins"], found["unfinished"]) == ([0, 0], 2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["hooked", "--seats", "expert"], "2 to 6"),
        (["hooked", "--seats", ",".join(["novice"] * 7)], "2 to 6"),
        (["hooked", "--trip", "3", "--seats", ",".join(["novice"] * 7)], "1 to 6"),
        (["hooked", "--seats", "expert,novis"], 'did you mean "novice"'),
        (["hooked", "--games", "0"], "--games"),
        (["hooked", "--set", str(ASSETS / "sets" / "lessons.toml")], "a set for Fishing Lessons"),
        (["hooked", "--set", "no-such-set.toml"], "no-such-set.toml"),
        (["lessons", "--seats", ",".join(["expert"] * 5)], "1 to 4 seats"),
        (["lessons", "--seats", "expert,novice", "--difficulty", "hard"], "easy or medium"),
        (["lessons", "--family", "wilt"], 'did you mean "walt"'),
    ],
)
def test_bad_input_gets_one_message(words, cause, tmp_path, capsys):
    assert main(["simulate", *words, "--out", str(tmp_path / "out")]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1
    assert not (tmp_path / "out").exists()


def test_out_leaves_existing_files_alone(tmp_path, capsys):
    mine = tmp_path / "game-0000.json"
    mine.write_text("mine")
    for place, cause in ((tmp_path, "is not empty"), (mine, "cannot be used as a folder")):
        assert main(["simulate", "lessons", "--games", "1", "--out", str(place)]) == 2
        assert cause in capsys.readouterr().err
    assert [*tmp_path.iterdir()] == [mine] and mine.read_text() == "mine"
