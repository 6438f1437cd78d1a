"""A turn tried in pencil. It shows nothing new, so it is not help, and nothing of it is saved."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.engine import Match, Step
from game.engine.lessons.pencil import PencilRules
from game.engine.lessons.state import LessonsState
from game.i18n import _
from game.scenes.lessons.board.board import LessonsBoard
from game.scenes.lessons.tried_turn import outcome
from game.scenes.match.board import BoardScene, Offer
from game.scenes.match.prompt import prompt_panel
from game.scenes.match.toolbar import Tool, draw_toolbar
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.art import icon
from game.ui.render.shapes import tag
from game.ui.theme import CREAM, DEEP
from game.ui.widgets.buttons import SMALLER, Options, button

_PENCIL, _TAG_SIZE = 60, 26


class TryIt(BoardScene[LessonsState]):
    help_topic = "lessons/try-it"
    board: LessonsBoard

    def __init__(self, real: LessonsBoard, play: Callable[[Sequence[Step]], object]) -> None:
        """`play` is given the steps, if the player keeps them."""
        old = real.game.match
        rules = PencilRules(real.rules, old.state, remember=real.remembers)
        board = type(real)(real.ctx, SavedGame(Match(rules, old.dealer), real.game.info))
        board.sketch_from(old.state)
        board.cards.held = real.cards.held
        super().__init__(real.ctx, board)
        self._play = play
        self._outcome = "", ""

    @property
    def waiting(self) -> bool:
        return self._forced() is not None

    def back(self) -> None:
        if self.board.cancel():
            return
        if self.board.tray_open:
            self.board.toggle_tray()
        else:
            self.ctx.stage.pop()

    def click_elsewhere(self) -> None:
        self.board.cancel()

    def _forced(self) -> Step | None:
        legal = self.match.legal()
        return legal[0] if len(legal) == 1 and not self.match.can_redo else None

    def update(self, dt: float) -> None:
        self.board.update(dt)
        if not self.busy and (step := self._forced()):
            self._take(step)

    def _take(self, step: Step) -> None:
        self.ctx.stage.ui.focus = None
        self.board.cancel()
        self.board.animate(self.match.apply(step), self.match.state)
        if self.match.is_over:
            self._outcome = outcome(self.board.rules, self.match.steps)

    def _take_back(self) -> None:
        self.match.undo()
        while self.match.steps and len(self.match.legal()) == 1:
            self.match.undo()
        self.board.cancel()
        self.board.jump(self.match.state)
        self.ctx.stage.fade()

    def _keep(self) -> None:
        self.ctx.stage.pop()
        self._play(self.match.steps)

    def draw(self, ui: Ui) -> None:
        ended = self.match.is_over and not self.busy
        offer = Offer(self.match.legal(), self._take, _("The row has run.") if ended else None)
        offer = Offer() if self.busy else offer
        self.board.draw(ui, offer)
        if ended:
            box, words = self.board.area(ui, "prompt"), self._outcome
            prompt_panel(ui, box, icon("pencil", _PENCIL), *words)
        else:
            self.board.draw_prompt(ui, offer)
        self._draw_tools(ui, self.board.area(ui, "status"), ended)
        self.board.draw_tray_button(ui)
        self.board.draw_above(ui)

    def _draw_tools(self, ui: Ui, box: FRect, ended: bool) -> None:
        tip = _("Back to the game, with nothing played (T)")
        leave = Tool(
            "try it", _("Rub it out"), "close", self.ctx.stage.pop, {"tip": tip, "keys": ("t",)}
        )
        why_not = None if self.match.steps else _("Nothing has been tried yet.")
        options: Options = {"why_not": why_not, "keys": ("ctrl+z",), "repeats": True}
        draw_toolbar(ui, leave, Tool("undo", _("Take back"), "undo", self._take_back, options))
        tip = _("Plays these steps for real, up to the first card that you have not seen (P)")
        options = {"why_not": why_not, "keys": ("p",), "primary": ended, "tip": tip}
        cell, label = self.board.area(ui, "pencil-button"), _("Play it")
        button(
            ui,
            "play it",
            cell,
            label,
            self._keep,
            picture="play",
            style="gold",
            size=SMALLER,
            **options,
        )
        words = _("In pencil: nothing counts yet")
        note = tag(words, _TAG_SIZE, DEEP, CREAM, picture="pencil", rim=CREAM, width=box.w)
        ui.put(note, self.board.layout.tray.midbottom if self.board.tray_open else box.center)
        ui.ask(words)
