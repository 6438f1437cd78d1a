"""Anglers, as a family meets them."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.hooked.state import Phase
from game.scenes.pieces.people.faces import FACES
from game.scenes.pieces.people.seating import seated
from game.storage.anglers.roster import Roster
from game.storage.hooked.log import HookedLog
from game.storage.info import Seat
from game.storage.lessons.daily import DailyLog
from game.storage.lessons.log import LessonsLog
from game.storage.lessons.puzzles import PuzzleLog
from game.storage.library import Library
from game.ui.render.art import has_art
from tests.engine.helpers import play, seeded
from tests.positions import FAULTS, hooked_steps
from tests.storage.helpers import finish, hooked_logs

pytestmark = pytest.mark.usefixtures("unpainted")

RELEASED = Path(__file__).parents[2] / "fixtures" / "format-1" / "folder"


def play_out(ui):
    play(ui.top.match)
    ui.ctx.library.save(ui.top.game)
    ui.ctx.go()


def records(ui):
    ui.ctx.library.flush()
    return {path: path.read_bytes() for path in ui.ctx.home.glob("games/*")}


def chip(ui, name):
    return f"angler {ui.ctx.roster.named(name)[0].id}"


def test_twelve_faces_each_have_a_portrait_and_a_figure():
    assert len(FACES) == 12
    assert all(has_art(f"portrait-{face}") and has_art(f"angler-{face}") for face in FACES)


def test_an_angler_is_made_by_keyboard_and_remembered(launch):
    ui = launch()
    ui.click("play lessons", "seat")
    ui.type("Åsa")
    ui.key("tab", "right", "return")
    ui.click("save", "start")
    finish(ui.ctx.library, ui.top.game, "won")
    ui = launch()
    [angler] = ui.ctx.roster.present
    assert (angler.name, angler.portrait, ui.ctx.settings.angler) == ("Åsa", "ben", angler.id)
    assert ui.logbook().page(angler.id).of(LessonsLog).total.clean == 1


def test_two_people_called_sam_have_a_record_each(launch):
    ui = launch()
    ui.click("play hooked")
    for n in (0, 1):
        ui.seat(n, name="Sam")
    ui.click("start")
    assert ui.top.board.names == ["Sam", "Sam 2"]
    play_out(ui)
    ui = launch()
    ui.click("play hooked", "start")
    play_out(ui)
    logbook = ui.logbook()
    assert [logbook.page(each.id).of(HookedLog).games for each in ui.ctx.roster.present] == [2, 2]


def test_two_grandmas_are_told_apart(ui):
    names = ["Grandma Josephine", "Grandma Georgina"]
    match = ui.hooked(names=names, steps=hooked_steps(lambda state: state.phase is Phase.OVER))
    ui.rest()
    [winner] = match.rules.winners(match.state)
    assert f"{names[winner - 1].split()[1]} wins!" in ui.words()


def test_no_two_at_a_table_share_a_name_a_short_name_or_a_colour(ui):
    words = st.sampled_from(["Sam", "sam", "2", "Grandma", "Josephine", "W" * 20, "W" * 21, ""])
    names = st.lists(words, max_size=3).map(" ".join)

    @seeded(200)
    @given(st.lists(st.builds(Seat, names, st.sampled_from(["maya", "?"])), min_size=2, max_size=6))
    def check(seats):
        table = seated(Roster(), seats, len(seats))
        for part in ("name", "short", "colour"):
            assert len({getattr(player, part).casefold() for player in table}) == len(seats)

    check()


def test_renaming_merging_and_removing_rewrite_no_record(ui):
    ui.enrol("Ben", "ben")
    for name in ("Maya", "Mia"):
        ui.click("play hooked")
        ui.click("seat 1", "new")
        ui.type(name)
        ui.click("save")
        ui.click("start")
        play_out(ui)
    before = records(ui)

    def games():
        return {name: log.games for name, log in hooked_logs(ui.logbook()).items()}

    ui.click("logbook", "anglers", chip(ui, "Ben"))
    ui.fill("name", "Benjamin")
    ui.click("close")
    assert games() == {"Maya": 1, "Benjamin": 2, "Mia": 1}
    ui.click(chip(ui, "Mia"), "merge", chip(ui, "Maya"), "merge")
    assert games() == {"Maya": 2, "Benjamin": 2}
    maya = chip(ui, "Maya")
    ui.click(maya, "remove", "remove")
    assert games() == {"Benjamin": 2}
    ui.click("bring back", maya, "close", "tab past")
    ui.rest()
    assert games() == {"Maya": 2, "Benjamin": 2} and records(ui) == before
    assert "Benjamin" in ui.words() and "Mia" not in ui.words()
    ui.click("close", "play hooked", "start")
    assert ui.top.board.names == ["Benjamin", "Maya"]


def test_old_names_become_anglers_and_old_solo_results_go_to_the_first_claim(launch, tmp_path):
    shutil.copytree(RELEASED, tmp_path / "old")
    ui = launch(home="old")
    before = records(ui)
    ui.click("logbook")
    ui.rest()
    first, second = ui.ctx.roster.present[:2]
    unclaimed = ui.top.logbook.page(ui.ctx.roster.guest)
    ui.click("whose", f"angler {second.id}", "claim", "claim", "whose", f"angler {first.id}")
    assert "claim" not in ui.ui.controls
    ui = launch(home="old")
    theirs = ui.logbook().page(second.id)
    assert theirs.of(LessonsLog).total == unclaimed.of(LessonsLog).total
    assert theirs.of(PuzzleLog).solved == unclaimed.of(PuzzleLog).solved != {}
    assert not ui.logbook().page(first.id).of(LessonsLog).charts and records(ui) == before


def test_a_game_from_a_file_counts_once_it_is_called_mine(ui):
    ann = ui.enrol("Ann")
    ui.drop(FAULTS / "daily-2026-12-25-won.json")
    ui.click("watch", "claim", "close")
    assert ui.logbook().pages == {}
    ui.click("claim", "seat 0", f"angler {ann.id}", "count")
    assert ui.logbook().page(ann.id).of(DailyLog).streak("2026-12-25") == 1
    assert "claim" not in ui.ui.controls


def test_only_the_seats_that_are_claimed_count(ui):
    ui.drop(ui.friends_game(until=lambda state: state.phase is Phase.OVER))
    ui.click("claim")
    assert not ui.ui.controls["count"].usable
    ui.click("seat 1", "new", "save", "count")
    assert {name: log.games for name, log in hooked_logs(ui.logbook()).items()} == {"Ben": 1}


def test_an_open_editor_undoes_nothing_that_another_copy_did(ui):
    ui.enrol("Ann", "mei")
    [ann], other = ui.ctx.roster.present, Library(ui.ctx.home).anglers
    ui.click("logbook", "anglers", chip(ui, "Ann"))
    other.change(lambda roster: roster.put(replace(ann, name="Anna", head_start=1)))
    ui.click("face ben", "close")
    assert ui.ctx.roster.present == [replace(ann, name="Anna", head_start=1, portrait="ben")]
    ui.click(chip(ui, "Anna"))
    other.change(lambda roster: roster.removing(ann.id))
    ui.tick(frames=2)
    assert ui.screen == "Anglers" and "Anna" not in ui.words()
