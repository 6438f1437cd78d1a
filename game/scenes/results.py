"""What every game's results share: confetti, and the way onward."""

import random
from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.scenes.context import Context
from game.scenes.dialog import Dialog, MenuEntry, draw_menu, footer
from game.scenes.replay import Replay
from game.storage.records import SavedGame
from game.ui.art import art
from game.ui.frame import Ui
from game.ui.timeline import Script, Timeline
from game.ui.widgets import row

_CONFETTI_SECONDS = 2.6


class GameResults(Dialog):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx)
        self.game = game
        self.timeline = Timeline()
        self.timeline.add(self.reveal())
        self._confetti = 0.0

    @abstractmethod
    def reveal(self) -> Script: ...

    @property
    def busy(self) -> bool:
        return self.timeline.busy

    @property
    def waiting(self) -> bool:
        return self._confetti > 0

    def hurry(self) -> None:
        self.timeline.finish()

    def celebrate(self) -> None:
        self.ctx.sound("win")
        self._confetti = 0 if self.ctx.settings.reduced_motion else _CONFETTI_SECONDS

    def update(self, dt: float) -> None:
        self._confetti = max(0, self._confetti - dt)
        self.ctx.stage.run(self.timeline, dt)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        scatter, t = random.Random(3), _CONFETTI_SECONDS - self._confetti
        for n in range(28 if self._confetti and not ui.inert else 0):
            x = ui.w / 2 + scatter.uniform(-520, 520) * t
            y = (ui.h - self.size[1]) / 2 - scatter.uniform(0, 420) * t + 340 * t * t
            ui.put(art("icon-star", 26 + 10 * (n % 3)), (x, y), alpha=min(1, self._confetti))

    def draw_buttons(self, ui: Ui, box: FRect, own: Sequence[MenuEntry]) -> None:
        """The game's own buttons, the first of them the main one, then the usual two."""
        if self.busy:
            return
        ctx = self.ctx
        entries = [
            *own,
            ("Replay", "history", lambda: ctx.stage.push(Replay(ctx, self.game))),
            ("Title", "home", ctx.go),
        ]
        cells = row(footer(box), [len(label) + 7 for label, _, _ in entries])
        draw_menu(ui, cells, entries)
