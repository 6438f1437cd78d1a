"""The frame that every game's setup screen shares."""

from abc import abstractmethod

from pygame import FRect

from game.engine.games import GameSet
from game.scenes.context import Context
from game.scenes.dialog import Dialog, footer
from game.scenes.sets import SetPicker
from game.ui.frame import Ui
from game.ui.widgets import button, row


class Setup(Dialog):
    """A setup screen, on its game's scenery."""

    overlay = False
    size = (1640, 960)
    game: str

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.resume()

    @property
    def game_set(self) -> GameSet:
        return self.choice.set

    def resume(self) -> None:
        self.choice = self.ctx.chosen_set(self.game)

    def draw_footer(self, ui: Ui, box: FRect, why_not: str | None = None) -> None:
        ctx = self.ctx
        back, learn, sets, start = row(footer(box, height=88), [1, 1, 2.2, 2], 18)
        button(
            ui,
            "start",
            start,
            "Start",
            self._start,
            picture="play",
            style="gold",
            size=46,
            primary=True,
            why_not=why_not,
        )
        button(ui, "back", back, "Back", self.back, picture="left")
        button(ui, "learn", learn, "Learn", self._learn, picture="learn")
        button(
            ui,
            "set",
            sets,
            self.choice.name,
            lambda: ctx.stage.push(SetPicker(ctx, self.game)),
            picture="cards",
            note="Choose a set, or make your own",
        )

    def _learn(self) -> None:
        self.remember()
        self.ctx.go(self.ctx.games[self.game].tutorial(self.ctx))

    def _start(self) -> None:
        self.resume()  # The set's file may have been edited meanwhile.
        self.remember()
        self.start()

    def back(self) -> None:
        self.remember()
        super().back()

    def remember(self) -> None:
        """Put what has been entered into the settings."""

    @abstractmethod
    def start(self) -> None: ...
