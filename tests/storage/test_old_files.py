"""Files written by release 1.0 must keep opening. Add fixtures for a new format; never edit one."""

import json
import shutil
from dataclasses import astuple
from pathlib import Path

import pytest
from msgspec import to_builtins

from game.storage.hooked.log import HookedLog
from game.storage.info import Seat
from game.storage.lessons.log import LessonsLog
from game.storage.records import read_record
from game.storage.sets import read_set
from game.storage.settings import SettingsStore

FIXTURES = Path(__file__).parents[1] / "fixtures"
SEATS = [Seat("Łucja", "maya"), Seat("Robot", "sam", "expert")]


def test_saved_games(library, home):
    (home / "games").mkdir(parents=True)
    for path in FIXTURES.glob("*-*.json"):
        shutil.copy(path, home / "games" / f"{read_record(path).info.id}.json")
    logbook = library.logbook().result()
    daily, finished = logbook.games
    puzzle, fork = (library.load(row.id) for row in library.unfinished())
    assert list(finished.seats) == SEATS and [
        log.name for log in logbook.of(HookedLog).anglers
    ] == ["Łucja"]
    assert library.load(finished.id).info.result == finished.result
    assert logbook.of(LessonsLog).streak("2026-12-24") == 1 and daily.lake_number == 1
    assert fork.info.parent == finished.id and fork.match.assisted and len(fork.match.steps) == 12
    assert puzzle.info.puzzle == 3 and puzzle.match.floor == len(puzzle.match.steps)
    assert library.notices() == []


def test_settings():
    store = SettingsStore(FIXTURES)
    kept = {
        k: v
        for part in (store.settings, *store.games.values())
        for k, v in to_builtins(part).items()
    }
    written = json.loads((FIXTURES / "settings.json").read_bytes())
    assert json.loads(json.dumps({"format": 1, **kept})).items() >= written.items()
    assert (store.games["hooked"].seats, store.settings.window_size) == (SEATS, (1280, 800))
    assert store.notices() == []


@pytest.mark.parametrize("game", ["hooked", "lessons"])
def test_sets(game):
    found = read_set(FIXTURES / f"my-{game}-set.toml")
    assert (found.game, found.name) == (game, "My set")


def _cells(chart):
    return {" ".join(map(str, key)).lower(): list(astuple(tally)) for key, tally in chart.items()}


def test_a_released_folder_opens_with_the_same_logbook(library, home):
    """`logbook.json` is what release 1.0 showed for the folder that was played with it."""
    shutil.copytree(FIXTURES / "format-1" / "folder", home)
    records = {path: path.read_bytes() for path in home.glob("games/*")}
    logbook = library.logbook().result()
    assert json.loads((FIXTURES / "format-1" / "logbook.json").read_bytes()) == {
        "finished": [row.id for row in logbook.games],
        "unfinished": [row.id for row in library.unfinished()],
        "hooked": {
            log.name: {
                **{name: getattr(log, name) for name in ("games", "wins", "best", "best_quick")},
                "album": {fish.id: fish.count for fish in log.album.values()},
            }
            for log in logbook.of(HookedLog).anglers
        },
        "charts": {own.name: _cells(own.chart) for own in logbook.of(LessonsLog).charts.values()},
        "puzzles": {
            str(number): how for (_, number), how in logbook.of(LessonsLog).puzzles.items()
        },
        "streak": {"2026-12-24": logbook.of(LessonsLog).streak("2026-12-24")},
    }
    for path, content in records.items():
        assert library.load(path.stem).match.record()["steps"] == json.loads(content)["steps"]
        assert path.read_bytes() == content
    assert len(records) == 19 and library.notices() == []
