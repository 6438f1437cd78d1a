"""Tokens, awards and standings are shown with the player whose they are."""

import pytest

from game.engine.hooked.state import Phase
from game.storage.hooked.cup import Cup, Series
from game.storage.info import Seat
from tests.engine.helpers import hooked
from tests.positions import hooked_steps
from tests.scenes.looking import in_reading_order, words_in

pytestmark = pytest.mark.usefixtures("unpainted")


def test_a_catch_box_counts_its_bait_its_lures_and_its_score(ui):
    match = ui.hooked(steps=hooked_steps(lambda state: state.angler.bait > state.angler.lures > 0))
    ui.rest()
    for n, angler in enumerate(match.state.anglers):
        shown = sorted(words_in(ui, ui.ui.controls[f"box {n}"].box), key=lambda words: words.box.x)
        numbers = [int(words.text) for words in shown if words.text.isdigit()]
        assert numbers == [angler.bait, angler.lures, match.rules.score(angler).total]


def test_each_award_stands_under_the_step_of_its_winner(ui):
    ui.hooked(3, steps=hooked_steps(lambda state: state.phase is Phase.OVER, 3))
    ui.rest()
    titles = [prize.title for prize in ui.top.prizes]
    cards = sorted((w for w in ui.ui.words() if w.text in titles), key=lambda words: words.box.x)
    steps = sorted(in_reading_order(ui, "award "), key=lambda step: step.box.x)
    assert len(set(titles)) == 3
    for card, step in zip(cards, steps, strict=True):
        assert card.text in step.value


def test_a_rematch_keeps_the_number_of_stacks(ui):
    ui.hooked(stacks=3)
    ui.play_out()
    ui.click("rematch")
    assert len(ui.top.match.state.stacks) == 3


def test_a_cups_standings_begin_with_the_leader_and_name_who_starts_next(ui):
    seats = [Seat(name, name.lower()) for name in ("Maya", "Ben", "Nana")]
    fourth = Cup(Series(("lake", "pond", "ice", "reef", "river"), earlier=((5, 1, 9),) * 3))
    ui.ctx.play(ui.ctx.library.begin(hooked(1, {"box": 2}, players=3), seats, fourth))
    ui.play_out()
    assert [chip.label for chip in in_reading_order(ui, "standing ")] == ["Nana", "Maya", "Ben"]
    assert "Ben starts." in ui.words()
    ui.click("next")
    assert ui.top.board.names[0] == "Ben"
