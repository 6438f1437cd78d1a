"""A game in progress: takes steps, saves them, and lets computer players move."""

from abc import abstractmethod
from concurrent.futures import Future

from pygame import FRect

from game.engine import Moment, Step
from game.engine.rules import S
from game.scenes.context import Context
from game.scenes.dialog import MenuEntry
from game.scenes.help import Help
from game.scenes.history import History
from game.scenes.pause import Pause
from game.scenes.settings import mute_button
from game.scenes.table import Board, Offer, Table
from game.ui.controls import Control
from game.ui.frame import Ui
from game.ui.scene import Scene
from game.ui.shapes import tag
from game.ui.theme import CREAM, RED
from game.ui.widgets import button

_COMPUTER_PAUSE = 0.8
TOOL = 64


class Play(Board[S]):
    def __init__(self, ctx: Context, table: Table[S]) -> None:
        super().__init__(ctx, table)
        self._thought: Future[Step] | None = None
        self._idle = 0.0
        self._results_due = True
        self._show(self.match.settle())

    @property
    def waiting(self) -> bool:
        if self.match.is_over:
            return self._results_due
        return bool(self.computer() or self.automatic_step())

    def back(self) -> None:
        if not self.table.cancel():
            self.pause()

    def click_elsewhere(self) -> None:
        self.table.cancel()

    def resume(self) -> None:
        self._thought = None  # The seat may have changed hands.

    def pause(self) -> None:
        self.ctx.stage.push(Pause(self.ctx, self.game, self.menu_extras()))

    def take(self, step: Step) -> None:
        self.ctx.stage.ui.focus = None
        self._show(self.match.play(step))

    def _show(self, moments: list[Moment[S]]) -> None:
        self.changed()
        if moments:
            self.table.animate(moments, self.match.state)

    def changed(self) -> None:
        """The match has moved. It is saved before anything of it is seen."""
        self.ctx.library.save(self.game)
        self.table.cancel()
        if self.ctx.stage.ui.dragging:
            self.ctx.stage.router.let_go()
        if self.ctx.stage.ui.focus not in ("undo", "redo"):
            self.ctx.stage.ui.focus = None
        self._thought, self._idle, self._results_due = None, 0, True

    def undo(self) -> None:
        self.match.undo()
        self.changed()
        self.table.jump(self.match.state)
        self.ctx.stage.fade()

    def redo(self) -> None:
        self._show(self.match.redo())

    def update(self, dt: float) -> None:
        self.table.update(dt)
        if self.busy:
            return
        self._idle += dt
        if self.match.is_over:
            if self._results_due and self._idle > self.paced(0.6):
                self.finish()
        elif level := self.computer():
            self._let_computer_move(level)
        elif (step := self.automatic_step()) and self._idle > self.paced(0.2):
            self.take(step)

    def _let_computer_move(self, level: str) -> None:
        from game.coach.advice import choose

        if self._thought is None:
            self._thought = self.ctx.thinker.submit(
                choose, self.match.rules, self.match.state, level
            )
        elif self._thought.done() and self._idle > self.computer_pause():
            self.take(self._thought.result())

    def finish(self) -> None:
        self._results_due = False
        self.ctx.stage.push(self.results())

    def offer(self) -> Offer:
        if self.busy:
            return Offer()
        if self.match.is_over:
            return Offer(why_not="The game is over.")
        if self.computer():
            return Offer(why_not="The computer is playing this turn.")
        return Offer(self.match.legal(), self.take)

    def draw(self, ui: Ui) -> None:
        offer = self.offer()
        self.table.draw(ui, offer)
        self.draw_prompt(ui, offer)
        if self.match.is_over and not self.busy and not self._results_due:
            prompt = self.table.area(ui, "prompt")
            box = FRect(prompt.right - 280, prompt.centery - 36, 260, 68)
            button(ui, "results", box, "Results", self.finish, style="gold", primary=True)
        self.draw_tools(ui, self.table.area(ui, "tools"))
        self.table.draw_above(ui)
        if not self.ctx.library.saving:
            warning = tag("Not being saved", 24, RED, CREAM, picture="badge-warning", rim=CREAM)
            box = ui.put(warning, self.table.area(ui, "caption").midbottom, "bottom")
            tip = "The game cannot be written to disk. Play on: saving is tried again and again."
            ui.add(Control("not saved", box, tip=tip))

    def draw_prompt(self, ui: Ui, offer: Offer) -> None:
        self.table.draw_prompt(ui, offer)

    def draw_undo(self, ui: Ui, undo: FRect, redo: FRect) -> None:
        tip = "Undo (Ctrl+Z)"
        if self.match.undo_crosses_chance and not self.match.assisted:
            tip += ". This goes back past a card that you have seen, so the game becomes assisted."
        label = "Undo" if undo.w > 120 else ""
        why_not = self.undo_refusal()
        button(
            ui,
            "undo",
            undo,
            label,
            self.undo,
            picture="undo",
            why_not=why_not,
            tip=tip,
            keys=("ctrl+z",),
        )
        why_not = None if self.match.can_redo else "There is nothing to redo."
        keys = ("ctrl+y", "ctrl+shift+z")
        button(
            ui,
            "redo",
            redo,
            "",
            self.redo,
            picture="redo",
            why_not=why_not,
            tip="Redo (Ctrl+Y)",
            keys=keys,
        )

    def draw_small_tools(self, ui: Ui, right: float, top: float) -> None:
        """History, help and mute, ending at `right`."""
        ctx = self.ctx
        history, guide, mute = (FRect(right - TOOL - 76 * n, top, TOOL, TOOL) for n in (2, 1, 0))
        button(
            ui,
            "history",
            history,
            "",
            self._history,
            picture="history",
            tip="What happened (H)",
            keys=("h",),
        )
        button(ui, "help", guide, "", self._help, picture="help", tip="Help (F1)")
        mute_button(ui, ctx, mute)

    def _history(self) -> None:
        self.table.timeline.finish()
        self.ctx.stage.push(History(self.ctx, self.match, self.table.names))

    def _help(self) -> None:
        Help.open(self.ctx)

    def undo_refusal(self) -> str | None:
        return self.match.undo_refusal

    def automatic_step(self) -> Step | None:
        """A step to take for a person, because it is no real choice."""
        return None

    def paced(self, seconds: float) -> float:
        """A pause at the player's animation speed."""
        return seconds / self.ctx.stage.ui.comfort.speed

    def computer_pause(self) -> float:
        return self.paced(_COMPUTER_PAUSE)

    def menu_extras(self) -> list[MenuEntry]:
        """The label, picture and action of further buttons in the pause menu."""
        return []

    @abstractmethod
    def computer(self) -> str | None:
        """The level of the computer player whose turn it is."""

    @abstractmethod
    def draw_tools(self, ui: Ui, box: FRect) -> None: ...

    @abstractmethod
    def results(self) -> Scene: ...
