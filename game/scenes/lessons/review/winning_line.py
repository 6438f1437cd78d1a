"""The coach plays on from a moment of a game, and says why. Nothing is saved."""

from game.coach.lessons.hints import hint
from game.engine import Match, Step
from game.engine.lessons.state import LessonsState
from game.i18n import _, sentences
from game.scenes.lessons.board.board import LessonsBoard
from game.scenes.lessons.hint_panel import draw_hint, fitted_stages, mark_target
from game.scenes.match.board import BoardScene, Offer
from game.scenes.match.toolbar import close_tool, draw_toolbar
from game.scenes.shell.context import Context
from game.storage.info import GameInfo
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui

_READING_SECONDS, _FASTEST_READING = 1.6, 2


class WinningLine(BoardScene[LessonsState]):
    help_topic = "lessons/winning-line"
    board: LessonsBoard

    def __init__(self, ctx: Context, game: SavedGame, index: int) -> None:
        old = game.match
        match = Match(old.rules, old.dealer, old.steps[:index])
        super().__init__(ctx, LessonsBoard(ctx, SavedGame(match, GameInfo(mode="tutorial"))))
        self._think()

    def _think(self) -> None:
        self._idle = 0.0
        rules, state = self.match.rules, self.match.state
        self._hint = None if self.match.is_over else self.ctx.thinker.submit(hint, rules, state)

    @property
    def waiting(self) -> bool:
        return self._hint is not None

    def back(self) -> None:
        self.ctx.stage.pop()

    def click_elsewhere(self) -> None:
        self._idle += _READING_SECONDS

    def update(self, dt: float) -> None:
        self.board.update(dt)
        if self._hint and self._hint.done() and not self.busy:
            self._idle += dt * min(_FASTEST_READING, self.ctx.stage.ui.comfort.speed)
            if self._idle > _READING_SECONDS:
                self._take(self._hint.result().step)

    def _take(self, step: Step) -> None:
        self.board.animate(self.match.play(step), self.match.state)
        self._think()

    def draw(self, ui: Ui) -> None:
        offer = Offer(why_not=None if self.busy else _("The coach is showing the win."))
        self.board.draw(ui, offer)
        if self._hint and self._hint.done() and not self.busy:
            stages = fitted_stages(self.board.rules, self.match.state, self._hint.result())
            words = sentences(*(stage.heading for stage in stages[1:]), stages[-1].note)
            draw_hint(ui, self.board.area(ui, "prompt"), _("The coach's line"), words)
            mark_target(ui, self.board.layout, self._hint.result().target)
        else:
            self.board.draw_prompt(ui, offer)
        self.board.draw_above(ui)
        draw_toolbar(ui, close_tool(self.back, primary=not self.waiting))
