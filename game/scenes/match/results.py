"""What every game's results share: confetti, and the way onward."""

import random
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.match.opening import watch
from game.scenes.medals.just_earned import JustEarned
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry, way_out
from game.scenes.shell.placed import PlacedDialog, draw_menu, footer
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.render.places import row
from game.ui.timeline import Script, Timeline
from game.ui.widgets.buttons import natural_width

_CONFETTI_SECONDS, _CONFETTI_PIECES, _CONFETTI_SEED = 2.6, 28, 3
_CONFETTI_SIZES = (26, 36, 46)
_SPREAD, _THROW, _FALL = 520, 420, 340


class GameResults(PlacedDialog):
    def __init__(self, ctx: Context, heading: str, game: SavedGame) -> None:
        super().__init__(ctx, heading)
        self.game = game
        self.game_set = game.match.rules.set
        self.timeline = Timeline()
        self.timeline.add(self.reveal())
        self._confetti = 0.0
        self.medals = JustEarned(ctx, game)

    @abstractmethod
    def reveal(self) -> Script: ...

    @property
    def busy(self) -> bool:
        return self.timeline.busy

    @property
    def waiting(self) -> bool:
        return self._confetti > 0 or self.medals.waiting

    def hurry(self) -> None:
        self.timeline.finish()

    def celebrate(self) -> None:
        self.ctx.sound("win")
        self._confetti = 0 if self.ctx.settings.reduced_motion else _CONFETTI_SECONDS

    def update(self, dt: float) -> None:
        self._confetti = max(0, self._confetti - dt)
        self.ctx.stage.run(self.timeline, dt)
        if not self.busy:
            self.medals.update()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if earned := self.medals.element():
            earned.draw(ui, earned.within(FRect(24, 0, ui.w - 48, ui.h), "left", "top"))
        if self._confetti and not ui.inert:
            self._draw_confetti(ui, _CONFETTI_SECONDS - self._confetti)

    def _draw_confetti(self, ui: Ui, t: float) -> None:
        scatter = random.Random(_CONFETTI_SEED)
        for n in range(_CONFETTI_PIECES):
            x = ui.w / 2 + scatter.uniform(-_SPREAD, _SPREAD) * t
            y = (ui.h - self.size[1]) / 2 - scatter.uniform(0, _THROW) * t + _FALL * t * t
            star = art("icon-star", _CONFETTI_SIZES[n % len(_CONFETTI_SIZES)])
            ui.put(star, (x, y), alpha=min(1, self._confetti))

    def draw_buttons(self, ui: Ui, box: FRect, own: Sequence[MenuEntry]) -> None:
        """The game's own buttons, the first of them the main one, then the usual two."""
        if self.busy:
            return
        entries = [
            *own,
            MenuEntry("replay", _("Replay"), "history", partial(watch, self.ctx, self.game)),
            way_out(self.ctx, self.game),
        ]
        entries = [entry._replace(action=self.ctx.unhurried(entry.action)) for entry in entries]
        draw_menu(ui, row(footer(box), [natural_width(entry.label) for entry in entries]), entries)
