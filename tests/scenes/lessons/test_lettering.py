"""The pieces of Fishing Lessons can be read in a window of 1280 by 800, in every language."""

import pytest

from game.engine.lessons.season import WATERS
from game.scenes.lessons.board import lesson_card
from game.scenes.lessons.board.lettering import legible
from game.scenes.lessons.waters import set_of
from game.storage.languages import codes
from game.ui.render.places import Line
from game.ui.render.sprites import drawing_on
from game.ui.render.text import SMALLEST, measure
from tests.end_to_end.fit import misfits, small_print
from tests.positions import lessons_steps

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("code", codes())
def test_every_lesson_keeps_its_whole_name(launch, code):
    ui = launch(size=(1280, 800), language=code)
    with drawing_on(ui.ui.medium):
        cards = [lesson_card.card(each) for water in WATERS for each in set_of(water).lessons]
    assert [words.text for card in cards for words in card.words if words.cut] == []


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize(("water", "family", "players"), [("fjord", 0, 1), ("lagoon", 2, 4)])
def test_a_busy_board_and_its_tray_have_no_small_print(launch, code, water, family, players):
    ui, game_set = launch(size=(1280, 800), language=code), set_of(water)
    options = {"game_set": game_set, "family": game_set.family[family].id, "players": players}
    options |= {"night_fishing": True, "difficulty": "medium"}
    ui.lessons(steps=lessons_steps(lambda s: s.turn == 4, **options), **options)
    for key in ("t", "u"):
        ui.rest()
        assert [*small_print(ui), *misfits(ui, lambda _: False)] == []
        ui.key(key)
    ui.rest()
    assert [*small_print(ui), *misfits(ui, lambda _: False)] == []


def test_words_shrink_then_give_way_and_only_then_lose_their_end(ui):
    def shown(room):
        (words,) = legible(Line(40, fixed=True), room, "two too many", "many").words
        return words.text, words.points, words.cut

    assert shown(999) == ("two too many", 40, False)
    assert shown(measure("two too many", SMALLEST)) == ("two too many", SMALLEST, False)
    assert shown(measure("many", 40)) == ("many", 40, False)
    assert shown(40) == ("many", SMALLEST, True)
