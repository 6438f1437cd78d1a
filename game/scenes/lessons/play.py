"""Playing Fishing Lessons, with its hints."""

from collections.abc import Iterator
from concurrent.futures import Future
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.lessons.rules import TURNS
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import CHECKED
from game.scenes.common.context import Context
from game.scenes.lessons.board.board import LessonsBoard
from game.scenes.lessons.results import Results
from game.scenes.match.board import Offer
from game.scenes.match.play import Play
from game.scenes.match.prompt import prompt_panel
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.places import row
from game.ui.render.shapes import plate, ring, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.scene import Scene
from game.ui.theme import CREAM, GOLD, INK, PLUM
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.coach.lessons.hints import Hint


@cached
def _turns(w: float, turn: int, difficulty: str) -> Sprite:
    sheet = Sheet(w, 60, pad=11)
    sheet.put(plate(w, 60, PLUM, radius=20, rim=CREAM, edge=2.5, shadow=3), (0, 0), "topleft")
    sheet.put(text(f"Turn {turn} of {TURNS}", 29, CREAM, fixed=True), (18, 30), "left")
    for n in range(1, TURNS + 1):
        at = 160 + 27 * n, 30
        fill = CREAM if n < turn else GOLD if n == turn else PLUM
        sheet.put(plate(22, 22, fill, radius=11, rim=GOLD if n == turn else CREAM, edge=2), at)
        if n <= turn:
            sheet.put(icon("check", 14) if n < turn else plate(8, 8, INK, rim=None), at)
    sheet.put(
        text(difficulty.capitalize(), 27, GOLD, width=w - 360, fixed=True), (w - 18, 30), "right"
    )
    return sheet.sprite()


class LessonsPlay(Play[LessonsState]):
    board: LessonsBoard

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        if game.info.mode == "puzzle":
            from game.coach.lessons.puzzles import end_of_turn

            game.match.stop = end_of_turn
        game.match.assisted |= any(seat.computer for seat in game.info.seats)
        self._thinking: Future[Hint] | None = None
        self.hint: Hint | None = None
        self._hints_asked = self._hints_given = 0
        super().__init__(ctx, LessonsBoard(ctx, game))

    @property
    def waiting(self) -> bool:
        return super().waiting or self._hints_given < self._hints_asked

    def warm(self, ui: Ui) -> Iterator[object]:
        yield from super().warm(ui)
        from game.coach.lessons.hints import hint

        # A first thought, which nobody reads, starts the thinker before a hint is asked for.
        if not self.match.is_over and self.ctx.thinker.process is None:
            self.ctx.thinker.submit(hint, self.match.rules, self.match.state)

    def changed(self) -> None:
        super().changed()
        self._thinking, self.hint = None, None
        self._hints_asked = self._hints_given = 0

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._hints_given < self._hints_asked and self._thinking and self._thinking.done():
            self.hint = found = self._thinking.result()
            self._hints_given = self._hints_asked = min(self._hints_asked, len(found.stages))
            if self._hints_given == len(found.stages):
                self.board.cards.held = found.step.id or None
                self.ctx.stage.ui.focus = self.board.next_click(found.step)

    def results(self) -> Scene:
        return Results(self.ctx, self.game)

    def _ask_for_hint(self) -> None:
        """Each press tells a little more."""
        from game.coach.lessons.hints import hint

        self.board.timeline.finish()
        if self.match.is_over:
            return
        self.ctx.sound("hint")
        self._hints_asked += 1
        if self._thinking is None:
            self.match.assisted = True
            self.ctx.library.save(self.game)
            self._thinking = self.ctx.thinker.submit(hint, self.match.rules, self.match.state)

    def draw_prompt(self, ui: Ui, offer: Offer) -> None:
        box, found = self.board.area(ui, "prompt"), self.hint
        if self._thinking is None:
            super().draw_prompt(ui, offer)
            return
        if found is None:
            prompt_panel(ui, box, icon("hint", 60), "Thinking…", "")
            return
        more = self._hints_given < len(found.stages)
        note = "This hint is certain." if found.certain else "This hint is an estimate."
        note += " Press Hint again for more." * more
        prompt_panel(ui, box, icon("hint", 60), found.stages[self._hints_given - 1], note)
        key = f"hand {found.step.id}" if more else self.board.next_click(found.step)
        # While another gap is open, the row has moved away from its targets.
        shifted = ui.attention != key and (ui.attention or "").startswith("insert")
        if (self._hints_given > 1 or not more) and not shifted and (target := ui.controls.get(key)):
            frame = ring(round(target.box.w) + 16, round(target.box.h) + 16, GOLD, 20, 7)
            ui.put(frame, target.box.center, alpha=ui.pulse())
            ui.put(tag("Hint", 24, GOLD, picture="hint"), target.box.move(0, -32).midtop)

    def draw_tools(self, ui: Ui, box: FRect) -> None:
        turns, undo, redo, hint, menu = row(box, [468, 156, 70, 144, 156], 10)
        difficulty = self.board.rules.options.difficulty
        ui.put(_turns(round(turns.w), self.board.shown.turn, difficulty), turns.topleft, "topleft")
        ui.add(
            Control("turn", turns, tip=f"The goal is checked {CHECKED[difficulty]}.", tabs=False)
        )
        self.draw_undo(ui, undo, redo)
        why_not = None
        if self.computer():
            why_not = "The computer is playing."
        elif self.match.is_over and not self.busy:
            why_not = "The game is over."
        tip = "Hint (I)" + ". Using one marks the game as assisted." * (not self.match.assisted)
        button(
            ui,
            "hint",
            hint,
            "Hint",
            self._ask_for_hint,
            picture="hint",
            why_not=why_not,
            tip=tip,
            keys=("i",),
        )
        button(ui, "menu", menu, "Menu", self.pause, picture="menu")
        self.draw_small_tools(ui, box.right, box.bottom + 12)
        x = box.x
        for words in self._standing():
            x = (
                ui.put(
                    tag(words, 22, PLUM, CREAM, rim=CREAM, width=290), (x, box.bottom + 28), "left"
                ).right
                + 10
            )

    def _standing(self) -> list[str]:
        info, left = self.game.info, self.board.rules.replacements_left(self.board.shown)
        name = f"Lake {self.match.dealer.saved()['lake_number']}"
        name = f"Puzzle {info.puzzle}" if info.puzzle else "Daily lake" if info.daily else name
        replacements = "Replace freely" if left is None else f"Replacements left: {left}"
        return [replacements, name, *["Assisted"] * self.match.assisted]
