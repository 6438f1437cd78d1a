"""Playing Fishing Lessons alone, with its hints."""

from concurrent.futures import Future

from pygame import FRect

from game.coach.lessons.facts import Hint
from game.coach.lessons.hints import hint
from game.i18n import _, notes
from game.scenes.lessons.board.board import LessonsBoard
from game.scenes.lessons.board.turn_plate import draw_turn, replacements_words
from game.scenes.lessons.coach_words import Stage
from game.scenes.lessons.hint_panel import (
    draw_course,
    draw_hint,
    draw_stage,
    fitted_stages,
    frame_control,
    mark_target,
)
from game.scenes.lessons.results import Results
from game.scenes.lessons.table import Table
from game.scenes.match.board import Offer
from game.scenes.shell.context import Context
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action
from game.ui.scene import Scene
from game.ui.widgets.buttons import Options, button


class LessonsPlay(Table):
    board_kind = LessonsBoard

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        game.match.assisted |= any(seat.computer for seat in game.info.seats)
        self._thinking: Future[Hint] | None = None
        self.hint: Hint | None = None
        self.stages: tuple[Stage, ...] = ()
        self._hints_asked = self._hints_given = 0
        super().__init__(ctx, self.board_kind(ctx, game))

    @property
    def waiting(self) -> bool:
        return super().waiting or self._hints_given < self._hints_asked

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
            elif self._hints_given == 2 and self.ctx.stage.ui.focus != "hint":
                self.ctx.stage.ui.focus = f"hand {found.step.id}"

    def readings(self) -> list[str]:
        *parts, standing = super().readings()
        _replacements, *tags = self._standing()
        return [*parts, notes(standing, *tags)]

    def reword(self) -> None:
        super().reword()
        if self.hint:
            self.stages = fitted_stages(self.board.rules, self.match.state, self.hint)

    def results(self) -> Scene:
        return Results(self.ctx, self.game)

    def _ask_for_hint(self) -> None:
        """Each press tells a little more."""
        self.board.tray_open = False
        self.board.timeline.finish()
        while step := self.automatic_step():
            self.take(step)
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
        layout, found, reserved = self.board.layout, self.hint, self.board.reserved
        if self._thinking is None or self.board.tray_open:
            super().draw_prompt(ui, offer)
        elif found is None:
            draw_hint(ui, layout.prompt, _("Thinking…"))
        elif self._hints_given < len(self.stages):
            stage = self.stages[self._hints_given - 1]
            draw_stage(ui, layout, stage, _("Press Hint again for more."), reserved)
            mark_target(ui, layout, found.target)
        else:
            trust = _("This hint is certain.") if found.certain else _("This hint is an estimate.")
            draw_stage(ui, layout, self.stages[-1], trust, reserved)
            if found.target.chance:
                mark_target(ui, layout, found.target)
            draw_course(ui, layout, found.course)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not (found := self.hint) or self._hints_given < 2 or self.board.tray_open:
            return
        more = self._hints_given < len(self.stages)
        key = f"hand {found.step.id}" if more else self.board.next_click(found.step)
        # While another gap is open, the row has moved away from its targets.
        shifted = ui.attention != key and (ui.attention or "").startswith("insert")
        if found.step.verb != "move" and not shifted and (target := ui.controls.get(key)):
            frame_control(ui, target.box)

    def shortcuts(self) -> dict[str, Action]:
        """The open tray covers the Hint button."""
        covered = self.board.tray_open and not self.why_not_my_turn()
        return super().shortcuts() | ({"i": self._ask_for_hint} if covered else {})

    def draw_standing(self, ui: Ui, box: FRect) -> None:
        difficulty = self.board.rules.options.difficulty
        draw_turn(ui, box.move_to(w=520), self.board.shown.turn, difficulty, self._standing())
        options: Options = {"tip": _("Hint (I)"), "keys": ("i",)}
        if not self.match.assisted:
            options["tip"] = _("Hint (I). Using one marks the game as assisted.")
        if self.computer() or not self.busy:
            options["why_not"] = self.why_not_my_turn()
        cell = box.move_to(w=250, right=box.right)
        button(ui, "hint", cell, _("Hint"), self._ask_for_hint, picture="hint", **options)

    def _standing(self) -> list[str]:
        tags = [replacements_words(self.board.rules, self.board.shown), self.deal_name()]
        return [*tags, _("Assisted")] if self.match.assisted else tags

    def deal_name(self) -> str:
        return _("Lake {number}", number=self.match.dealer.saved()["lake_number"])
