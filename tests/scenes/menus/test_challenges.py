"""Sending and taking up challenges in the window."""

import re
from contextlib import closing
from datetime import timedelta

import pytest

from game.coach.lessons.daily import daily_with_par
from game.coach.lessons.puzzles.finding import puzzle
from game.storage.challenges.codes import code_of, read_code
from game.storage.challenges.playing import challenge_of, feat_of
from game.storage.challenges.spelling import CodeError
from game.storage.info import today
from game.storage.lessons.daily import DailyLake
from game.storage.lessons.puzzles import Puzzle
from game.storage.library import Library
from game.storage.sets import house_set
from game.ui import desktop
from tests.coach.helpers import changed_set
from tests.end_to_end.tours.challenges import CODE, CREWS_CODE, friends_lake
from tests.storage.helpers import end_puzzle, lessons_game

pytestmark = pytest.mark.usefixtures("unpainted")


def paste(ui, text):
    desktop.copy(text)
    ui.key("ctrl+v")


def test_a_pasted_code_is_played_resumed_and_compared(ui):
    paste(ui, f" {CODE.lower()}\n")
    assert ui.screen == "LessonsPlay" and ui.top.game.deal == "lake-1"
    ui.rest()
    ui.take(ui.top.match.legal()[0])
    ui.ctx.go()
    ui.click("continue lessons")
    game = ui.top.game
    ui.play_out()
    assert not game.info.assisted
    assert ui.ui.controls["their result"].value.startswith("Won on turn 3")
    assert "our result" in ui.ui.controls
    ui.click("challenge", "copy")
    assert read_code(desktop.paste()).feat == feat_of(game)


def test_a_slip_is_shown_and_can_be_mended(ui):
    paste(ui, CODE[:-1])
    assert ui.screen == "EnterCode" and "too few" in ui.top.fault
    ui.type(CODE[-1])
    ui.key("return", "return")
    assert ui.screen == "LessonsPlay"


def test_a_code_comes_in_by_mouse_alone(ui):
    desktop.copy(CODE)
    ui.click("settings", "import", "enter code", "paste")
    assert ui.screen == "LessonsPlay" and ui.top.game.info.challenge.won


def test_a_crew_takes_its_seats_first(ui):
    maya = ui.enrol("Maya")
    paste(ui, CREWS_CODE)
    ui.seat(1, "computer")
    ui.click("start")
    game = ui.top.game
    assert [(seat.angler == maya.id, seat.computer) for seat in game.info.seats] == [
        (True, None),
        (False, "regular"),
        (False, None),
    ]
    assert game.match.rules == read_code(CREWS_CODE).match.rules
    ui.play_out("novice")
    assert ui.ui.controls["their result"].value.startswith("70 stars")


def test_a_file_of_an_own_set_shows_nothing_until_it_is_answered(ui):
    path = friends_lake(ui, changed_set("lessons", lake=house_lake_reversed()))
    ui.drop(path)
    assert ui.top.heading == "Play it yourself first?"
    ui.key("escape")
    ui.drop(path)
    ui.click("play first")
    game = ui.top.game
    ui.play_out()
    assert not (game.info.assisted or game.info.foreign) and "their result" in ui.ui.controls
    ui.click("challenge", "export")
    assert len(list((ui.ctx.home / "exports").iterdir())) == 1


def house_lake_reversed():
    return [{"id": card.id, "fish": list(card.fish)} for card in house_set("lessons").lake[::-1]]


def test_watching_first_spoils_the_deal(ui):
    path = friends_lake(ui)
    ui.drop(path)
    ui.click("watch")
    assert ui.screen == "Review"
    ui.drop(path)
    ui.click("play first")
    assert ui.top.game.info.assisted


def test_a_puzzle_goes_by_file_from_where_it_begins(ui):
    found = puzzle(house_set("lessons"), 17)
    with closing(Library(ui.ctx.home.with_name("friend"))) as friend:
        theirs = friend.begin(found.match(), way=Puzzle(17))
        end_puzzle(theirs.match, won=True)
        friend.save(theirs)
        ui.drop(friend.export(theirs.info.id))
    with pytest.raises(CodeError, match="A puzzle has no code"):
        code_of(challenge_of(theirs))
    ui.click("play first")
    assert ui.top.game.way == Puzzle(17) and tuple(ui.top.match.steps) == found.steps
    assert not ui.top.game.info.assisted


def test_the_list_shows_how_hard_each_puzzle_is(ui):
    ui.click("puzzles")
    ui.rest()
    assert "Hardness 2 of 5: guessing solves it once in 72" in ui.ui.controls["puzzle 1"].value
    assert "Hardness 1 of 5" in ui.ui.controls["puzzle 4"].value


def test_the_daily_lake_shows_its_par_and_a_best_streak_that_has_ended(ui):
    for days_ago in (5, 4):
        day = (today() - timedelta(days_ago)).isoformat()
        lessons_game(ui.ctx.library, "won", days_ago, way=DailyLake(day))
    par = daily_with_par(house_set("lessons"), today()).par
    ui.click("daily")
    ui.rest()
    shown = " ".join(words.text for words in ui.ui.words())
    assert "Streak: 0 days" in shown and "Best: 2 days" in shown
    assert re.search(f"Par: (turn|a row of) {par}", shown)
