"""The review of a finished game, and the winning lines that it finds."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine import Match, Step
from game.engine.lessons.state import LessonsState
from game.scenes.common.context import Context
from game.scenes.common.dialog import Dialog, footer
from game.scenes.common.waiting import draw_empty
from game.scenes.lessons.board.board import LessonsBoard
from game.scenes.match.board import BoardScene, Offer
from game.scenes.match.prompt import prompt_panel
from game.storage.info import GameInfo
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.art import icon
from game.ui.render.places import row
from game.ui.render.shapes import badge, flat
from game.ui.render.text import paragraph, text
from game.ui.theme import BROWN, CREAM, GREEN, PINE, RED, WHITE
from game.ui.widgets.buttons import button
from game.ui.widgets.pager import Pager

if TYPE_CHECKING:
    from game.coach.lessons.review import Finding

_A_PAGE = 4
_PAUSE = 1.6


class Review(Dialog):
    help_topic = "lessons/review"
    size = (1560, 440)

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        from game.coach.lessons.review import review

        super().__init__(ctx, "Review")
        self._game = game
        self._search = ctx.thinker.submit(review, game.match.rules, game.match.steps)
        self.findings: list[Finding] | None = None
        self.pager = Pager()

    @property
    def waiting(self) -> bool:
        return self.findings is None

    def update(self, dt: float) -> None:
        if self.findings is None and self._search.done():
            self.findings = [f for f in self._search.result() if f.index >= self._game.match.floor]
            if count := len(self.findings):
                self.size = (1560, 170 + 140 * min(count, _A_PAGE) + 70 * (count > _A_PAGE))
            self.ctx.stage.refresh()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        findings = self.findings
        if findings is None:
            draw_empty(ui, box, "Looking back over the game…")
            return
        if not findings:
            self._draw_nothing_found(ui, box)
            return
        note = "Each moment is judged only on what you knew then."
        ui.put(text(note, 26, BROWN, body=True), (box.centerx, box.y + 16))
        for n, finding in enumerate(self.pager.cut(findings, _A_PAGE)):
            self._draw_finding(ui, FRect(box.x, box.y + 56 + 140 * n, box.w, 126), finding)
        self.pager.draw(ui, footer(box, 400, 64))

    def _retry(self, index: int) -> None:
        self.ctx.play(self.ctx.library.fork(self._game, index))

    def _draw_nothing_found(self, ui: Ui, box: FRect) -> None:
        words = "No sure win was found, going by what you knew at the time. Luck had its say."
        ui.put(paragraph(words, 32, box.w, 160, BROWN, align="centre"), (box.centerx, box.y + 110))
        placed = (
            i for i, step in enumerate(self._game.match.steps) if step.verb in ("insert", "replace")
        )
        retry, done = row(footer(box, 800), [1.4, 1])
        button(
            ui,
            "retry",
            retry,
            "Retry the last turn",
            partial(self._retry, max(placed, default=0)),
            picture="undo",
        )
        button(ui, "done", done, "Done", self.back, style="gold", primary=True)

    def _draw_finding(self, ui: Ui, box: FRect, finding: "Finding") -> None:
        ctx, game, taken = self.ctx, self._game, finding.kind == "taken"
        ui.put(flat(box.w, box.h, WHITE, 18, 0.6), box.center)
        mark = badge(
            "" if taken else "!", 72, GREEN if taken else RED, CREAM, PINE if taken else CREAM
        )
        ui.put(mark, (box.x + 58, box.centery))
        if taken:
            ui.put(icon("check", 44, PINE), (box.x + 58, box.centery))
        words = paragraph(f"Turn {finding.turn}: {finding.text}", 28, box.w - 760, box.h - 16)
        ui.put(words, (box.x + 116, box.centery), "left")
        retry, line = row(FRect(box.right - 620, box.centery - 36, 600, 74), [1, 1])
        at = finding.index
        button(
            ui,
            f"retry {at}",
            retry,
            "Retry from here",
            partial(self._retry, at),
            picture="undo",
            style="gold",
            size=28,
            primary=True,
        )
        button(
            ui,
            f"line {at}",
            line,
            "Show the win",
            lambda: ctx.stage.push(WinningLine(ctx, game, at)),
            picture="eye",
            size=28,
        )


class WinningLine(BoardScene[LessonsState]):
    """The coach plays on from a moment of a game, and says why. Nothing is saved."""

    help_topic = "lessons/winning-line"

    def __init__(self, ctx: Context, game: SavedGame, index: int) -> None:
        old = game.match
        match = Match(old.rules, old.dealer, old.steps[:index])
        super().__init__(ctx, LessonsBoard(ctx, SavedGame(match, GameInfo(mode="tutorial"))))
        self._think()

    def _think(self) -> None:
        from game.coach.lessons.hints import hint

        self._idle = 0.0
        rules, state = self.match.rules, self.match.state
        self._hint = None if self.match.is_over else self.ctx.thinker.submit(hint, rules, state)

    @property
    def waiting(self) -> bool:
        return self._hint is not None

    def back(self) -> None:
        self.ctx.stage.pop()

    def click_elsewhere(self) -> None:
        self._idle += _PAUSE

    def update(self, dt: float) -> None:
        self.board.update(dt)
        if self._hint and self._hint.done() and not self.busy:
            self._idle += dt * min(2, self.ctx.stage.ui.comfort.speed)
            if self._idle > _PAUSE:
                self._take(self._hint.result().step)

    def _take(self, step: Step) -> None:
        self.board.animate(self.match.play(step), self.match.state)
        self._think()

    def draw(self, ui: Ui) -> None:
        offer = Offer(why_not=None if self.busy else "The coach is showing the win.")
        self.board.draw(ui, offer)
        if self._hint and self._hint.done() and not self.busy:
            words = " ".join(self._hint.result().stages[-2:])
            prompt_panel(
                ui, self.board.area(ui, "prompt"), icon("hint", 60), "The coach's line", words
            )
        else:
            self.board.draw_prompt(ui, offer)
        self.board.draw_above(ui)
        tools = self.board.area(ui, "tools")
        box = FRect(tools.right - 300, tools.y, 300, tools.h)
        button(
            ui, "close", box, "Back to review", self.back, picture="left", primary=not self.waiting
        )
