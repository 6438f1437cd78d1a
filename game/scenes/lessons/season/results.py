"""How a game at a stop of the season ended, with its stars."""

from functools import partial

from pygame import FRect

from game.engine.lessons.season import STOPS
from game.i18n import _, notes
from game.scenes.lessons.results import Results
from game.scenes.lessons.season.stars import star
from game.scenes.lessons.season.words import star_words
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry, way_out
from game.storage.lessons.season import Season
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.layout import Column, Drawn, Element, Row, Status, Text
from game.ui.timeline import OUT_BACK, Script, clamp

_STAR = 76


class SeasonResults(Results):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, game)
        self.stop = STOPS[Season.held_by(game).stop]
        effort = self.rules.effort(game.match.state)
        self.stars = self.stop.stars(self.won, not game.info.assisted, effort)
        self._starred = 0.0

    def reward(self) -> Script:
        for n in range(self.stars):
            self.ctx.sound("star")
            for t in self.timeline.over(0.35):
                self._starred = n + t
                yield

    def outcome(self) -> Element:
        stars = (self._star(*each) for each in enumerate(star_words(self.stop)))
        return Column(super().outcome(), Row(*stars, gap=40, justify="centre"))

    def _star(self, n: int, words: str) -> Element:
        value = _("Star earned.") if n < self.stars else _("No star.")

        def draw(ui: Ui, box: FRect) -> None:
            ui.put(star(_STAR, False), box.center)
            ui.put(star(_STAR, True), box.center, zoom=OUT_BACK(clamp(self._starred - n)))
            ui.ask(notes(words, value))

        line = Row(Drawn(draw, _STAR, _STAR), Text(words, 26), wrap=False)
        return Status(f"star {n + 1}", words, value, line)

    def onward(self) -> list[MenuEntry]:
        fresh = partial(self.deal_afresh, Season(self.stop.id))
        retry = MenuEntry("rematch", _("Fresh deal"), "undo", fresh)
        if self.won:
            return [way_out(self.ctx, self.game)._replace(label=_("Onward")), retry]
        return [retry]
