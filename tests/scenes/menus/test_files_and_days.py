"""Sets, folders and dates that change under the player's feet."""

import shutil
from datetime import date

import pytest

from game.scenes.lessons.tutorial import shown_lakes
from game.storage.lessons.puzzles import PuzzleLog
from game.storage.sets.shelf import read_set
from game.ui.render import text
from tests.positions import FAULTS, hooked_steps
from tests.storage.helpers import end_puzzle, finish, guests_log


def solve(ui, number):
    ui.click("puzzles", f"puzzle {number}")
    ui.until(lambda: ui.screen == "LessonsPlay")
    end_puzzle(ui.top.match, won=True)
    ui.ctx.library.save(ui.top.game)
    ui.ctx.go()


def win_lake(ui, number):
    ui.ctx.go()
    ui.click("play lessons", "more")
    ui.fill("lake number", str(number))
    ui.click("close", "start")
    return finish(ui.ctx.library, ui.top.game, "won").info.result


def test_a_puzzle_stays_solved_in_a_set_that_has_the_same_position(ui):
    solve(ui, 2)
    ui.drop(FAULTS / "one-goal-changed.toml")
    ui.ctx.go()
    ui.click("puzzles")
    ui.rest()
    assert ui.top.game_set == read_set(FAULTS / "one-goal-changed.toml")
    assert ui.top.progress.solved == {2: True}
    ui.click("close")
    solve(ui, 2)
    assert [solved.clean for solved in guests_log(ui.logbook(), PuzzleLog).solved.values()] == [
        True
    ]


def test_the_lake_of_an_opened_puzzle_is_no_clean_win(ui):
    ui.click("puzzles", "puzzle 1")
    ui.until(lambda: ui.screen == "LessonsPlay")
    number = ui.top.match.dealer.lake_number
    assert win_lake(ui, number).assisted and not win_lake(ui, number + 1).assisted


def test_the_tutorials_lake_is_no_clean_win(ui):
    ui.click("learn lessons")
    lakes = shown_lakes(ui.top.match.rules)
    assert len(set(lakes)) == 13 and ui.top.match.dealer.saved()["lake_number"] in lakes
    assert win_lake(ui, lakes[0]).assisted and win_lake(ui, lakes[-1]).assisted


def test_the_daily_screen_moves_on_at_midnight_even_at_rest(ui, monkeypatch):
    monkeypatch.setattr("game.scenes.lessons.daily.screen.today", lambda: date(2027, 3, 1))
    ui.click("daily")
    ui.rest()
    ui.tick(2, frames=20)
    assert ui.app.resting and "Monday 1 March" in ui.words()
    monkeypatch.setattr("game.scenes.lessons.daily.screen.today", lambda: date(2027, 3, 2))
    ui.until(lambda: "Tuesday 2 March" in ui.words())
    ui.click("play")
    assert ui.top.game.way.daily == "2027-03-02"


@pytest.mark.parametrize("cover", [(), ("set",), ("seat",), ("more",)])
def test_the_set_can_change_at_any_moment_in_setup(ui, cover):
    ui.click("play lessons", "flip 3", *cover)
    ui.drop(FAULTS / "five-goals.toml")
    while ui.screen != "LessonsSetup":
        ui.key("escape")
    ui.click("start")
    assert len(ui.top.match.rules.set.family) == 5


def test_a_set_saved_by_notepad_can_be_dropped(ui):
    ui.click("play hooked")
    ui.drop(FAULTS / "pond.txt")
    ui.click("start")
    assert ui.top.match.rules.set.name == "Étang"


def test_a_very_long_name_costs_no_more_than_is_shown(ui, monkeypatch):
    game_set = read_set(FAULTS / "long-fish-name.toml")
    steps = hooked_steps(lambda state: "minnow" in state.angler.box, game_set=game_set)
    ui.hooked(game_set=game_set, steps=steps)
    lengths, real = [], text._pixels
    monkeypatch.setattr(text, "_pixels", lambda s, *more: lengths.append(len(s)) or real(s, *more))
    ui.key("h")
    assert ui.screen == "History" and 0 < max(lengths) <= 200 < len(game_set.fish[0].name)


def test_a_search_that_finds_nothing_says_so_and_a_longer_one_can_be_cancelled(ui):
    ui.drop(FAULTS / "slow-puzzles.toml")
    ui.ctx.go()
    ui.click("puzzles")
    ui.fill("puzzle number", "60")
    ui.click("go")
    ui.rest()
    assert ui.screen == "Question" and "A quick search found no puzzle 60" in ui.words()
    ui.click("longer")
    search = ui.top._search.found
    ui.key("escape")
    assert search.cancelled()
    ui.key("escape")
    ui.click("daily", "play")
    assert ui.top.game.way.daily


def test_a_game_whose_folder_is_deleted_is_saved_again_before_the_menu_says_so(launch):
    ui = launch()
    match = ui.hooked(steps=("draw 1", "tile trout"))
    ui.ctx.library.flush()
    shutil.rmtree(ui.ctx.home)
    ui.click("menu")
    assert "This game is saved" in ui.words()
    ui = launch()
    ui.click("continue hooked")
    assert ui.top.match.steps == match.steps


def test_a_game_with_no_move_is_not_called_saved_or_offered(ui):
    ui.click("play lessons", "start", "menu")
    assert "This game is saved" not in ui.words()
    ui.click("title")
    assert not ui.ui.controls["continue lessons"].usable
