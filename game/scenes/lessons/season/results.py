"""How a game at a stop of the season ended, with its stars."""

from functools import partial

from pygame import FRect

from game.engine.lessons.season import STOPS
from game.i18n import _, notes
from game.scenes.lessons.results import Results
from game.scenes.lessons.season.map import SeasonMap
from game.scenes.lessons.season.stars import star
from game.scenes.lessons.season.words import star_words
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.storage.lessons.season import Season
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Band, Line, row
from game.ui.timeline import OUT_BACK, Script, clamp

_STARS, _STAR_SHARES, _STARS_ROOM, _STAR, _STAR_SECONDS = Band(572, 90), (0.7, 1, 2), 100, 76, 0.35
_STAR_WORDS = Line(28, at=(_STAR + 12, 0), anchor="left", body=True)


class SeasonResults(Results):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, game)
        self.stop = STOPS[Season.held_by(game).stop]
        effort = self.rules.effort(game.match.state)
        self.stars = self.stop.stars(self.won, not game.info.assisted, effort)
        self._starred = 0.0
        self.size = self.size[0], self.size[1] + _STARS_ROOM

    def reward(self) -> Script:
        for n in range(self.stars):
            self.ctx.sound("star")
            for t in self.timeline.over(_STAR_SECONDS):
                self._starred = n + t
                yield

    def draw_body(self, ui: Ui, box: FRect) -> None:
        super().draw_body(ui, box)
        self._draw_stars(ui, _STARS.of(box))

    def _draw_stars(self, ui: Ui, box: FRect) -> None:
        cells = row(box, _STAR_SHARES)
        for n, (cell, words) in enumerate(zip(cells, star_words(self.stop), strict=True)):
            at = ui.put(star(_STAR, False), cell.midleft, "left").center
            ui.put(star(_STAR, True), at, zoom=OUT_BACK(clamp(self._starred - n)))
            _STAR_WORDS.put(ui, cell.midleft, words, cell.w - _STAR_WORDS.at[0])
            value = _("Star earned.") if n < self.stars else _("No star.")
            ui.ask(notes(words, value))
            ui.add(
                Control(f"star {n + 1}", cell, label=words, role="status", value=value, tabs=False)
            )

    def onward(self) -> list[MenuEntry]:
        ctx, stops = self.ctx, list(STOPS.values())
        fresh = partial(self.deal_afresh, Season(self.stop.id))
        retry = MenuEntry("rematch", _("Fresh deal"), "undo", fresh)
        chosen = stops[min(stops.index(self.stop) + self.won, len(stops) - 1)]
        label = _("Onward") if self.won else _("Map")
        onward = MenuEntry("map", label, "map", lambda: ctx.go(SeasonMap(ctx, chosen)))
        return [onward, retry, self.review] if self.won else [retry, onward, self.review]
