"""A board's prompt shows the player to move, and at the end the winner."""

import pytest

from game.scenes.hooked.board import prompt
from game.scenes.lessons.board.board import PROMPT_PORTRAIT
from game.scenes.match.play import Play
from tests.driver import PORTRAITS
from tests.positions import hooked_steps, lessons_steps
from tests.scenes.looking import portraits_in

pytestmark = pytest.mark.usefixtures("unpainted")


def hooked(ui, until):
    match = ui.hooked(3, steps=hooked_steps(until, 3))
    play = next(scene for scene in ui.stage.scenes if isinstance(scene, Play))
    return match, round(prompt.portrait(play.board.seats[0]).w)


def derby(ui, until):
    return ui.lessons(players=3, steps=lessons_steps(until, players=3)), PROMPT_PORTRAIT


def shown(ui, width):
    return portraits_in(ui, ui.top.board.area(ui.ui, "prompt"), width)


@pytest.mark.parametrize("begin", [hooked, derby])
@pytest.mark.parametrize("player", [1, 2, 3])
def test_the_prompt_shows_whose_turn_it_is(ui, begin, player):
    _match, width = begin(ui, lambda state: state.player == player)
    ui.rest()
    face = PORTRAITS[player - 1]
    assert shown(ui, width) == [face] and face.capitalize() in ui.ui.prompt


@pytest.mark.parametrize("begin", [hooked, derby])
def test_the_prompt_shows_the_winner_and_not_whoever_moved_last(ui, begin):
    rules = begin(ui, lambda _state: True)[0].rules

    def is_won_by_another(state):
        winners = rules.winners(state)
        return len(winners) == 1 and state.player not in winners

    match, width = begin(ui, is_won_by_another)
    ui.rest()
    ui.click("close")
    [winner] = rules.winners(match.state)
    assert shown(ui, width) == [PORTRAITS[winner - 1]]
