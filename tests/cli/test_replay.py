"""`replay` against recorded traces, and against records that it must refuse."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from game import i18n
from game.cli import main
from game.engine import describe
from tests import pseudo
from tests.engine.helpers import HOOKED, LESSONS, hooked, house_data, play, trip
from tests.positions import FAULTS

TESTS = Path(__file__).parents[1]
PACKED = (TESTS / "cases" / "traces.jsonl.gz").read_bytes()
CASES = [json.loads(line) for line in gzip.decompress(PACKED).splitlines()]
STEPS = ["draw 2", "tile perch", "spin", "spun +3", "keep"]
BARE = {
    "format": 1,
    "game": "hooked",
    "seed": 7,
    "options": HOOKED,
    "set": house_data("hooked"),
    "steps": STEPS,
}
BARE_LESSONS = BARE | {"game": "lessons", "set": house_data("lessons"), "steps": []}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(record, *flags):
        path = tmp_path / "record.json"
        path.write_text(record if isinstance(record, str) else json.dumps(record), encoding="utf-8")
        return main(["replay", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_trace_matches(replay, case):
    status, out, err = replay(case["record"], "--trace")
    assert (status, err) == (0, "")
    assert [json.loads(line) for line in out.splitlines()] == case["trace"]


def test_the_story_of_a_bare_record(replay):
    assert replay(BARE | {"seats": 5, "id": None})[1].splitlines() == [
        "Hooked (House set)",
        "Player 1 and Player 2 play with 4 stacks.",
        "",
        "Player 1 draws the Perch from stack 2.",
        "Player 1 hooks the Perch at slot 3.",
        "Player 1 spins green 3.",
        "Player 1 lands the Perch!",
        "Player 1 keeps the Perch, worth 2 stars.",
        "The game is not finished.",
    ]


def test_the_story_uses_the_names_of_the_seats(replay):
    seats = [{"name": "Łucja\x1b", "portrait": ""}, {"name": "", "portrait": ""}]
    out = replay(BARE | {"tackle_box": {"seats": seats}})[1]
    assert "Łucja and Player 2 play" in out and "Łucja lands the Perch!" in out


def test_the_story_of_a_trip(replay):
    match = play(trip(days=2))
    story = replay(match.record())[1].splitlines()
    assert story[1:4] == [
        "A Trip of 2 days with 16 daylight for Player 1. Marks: bronze 75, silver 120, gold 155.",
        "",
        "Day 1 of 2. Player 1 chooses the tackle.",
    ]
    assert story[-1] == f"The crew comes home with {match.state.crew.stars} stars."


def test_the_story_of_a_won_lesson(replay):
    out = replay((TESTS / "fixtures" / "lessons-daily-won.json").read_text(encoding="utf-8"))[1]
    assert "Zoe wants 3 Sunfish + 2 Trout. Easy." in out
    assert out.splitlines()[-1].startswith("The goal is met: Zoe wins")


REFUSED = [
    ("", "is empty"),
    ("[]", "is not a record"),
    ("null", "is not a record"),
    ("{oops", "line 1, column 2"),
    (json.dumps(BARE)[:-9], "stops too soon"),
    (json.dumps(BARE)[:-1] + ', "seed": 8}', '"seed" twice'),
    (json.dumps(BARE).replace("7", "9" * 5000, 1), "too many digits"),
    (json.dumps(BARE).replace("House", "\\ud800"), "not valid Unicode"),
    *(({k: v for k, v in BARE.items() if k != key}, f"{key}: is missing") for key in BARE),
    (BARE | {"format": 4}, "newer version"),
    (BARE | {"format": 3, "set": house_data("hooked") | {"format": 3}}, "newer version"),
    (BARE | {"format": 0}, "format"),
    (BARE | {"format": True}, "format"),
    (BARE | {"game": "chess"}, "game"),
    (BARE | {"seed": "7"}, "seed"),
    (BARE | {"seed": 7.5}, "seed"),
    (BARE | {"options": {"players": 7, "stacks": 4}}, "options.players"),
    (BARE | {"options": {"players": 2, "stacks": 2}}, "options.stacks"),
    (BARE | {"options": {"players": 2}}, "options.stacks"),
    (BARE | {"set": house_data("lessons")}, "set.game"),
    (BARE | {"set": house_data("hooked") | {"track": 99}}, "set.track"),
    (BARE | {"steps": "draw 1"}, "steps"),
    (BARE | {"steps": ["draw 1", 5]}, "steps[2]"),
    (BARE | {"steps": ["draw 5"]}, 'step 1: "draw 5"'),
    (BARE | {"steps": [*STEPS[:3], "spun +5"]}, 'step 4: "spun +5"'),
    (BARE | {"steps": ["draw 1", "dance\nnow"]}, 'step 2: "dance?now"'),
    (BARE | {"tackle_box": {"mode": "cheat"}}, "tackle_box.mode"),
    (BARE_LESSONS | {"options": LESSONS | {"family": "zoey"}}, 'did you mean "zoe"'),
    (BARE_LESSONS | {"options": LESSONS | {"difficulty": "Hard"}}, "options.difficulty"),
    (BARE_LESSONS | {"options": LESSONS | {"boat_ramp": 1}}, "options.boat_ramp"),
]


@pytest.mark.parametrize(("record", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_bad_record_gives_one_line_and_status_2(replay, record, cause):
    status, out, err = replay(record, "--trace")
    assert (status, out) == (2, "")
    assert "record.json: " in err and cause in err and err.count("\n") == 1


def test_a_step_after_the_end_is_refused(replay):
    record = next(case["record"] for case in CASES if not case["trace"][-1]["legal"])
    status, out, err = replay(record | {"steps": [*record["steps"], "spin"]})
    assert (status, out) == (2, "")
    assert f'step {len(record["steps"]) + 1}: "spin"' in err and "game is over" in err


@pytest.mark.parametrize(("name", "cause"), [("absent.json", "no such file"), (".", "is a folder")])
def test_what_is_not_a_file_is_refused(tmp_path, capsys, name, cause):
    assert main(["replay", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err


def test_it_runs_without_pygame():
    record = TESTS / "fixtures" / "hooked-finished.json"
    command = [sys.executable, "-X", "importtime", "-m", "game", "replay", str(record), "--trace"]
    done = subprocess.run(command, capture_output=True, check=True, cwd=TESTS.parent)
    assert json.loads(done.stdout.splitlines()[-1])["legal"] == []
    assert b"pygame" not in done.stderr


def test_a_solo_player_has_one_name(replay):
    record = json.loads((FAULTS / "lake-12345-hard.json").read_bytes())
    record["tackle_box"] = {"seats": [{"name": "Maya", "portrait": "maya"}]}
    story = replay(record)[1]
    assert "Maya wants" in story and "Maya wins" in story and "Zoe" not in story


@pytest.mark.parametrize("names", [(), ("Ann",)])
def test_describe_is_english_and_needs_no_names(monkeypatch, names):
    monkeypatch.setattr(i18n, "_chosen", pseudo.catalogue())
    match = play(hooked(players=3), decisions=60)
    moments = [moment for n in range(len(match.steps)) for moment in match.moments(n)]
    story = " ".join(describe(match.rules, moment, names) for moment in moments)
    assert story.isascii() and "Player 3" in story
