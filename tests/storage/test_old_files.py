"""Files written by release 1.0 must keep opening. Add fixtures for a new format; never edit one."""

import shutil
from pathlib import Path

import pytest

from game.storage.records import Seat, read_record
from game.storage.sets import read_set
from game.storage.settings import Settings, SettingsStore

FIXTURES = Path(__file__).parents[1] / "fixtures"
SEATS = [Seat("Łucja", "maya"), Seat("Robot", "sam", "expert")]


def test_saved_games(library, home):
    (home / "games").mkdir(parents=True)
    for path in FIXTURES.glob("*-*.json"):
        shutil.copy(path, home / "games" / f"{read_record(path).info.id}.json")
    logbook = library.logbook().result()
    daily, finished = logbook.games
    puzzle, fork = (library.load(row.id) for row in library.unfinished())
    assert list(finished.seats) == SEATS and [log.name for log in logbook.anglers] == ["Łucja"]
    assert library.load(finished.id).info.result == finished.result
    assert logbook.streak("2026-12-24") == 1 and daily.lake_number == 1
    assert fork.info.parent == finished.id and fork.match.assisted and len(fork.match.steps) == 12
    assert puzzle.info.puzzle == 3 and puzzle.match.floor == len(puzzle.match.steps)
    assert library.notices() == []


def test_settings():
    store, defaults = SettingsStore(FIXTURES), Settings()
    for name in ("speed", "effects_volume", "odds", "hooked_youngest", "lessons_difficulty"):
        assert getattr(store.settings, name) != getattr(defaults, name)
    assert (store.settings.hooked_seats, store.settings.window_size) == (SEATS, (1280, 800))
    assert store.notices() == []


@pytest.mark.parametrize("game", ["hooked", "lessons"])
def test_sets(game):
    found = read_set(FIXTURES / f"my-{game}-set.toml")
    assert (found.game, found.name) == (game, "My set")
