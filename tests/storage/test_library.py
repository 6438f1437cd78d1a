"""Saving, continuing, forking, importing and removing games."""

import json
import shutil
import threading

import pytest

from game.engine import TackleBoxError
from game.storage.importing import claim, import_file
from game.storage.info import Seat
from game.storage.library import Library
from game.storage.saves import folder
from game.storage.saves.records import read_record
from tests.engine.helpers import hooked, lessons, play
from tests.storage.helpers import (
    SEATS,
    advance,
    finish,
    game_file,
    hooked_game,
    hooked_logs,
    lessons_game,
    restarted,
    stored,
    write_bare,
)


def test_an_empty_library_touches_nothing(library, home):
    assert library.unfinished() == [] and library.logbook().result().games == []
    assert library.notices() == [] and not home.exists()


@pytest.mark.parametrize("start", [hooked, lessons])
def test_continue_returns_to_the_same_decision_and_never_rerolls(library, start):
    game = advance(library, library.begin(start()), 5)
    game.match.apply(game.match.legal()[0])
    library.save(game)
    loaded = restarted(library).load(game.info.id)
    assert loaded.info == game.info and loaded.match.states == game.match.states
    assert play(loaded.match, 3).steps == play(game.match, 3).steps


def test_unfinished_games_are_listed_newest_first(library):
    old = stored(library, hooked(), SEATS)
    new = stored(library, lessons(difficulty="hard"))
    hooked_game(library, seed=2)
    assert [row.id for row in library.unfinished()] == [new.info.id, old.info.id]
    advance(library, old, 30)
    first, second = restarted(library).unfinished()
    assert (first.id, first.seats, first.set_name) == (old.info.id, SEATS, "House set")
    assert list(first.scores) == old.match.rules.scores(old.match.state)
    assert (second.game, second.turn, second.options["difficulty"]) == ("lessons", 1, "hard")


def test_listing_unfinished_games_reads_no_finished_one(library, monkeypatch):
    for number in range(1, 31):
        play((game := library.begin(lessons(lake_number=number))).match)
        library.save(game)
    waiting = stored(library, hooked())
    library.flush()
    read, real = [], folder.read_bytes
    monkeypatch.setattr(folder, "read_bytes", lambda path, n: read.append(path) or real(path, n))
    assert [row.id for row in Library(library.home).unfinished()] == [waiting.info.id]
    assert read == [game_file(library, waiting)]

    shutil.rmtree(library.home / "index")
    assert len(library.logbook().result().games) == 30
    assert [row.id for row in library.unfinished()] == [waiting.info.id]


def test_saving_does_not_wait_for_the_disk(library, monkeypatch):
    disk_answers, real = threading.Event(), folder.write_atomically
    monkeypatch.setattr(folder, "write_atomically", lambda *a: disk_answers.wait(20) and real(*a))
    game = library.begin(hooked())
    play(game.match, decisions=3)
    library.save(game)
    assert library.load(game.info.id).match.steps == game.match.steps
    assert not game_file(library, game).exists()
    disk_answers.set()
    library.flush()
    assert read_record(game_file(library, game)).match.steps == game.match.steps


def test_help_seats_and_the_floor_survive(library):
    game = library.begin(play(hooked(), decisions=4), SEATS)
    game.match.assisted, game.match.floor = True, 3
    game.info.seats = [SEATS[0], Seat("Ben", "ben", "expert")]
    library.save(game)
    loaded = restarted(library).load(game.info.id)
    assert loaded.match.assisted and loaded.match.floor == 3
    assert loaded.info.seats[1].computer == "expert"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        *((name, name) for name in ("Nguyễn", "Женя", "O'Neil", "", "釣り", "👨‍👩‍👧", '../"a"\\')),
        pytest.param("x" * 5000, "x" * 5000, id="long"),
        pytest.param("a\0b\n\ud83d", "ab", id="control"),
    ],
)
def test_names_are_stored_as_typed_and_never_become_paths(library, typed, kept):
    game = hooked_game(library, seats=[Seat(typed, "sam")] * 2, box=1)
    library = restarted(library)
    assert [seat.name for seat in library.load(game.info.id).info.seats] == [kept] * 2
    games = [log.games for log in hooked_logs(library.logbook().result()).values()]
    assert games == ([1] if kept else [])
    assert library.export(game.info.id).name.isascii()


def test_a_tutorial_is_never_saved(library, home):
    lessons_game(library, "won", tutorial=True)
    library.flush()
    assert not home.exists()
    assert not library.begin(lessons(lake_number=1)).match.assisted


def test_a_fork_has_the_same_dealer_and_leaves_the_original(library):
    game = hooked_game(library)
    library.flush()
    before = game_file(library, game).read_bytes()
    fork = library.fork(game, 0)
    assert fork.match.assisted and fork.info.parent == game.info.id and fork.info.result is None
    assert advance(library, fork, 10_000).match.steps == game.match.steps
    assert game_file(library, game).read_bytes() == before


def test_undoing_a_finished_game_goes_on_as_a_fork(library):
    game = lessons_game(library, "lost")
    id, steps = game.info.id, list(game.match.steps)
    game.match.undo()
    library.save(game)
    assert game.info.parent == id and game.match.assisted
    library = restarted(library)
    assert library.load(id).match.steps == steps
    assert [row.id for row in library.unfinished()] == [game.info.id]


def test_a_bare_record_is_imported_once_and_left_untouched(library, tmp_path):
    path = write_bare(tmp_path / "bare.json", play(hooked(), decisions=5))
    before = path.read_bytes()
    game = import_file(library, path)
    assert game.info.seats == [] and not game.match.assisted
    advance(library, game, 5)
    again = import_file(restarted(library), path)
    assert (again.info.id, again.match.steps) == (game.info.id, game.match.steps)
    assert path.read_bytes() == before and len(library.unfinished()) == 1


def test_a_game_carried_to_another_computer_and_back_is_one_game(library, tmp_path):
    game = advance(library, library.begin(hooked(), SEATS), 3)
    elsewhere = Library(tmp_path / "laptop")
    there = advance(elsewhere, import_file(elsewhere, library.export(game.info.id)), 10_000)
    back = import_file(library, elsewhere.export(there.info.id))
    claim(library, back, SEATS)
    assert back.info.result == there.info.result
    assert library.unfinished() == [] and len(library.logbook().result().games) == 1


def test_a_copy_that_went_another_way_is_kept_apart(library, tmp_path):
    game = stored(library, lessons(lake_number=1))
    elsewhere = Library(tmp_path / "laptop")
    there = finish(elsewhere, import_file(elsewhere, library.export(game.info.id)), "won")
    finish(library, game, "lost")
    path = elsewhere.export(there.info.id)
    elsewhere.close()
    back = import_file(library, path)
    claim(library, back, [])
    assert back.info.parent == game.info.id and back.info.result.assisted
    assert back.match.steps == there.match.steps
    assert import_file(library, path).info.id == back.info.id


def test_an_id_in_a_file_never_becomes_a_path(library, tmp_path):
    path = tmp_path / "odd.json"
    path.write_text(json.dumps(hooked().record() | {"tackle_box": {"id": "../../escaped"}}))
    game = advance(library, import_file(library, path))
    assert game.info.id.startswith("import-") and game_file(library, game).exists()
    with pytest.raises(TackleBoxError, match="not the id"):
        library.delete("../../odd")
    assert path.exists()


def test_a_result_that_the_steps_do_not_bear_out_is_corrected(library, tmp_path):
    path = library.export(lessons_game(library, "lost").info.id)
    path.write_bytes(path.read_bytes().replace(b'"won":false', b'"won":true'))
    assert read_record(path).info.result.won is False


def test_a_record_copied_into_the_folder_can_be_continued(library, home):
    (home / "games").mkdir(parents=True)
    write_bare(home / "games" / "from grandad.json", play(hooked(), decisions=5))
    [row] = library.unfinished()
    game = advance(library, library.load(row.id))
    assert [(row.id, row.steps) for row in library.unfinished()] == [
        ("from grandad", len(game.match.steps))
    ]


def test_abandon_removes_only_an_unfinished_game(library):
    waiting, done = stored(library, hooked()), lessons_game(library, "lost")
    library.abandon(waiting.info.id)
    library.abandon(done.info.id)
    library.save(waiting)
    assert restarted(library).unfinished() == []
    assert [row.id for row in library.logbook().result().games] == [done.info.id]
    with pytest.raises(TackleBoxError, match="no such file"):
        library.load(waiting.info.id)


def test_an_export_overwrites_nothing(library):
    game = stored(library, hooked())
    first = library.export(game.info.id)
    assert library.export(game.info.id) == first
    second = library.export(advance(library, game).info.id)
    assert first.parent == second.parent == library.home / "exports"
    assert read_record(first).match.steps == [] != read_record(second).match.steps
