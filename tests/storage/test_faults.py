"""Kills, full disks, closed folders, second copies and damaged files."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine import NewerFormatError, TackleBoxError
from game.engine.limits import RECORD_FORMAT
from game.storage.disk.crash import write_crash_log
from game.storage.importing import import_file
from game.storage.library import Library
from game.storage.saves.records import read_record
from game.storage.settings import SettingsStore
from tests.engine.helpers import hooked, lessons
from tests.storage.helpers import (
    advance,
    finish,
    game_file,
    lessons_game,
    restarted,
    stored,
    zoe_tally,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, rlimits or Unix modes")


def start(scenario, home, *more):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.storage.processes", scenario, home, *more],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def findings(process):
    out, _ = process.communicate()
    assert process.returncode == 0
    return json.loads(out)


@posix_only
def test_200_kills_lose_at_most_the_step_in_flight(library, home):
    extra = findings(start("kills", home))["extra"]
    assert len(extra) == 200 and set(extra) <= {0, 1}
    saves = {path.stem: read_record(path) for path in (home / "games").glob("*.json")}
    listed = library.unfinished() + library.logbook().result().games
    assert sorted(row.id for row in listed) == sorted(saves)
    assert not any(game.info.assisted for game in saves.values())
    assert library.notices() == []


@posix_only
@pytest.mark.parametrize("scenario", ["no_room", "read_only"])
def test_play_goes_on_while_nothing_can_be_written_and_is_saved_afterwards(home, scenario):
    found = findings(start(scenario, home))
    game_notice, settings_notice = found.pop("notices")
    assert "game is not being saved" in game_notice
    assert "settings are not being saved" in settings_notice
    assert found == {
        "saving": False,
        "log": None,
        "on_disk": 1,
        "in_memory": 6,
        "later_notices": ["Your game is being saved again."],
        "later_on_disk": 6,
        "later_muted": True,
    }
    assert not list(home.rglob("*.tmp"))


def test_a_program_that_exits_without_closing_still_saves(library, home):
    id = findings(start("careless_exit", home))
    assert [row.id for row in library.unfinished()] == [id]


def test_everything_but_export_works_where_no_folder_can_be_made(library, home):
    home.write_text("a file in the way")
    won, waiting = lessons_game(library, "won"), advance(library, library.begin(hooked()))
    assert library.is_failing(waiting) and len(library.notices()) == 1
    assert [row.id for row in library.unfinished()] == [waiting.info.id]
    assert [row.id for row in library.logbook().result().games] == [won.info.id]
    with pytest.raises(TackleBoxError, match="cannot be written"):
        library.export(won.info.id)
    library.abandon(waiting.info.id)
    home.unlink()
    assert zoe_tally(library) == (1, 0, 0) and library.unfinished() == []


def test_two_processes_on_one_game_lose_nothing(library, home):
    stored(library, hooked())
    library.flush()
    rivals = [
        start("rival", home, "0", "effects_volume"),
        start("rival", home, "-1", "ambience_volume"),
    ]
    assert [rival.stdout.readline() for rival in rivals] == ["ready\n"] * 2
    for rival in rivals:
        print(file=rival.stdin, flush=True)
    reports = [findings(rival) for rival in rivals]
    games = [library.load(report["id"]) for report in reports]
    assert [game.match.record()["steps"] for game in games] == [r["steps"] for r in reports]
    assert sorted(game.info.assisted for game in games) == [False, True]
    [notice] = reports[0]["notices"] + reports[1]["notices"]
    assert "another copy" in notice and len(library.unfinished()) == 2
    settings = SettingsStore(home).settings
    assert (settings.effects_volume, settings.ambience_volume) == (30, 30)


@pytest.mark.parametrize(("deleted", "tally"), [(False, (0, 1, 1)), (True, (0, 1, 0))])
def test_a_second_copy_cannot_turn_a_loss_into_a_clean_win(library, deleted, tally):
    game = stored(library, lessons(lake_number=1))
    other = restarted(library)
    theirs = other.load(game.info.id)
    finish(library, game, "lost")
    library.delete(game.info.id) if deleted else library.flush()
    finish(other, theirs, "won")
    assert zoe_tally(other) == tally


DAMAGE = {
    "empty": lambda good: b"",
    "truncated": lambda good: good[: len(good) // 2],
    "zeros": lambda good: bytes(len(good)),
    "garbage": lambda good: bytes(range(256)) * 4,
    "a list": lambda good: b"[1, 2]",
    "wrong type": lambda good: good.replace(b'"seed":1', b'"seed":"one"'),
    "wrong info": lambda good: good.replace(b'"seats":[]', b'"seats":7'),
    "newer": lambda good: good.replace(b'"format":1', b'"format":%d' % (RECORD_FORMAT + 1), 1),
    "newer info": lambda good: good.replace(
        b'"tackle_box":{"format":1', b'"tackle_box":{"format":2'
    ),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_is_named_and_kept_and_harms_nothing_else(library, kind):
    lessons_game(library, "won")
    good, bad = stored(library, hooked(2)), stored(library, hooked(1))
    export = library.export(bad.info.id)
    library = restarted(library)
    path = game_file(library, bad)
    path.write_bytes(damaged := DAMAGE[kind](path.read_bytes()))

    assert [row.id for row in library.unfinished()] == [good.info.id]
    assert len(library.logbook().result().games) == 1
    [notice] = library.notices()
    assert path.name in notice and ("newer version" in notice) == kind.startswith("newer")
    with pytest.raises(NewerFormatError if kind.startswith("newer") else TackleBoxError):
        library.load(bad.info.id)
    assert advance(library, import_file(library, export)).info.parent == bad.info.id
    assert path.read_bytes() == damaged


def test_a_file_that_a_newer_version_has_taken_over_is_never_overwritten(library):
    game = advance(library, library.begin(hooked()))
    path = game_file(library, game)
    path.write_bytes(newer := DAMAGE["newer"](path.read_bytes()))
    advance(library, game)
    advance(library, game)
    assert path.read_bytes() == newer
    assert read_record(game_file(library, game)).match.steps == game.match.steps


def test_many_damaged_saves_make_few_notices(home):
    (home / "games").mkdir(parents=True)
    for n in range(50):
        (home / "games" / f"{n}.json").touch()
    library = Library(home)
    library.logbook().result()
    assert library.notices()[3:] == ["Could not read 47 more. They are kept too."]


def test_a_crash_log_holds_the_traceback_and_overwrites_no_other(home):
    paths = []
    for message in ("first \ud800", "second"):
        try:
            raise ValueError(message)
        except ValueError as error:
            paths.append(write_crash_log(home, error))
    first, second = (path.read_text(encoding="utf-8") for path in paths)
    assert "Traceback" in first and "ValueError: first" in first and "ValueError: second" in second
