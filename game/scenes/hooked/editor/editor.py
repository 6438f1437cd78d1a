"""Hooked's pages in the editor's frame."""

from msgspec import convert

from game.engine.hooked.limits import STACKS
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import WATERS, water_of
from game.engine.rules import GameSet
from game.scenes.anglers.solo import solo_seats
from game.scenes.hooked.begin import begin
from game.scenes.hooked.board.layout import scenery
from game.scenes.hooked.editor.box_page import BoxPage
from game.scenes.hooked.editor.charts import HookedStudy
from game.scenes.hooked.editor.fish_page import FishPage
from game.scenes.hooked.editor.spinner_page import SpinnerPage
from game.scenes.hooked.waters import name_of
from game.scenes.pieces.people.seating import COMPUTER_NAME
from game.scenes.shell.context import Context
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.page import SceneryPage
from game.scenes.workshop.study import Study
from game.storage.info import Seat
from game.storage.sets.drafts import Draft
from game.ui.input.control_canvas import Ui
from game.ui.render.scenery import Layer


class HookedEditor(Editor):
    def __init__(self, ctx: Context, draft: Draft) -> None:
        super().__init__(ctx, draft)
        names = {water: name_of(water) for water in WATERS}
        self.scenery_page = SceneryPage(ctx, self.sheet, names, self._usual_water)
        own = (page(ctx, self.sheet) for page in (SpinnerPage, FishPage, BoxPage))
        self.pages = [*own, self.scenery_page]

    def _usual_water(self) -> str:
        return water_of(convert(self.draft.data | {"scenery": ""}, HookedSet))

    def scenery(self, ui: Ui, water: str) -> tuple[Layer, ...]:
        return scenery(ui, water)

    def new_study(self, game_set: GameSet) -> Study:
        assert isinstance(game_set, HookedSet)
        return HookedStudy(self.ctx.thinker, game_set)

    def play(self, game_set: GameSet) -> None:
        assert isinstance(game_set, HookedSet)
        seats = [*solo_seats(self.ctx), Seat(COMPUTER_NAME, "pops", "regular")]
        begin(self.ctx, game_set, seats, STACKS.high)
