"""The frame that every game's setup screen shares."""

from abc import abstractmethod

from pygame import FRect

from game.engine.rules import GameSet
from game.engine.words import set_name
from game.i18n import _
from game.scenes.anglers.bench import Bench
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import title_of
from game.scenes.shell.placed import PlacedDialog, footer
from game.scenes.workshop.shelf import Shelf
from game.ui.input.control_canvas import Ui
from game.ui.render.places import row
from game.ui.scene import Scene
from game.ui.widgets.buttons import button

_FOOT_HEIGHT, _FOOT_SHARES, _FOOT_GAP = 88, (1, 1, 2.2, 1.3, 1.8), 16
_START_SIZE = 46


class Setup(PlacedDialog):
    """A setup screen, on its game's scenery."""

    overlay = False
    size = (1640, 1026)
    game: str

    def __init__(self, ctx: Context, bench: Bench) -> None:
        super().__init__(ctx, title_of(self.game))
        self.bench = bench
        self.help_topic = f"{self.game}/setup"
        self.resume()

    @property
    def game_set(self) -> GameSet:
        return self.choice.set

    @property
    def waiting(self) -> bool:
        return self.bench.waiting

    def update(self, dt: float) -> None:
        self.bench.update()

    def resume(self) -> None:
        self.choice = self.ctx.chosen_set(self.game)

    def draw_footer(self, ui: Ui, box: FRect, why_not: str | None = None) -> None:
        back, learn, sets, workshop, start = row(
            footer(box, height=_FOOT_HEIGHT), _FOOT_SHARES, _FOOT_GAP
        )
        button(
            ui,
            "start",
            start,
            _("Start"),
            self._start,
            picture="play",
            style="gold",
            size=_START_SIZE,
            primary=True,
            why_not=why_not,
        )
        button(ui, "back", back, _("Back"), self.back, picture="left")
        button(ui, "learn", learn, _("Learn"), self._learn, picture="learn")
        self.draw_set_button(ui, sets)
        button(ui, "workshop", workshop, _("Workshop"), self._open_workshop, picture="tools")

    def draw_set_button(self, ui: Ui, box: FRect) -> None:
        choose, note = self._open_workshop, _("Choose a set")
        button(ui, "set", box, set_name(self.choice.name), choose, picture="cards", note=note)

    def _open_workshop(self) -> None:
        self.remember()
        self.ctx.stage.push(Shelf(self.ctx, self.game))

    def _learn(self) -> None:
        self.remember()
        self.ctx.go(self.tutorial())

    def tutorial(self) -> Scene:
        return self.ctx.games[self.game].plain.course.begin(self.ctx)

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
