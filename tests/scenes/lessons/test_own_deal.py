"""Laying out the deal from a real table, and playing it."""

import pytest

from game.storage.sets.shelf import house_set

pytestmark = pytest.mark.usefixtures("unpainted")

CARDS = [card.id for card in house_set("lessons").lake]
LESSONS = [lesson.id for lesson in house_set("lessons").lessons]


def lay_out(launch):
    ui = launch()
    ui.click("play lessons", "more", "own deal")
    return ui


def test_a_deal_that_is_clicked_in_is_played_and_counts_as_assisted(launch):
    ui = lay_out(launch)
    assert ui.ui.controls["start"].why_not and "counts as assisted" in ui.words()
    ui.click(*(f"card {id}" for id in CARDS[::-1]), "tab deck")
    ui.click(*(f"card {id}" for id in LESSONS[::-1]), "start")
    match = ui.top.match
    assert (list(match.dealer.lake), list(match.dealer.deck)) == (CARDS[::-1], LESSONS[::-1])
    assert match.state.hand == tuple(LESSONS[:-4:-1]) and not any(match.state.lake)
    game = ui.top.game
    ui.play_out()
    kept = ui.ctx.library.load(game.info.id)
    assert kept.info.result.assisted and kept.match.dealer.lake == match.dealer.lake


def test_a_deal_that_was_laid_out_and_left_is_no_longer_fresh(launch):
    ui = lay_out(launch)
    ui.key("1", "return")
    number = ui.top.match.dealer.lake_number
    ui.ctx.go()
    ui.click("play lessons", "more")
    ui.fill("lake number", str(number))
    ui.click("close", "start")
    assert ui.top.match.dealer.lake_number == number and ui.top.game.info.assisted


def test_slips_are_mended_and_the_rest_is_left_to_chance(launch):
    ui = lay_out(launch)
    ui.key("1", "2", "3", "4", "backspace", "2", "5")
    ui.click("place 1", "place 7", f"card {CARDS[0]}")
    ui.key("return")
    lake = ui.top.match.dealer.lake
    assert (lake[1], lake[2], lake[6]) == (CARDS[4], CARDS[2], CARDS[0])


def test_the_cards_stay_while_another_goal_is_chosen(launch):
    ui = lay_out(launch)
    ui.key("3", "escape")
    assert ui.screen == "LessonsSetup" and "Your own deal" in ui.words()
    ui.click("difficulty hard", "start", "start")
    assert ui.top.match.dealer.lake[0] == CARDS[2]
    assert ui.top.match.rules.options.difficulty == "hard"


def test_starting_over_gives_an_ordinary_game(launch):
    ui = lay_out(launch)
    ui.key("3")
    ui.click("clear", "close", "start")
    assert not ui.top.match.assisted


def test_a_goal_that_the_cards_rule_out_is_pointed_out(launch):
    ui = launch(family="ingrid")
    ui.click("play lessons", "set", "set /fjord", "more", "own deal")
    warned = []
    for key in "1234567":
        ui.key(key)
        ui.rest()
        warned.append("cannot be met" in ui.words())
    assert not warned[0] and warned[-1]
