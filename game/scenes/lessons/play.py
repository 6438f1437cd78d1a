"""Playing Fishing Lessons, with its hints."""

from collections.abc import Iterator
from concurrent.futures import Future

from pygame import FRect

from game.coach.lessons.facts import Hint
from game.engine.lessons.state import LessonsState
from game.i18n import _, sentences
from game.scenes.common.context import Context
from game.scenes.lessons.board.board import LessonsBoard
from game.scenes.lessons.board.turn_plate import draw_turn
from game.scenes.lessons.hint_panel import draw_hint, fitted_stages, frame_target
from game.scenes.lessons.results import Results
from game.scenes.match.board import Offer
from game.scenes.match.play import Play
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.places import row
from game.ui.scene import Scene
from game.ui.widgets.buttons import Options, button

_TOOL_SHARES, _TOOL_GAP = (468, 156, 70, 144, 156), 10
_SMALL_TOOLS_DROP = 12


class LessonsPlay(Play[LessonsState]):
    board: LessonsBoard

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        if game.info.mode == "puzzle":
            from game.coach.lessons.puzzles import end_of_turn

            game.match.stop = end_of_turn
        game.match.assisted |= any(seat.computer for seat in game.info.seats)
        self._thinking: Future[Hint] | None = None
        self.hint: Hint | None = None
        self.stages: tuple[str, ...] = ()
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
        self._thinking, self.hint, self.stages = None, None, ()
        self._hints_asked = self._hints_given = 0

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._hints_given < self._hints_asked and self._thinking and self._thinking.done():
            self.hint = found = self._thinking.result()
            self.stages = fitted_stages(self.board.rules, self.match.state, found)
            self._hints_given = self._hints_asked = min(self._hints_asked, len(self.stages))
            if self._hints_given == len(self.stages):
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
            draw_hint(ui, box, _("Thinking…"))
            return
        more = self._hints_given < len(self.stages)
        note = sentences(
            _("This hint is certain.") if found.certain else _("This hint is an estimate."),
            _("Press Hint again for more.") if more else None,
        )
        draw_hint(ui, box, self.stages[self._hints_given - 1], note)
        key = f"hand {found.step.id}" if more else self.board.next_click(found.step)
        # While another gap is open, the row has moved away from its targets.
        shifted = ui.attention != key and (ui.attention or "").startswith("insert")
        if (self._hints_given > 1 or not more) and not shifted and (target := ui.controls.get(key)):
            frame_target(ui, target.box)

    def draw_tools(self, ui: Ui, box: FRect) -> None:
        turn, undo, redo, hint, menu = row(box, _TOOL_SHARES, _TOOL_GAP)
        difficulty = self.board.rules.options.difficulty
        draw_turn(ui, turn, self.board.shown.turn, difficulty, self._standing())
        self.draw_undo(ui, undo, redo)
        self._draw_hint_button(ui, hint)
        button(ui, "menu", menu, _("Menu"), self.pause, picture="menu")
        self.draw_small_tools(ui, box.right, box.bottom + _SMALL_TOOLS_DROP)

    def _draw_hint_button(self, ui: Ui, box: FRect) -> None:
        options: Options = {"tip": _("Hint (I)"), "keys": ("i",)}
        if not self.match.assisted:
            options["tip"] = _("Hint (I). Using one marks the game as assisted.")
        if self.computer():
            options["why_not"] = _("The computer is playing.")
        elif self.match.is_over and not self.busy:
            options["why_not"] = _("The game is over.")
        button(ui, "hint", box, _("Hint"), self._ask_for_hint, picture="hint", **options)

    def _standing(self) -> list[str]:
        left = self.board.rules.replacements_left(self.board.shown)
        limit = _("Replace freely") if left is None else _("Replacements left: {left}", left=left)
        tags = [limit, self._deal_name()]
        return [*tags, _("Assisted")] if self.match.assisted else tags

    def _deal_name(self) -> str:
        if number := self.game.info.puzzle:
            return _("Puzzle {number}", number=number)
        if self.game.info.daily:
            return _("Daily lake")
        return _("Lake {number}", number=self.match.dealer.saved()["lake_number"])
