"""Fishing Lessons' pages in the editor's frame."""

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.season import HOME
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions
from game.engine.rules import GameSet
from game.i18n import _
from game.scenes.anglers.solo import solo_seats
from game.scenes.lessons.begin import begin
from game.scenes.lessons.board.layout import scenery
from game.scenes.lessons.board.sceneries import SCENERIES
from game.scenes.lessons.editor.charts import LessonsStudy
from game.scenes.lessons.editor.goals_page import GoalsPage
from game.scenes.lessons.editor.lake_page import LakePage
from game.scenes.lessons.editor.lessons_page import LessonsPage
from game.scenes.shell.context import Context
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.page import SceneryPage
from game.scenes.workshop.study import Study
from game.storage.lessons.settings import LessonsSettings
from game.storage.sets.drafts import Draft
from game.ui.input.control_canvas import Ui
from game.ui.render.scenery import Layer


class LessonsEditor(Editor):
    def __init__(self, ctx: Context, draft: Draft) -> None:
        super().__init__(ctx, draft)
        names = {id: _(place.name) for id, place in SCENERIES.items()}
        self.scenery_page = SceneryPage(ctx, self.sheet, names, lambda: HOME)
        self._goals = GoalsPage(ctx, self.sheet)
        cards = LakePage(ctx, self.sheet), LessonsPage(ctx, self.sheet)
        self.pages = [*cards, self._goals, self.scenery_page]

    def scenery(self, ui: Ui, water: str) -> tuple[Layer, ...]:
        return scenery(ui, water)

    def new_study(self, game_set: GameSet) -> Study:
        assert isinstance(game_set, LessonsSet)
        return LessonsStudy(self.ctx.thinker, game_set)

    def play(self, game_set: GameSet) -> None:
        """With the goal in hand, and the difficulty and challenges of the last setup."""
        assert isinstance(game_set, LessonsSet)
        own = self.ctx.store.of(LessonsSettings)
        member = game_set.family[min(self._goals.chosen, len(game_set.family) - 1)]
        options = LessonsOptions(member.id, own.difficulty, own.night_fishing, own.boat_ramp)
        begin(self.ctx, LessonsRules(game_set, options), solo_seats(self.ctx))
