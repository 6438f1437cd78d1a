"""Playing Fishing Lessons alone, with its hints."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.coach.lessons.chances import last_chance, winning_chance
from game.coach.lessons.facts import Aim, Chance, Course, Hint
from game.coach.lessons.hints import hint
from game.engine import Step
from game.i18n import _, notes
from game.scenes.lessons.board.board import LessonsBoard
from game.scenes.lessons.board.turn_plate import PLATE_WIDTH, draw_turn, replacements_words
from game.scenes.lessons.coach_words import Stage, chance_words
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
from game.scenes.shell.dialog import Answer, Question
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action
from game.ui.render.places import Spot
from game.ui.scene import Scene
from game.ui.widgets.buttons import SMALLER, Options, button

_GO_BACK = Spot(-520, -14, 520, 68)


class LessonsPlay(Table):
    board_kind = LessonsBoard

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        game.match.assisted |= any(seat.computer for seat in game.info.seats)
        self._forget_hint()
        super().__init__(ctx, self.board_kind(ctx, game))

    def _forget_hint(self) -> None:
        self._thinking: Future[Hint] | None = None
        self._chance: Future[Chance] | None = None
        self._last_chance: Future[int | None] | None = None
        self.hint: Hint | None = None
        self.stages: tuple[Stage, ...] = ()
        self._hints_asked = self._hints_given = 0
        self._followed: Course | None = None
        """The line that the player is following. It is shown until the next hint has come."""

    @property
    def waiting(self) -> bool:
        pending = any(job and not job.done() for job in (self._chance, self._last_chance))
        return super().waiting or pending or self._hints_given < self._hints_asked

    def changed(self) -> None:
        super().changed()
        self._forget_hint()

    def take(self, step: Step) -> None:
        found, line = self.hint, None
        if found and found.aim is not Aim.LOST and self._hints_given == len(self.stages):
            line = found.course if step == found.step else None
        elif self.match.rules.is_forced(self.match.state):
            line = self._followed
        super().take(step)
        if line and self.match.state.card is not None:
            self._followed = line
            self._think()

    def update(self, dt: float) -> None:
        super().update(dt)
        is_due = self._hints_given < self._hints_asked and not self.busy
        if is_due and self._thinking and self._thinking.done():
            self._give(self._thinking.result())

    def _think(self) -> None:
        self._hints_asked += 1
        if self._thinking is None:
            rules, state = self.match.rules, self.match.state
            self._thinking = self.ctx.thinker.submit(hint, rules, state, self.last_turn)

    def _give(self, found: Hint) -> None:
        match, submit = self.match, self.ctx.thinker.submit
        if self.hint is None and found.aim is Aim.LOST:
            states = match.states[match.floor :]
            self._last_chance = submit(last_chance, match.rules, states, self.last_turn)
        elif self.hint is None and not found.certain:
            self._chance = submit(winning_chance, match.rules, match.state, self.last_turn)
        self.hint, self.stages = found, fitted_stages(self.board.rules, match.state, found)
        asked = len(self.stages) if self._followed else self._hints_asked
        self._hints_given = self._hints_asked = min(asked, len(self.stages))
        if found.aim is Aim.LOST:
            return
        if self._hints_given == len(self.stages):
            self.board.cards.held = found.step.id or None
            self.ctx.stage.ui.focus = self.board.next_click(found.step)
        elif self._hints_given == 2 and self.ctx.stage.ui.focus != "hint":
            self.ctx.stage.ui.focus = f"hand {found.step.id}"

    def _go_back(self, steps: int) -> None:
        while len(self.match.steps) > steps:
            self.undo()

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
        if self.match.assisted:
            self.ctx.sound("hint")
            self._think()
        else:
            self._warn_of_help()

    def _warn_of_help(self) -> None:
        words = _(
            "A hint counts as help: this game will be marked as assisted. "
            "Try it and Unseen do not count."
        )
        answers = [
            Answer("hint", _("Show the hint"), self._accept_help),
            Answer("no", _("Not now")),
        ]
        self.ctx.stage.push(Question(self.ctx, _("Take a hint?"), words, answers))

    def _accept_help(self) -> None:
        self.match.assisted = True
        self.ctx.library.save(self.game)
        self._ask_for_hint()

    def draw_prompt(self, ui: Ui, offer: Offer) -> None:
        layout, found, reserved = self.board.layout, self.hint, self.board.reserved
        if self._thinking is None or self.board.tray_open:
            super().draw_prompt(ui, offer)
        elif found is None and self._followed:
            super().draw_prompt(ui, offer)
            draw_course(ui, layout, self._followed)
        elif found is None:
            draw_hint(ui, layout.prompt, _("Thinking…"))
        elif found.aim is Aim.LOST:
            self._draw_lost(ui)
        elif self._hints_given < len(self.stages):
            stage = self.stages[self._hints_given - 1]
            draw_stage(
                ui, layout, stage, _("Press Hint again for more."), reserved, self._chance_words()
            )
            mark_target(ui, layout, found.target)
        else:
            draw_stage(ui, layout, self.stages[-1], "", reserved, self._chance_words())
            if found.target.chance:
                mark_target(ui, layout, found.target)
            draw_course(ui, layout, found.course)

    def _draw_lost(self, ui: Ui) -> None:
        box, job, (stage,) = self.board.layout.prompt, self._last_chance, self.stages
        found, reserved = job.result() if job and job.done() else None, self.board.reserved
        draw_hint(ui, box, stage.heading, stage.note, reserved)
        if found is not None:
            steps = self.match.floor + found
            label = _("Back to the last chance")
            tip = _(
                "Undoes your steps back to turn {turn}, where you could still win",
                turn=self.match.states[steps].turn,
            )
            cell, action = (
                _GO_BACK.at(self.board.layout.hint_sky.midright),
                partial(self._go_back, steps),
            )
            button(
                ui,
                "last chance",
                cell,
                label,
                action,
                picture="undo",
                style="gold",
                size=SMALLER,
                tip=tip,
            )

    def _chance_words(self) -> str:
        if self.hint and self.hint.win_by:
            return _("A sure win.")
        return chance_words(self._chance.result()) if self._chance and self._chance.done() else ""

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
        draw_turn(
            ui, box.move_to(w=PLATE_WIDTH), self.board.shown.turn, difficulty, self._standing()
        )
        options: Options = {"tip": _("Hint (I)"), "keys": ("i",)}
        if self.computer() or not self.busy:
            options["why_not"] = self.why_not_my_turn()
        cell = box.move_to(w=250, right=box.right)
        button(ui, "hint", cell, _("Hint"), self._ask_for_hint, picture="hint", **options)

    def _standing(self) -> list[str]:
        tags = [replacements_words(self.board.rules, self.board.shown), self.deal_name()]
        return [*tags, _("Assisted")] if self.match.assisted else tags

    def deal_name(self) -> str:
        return _("Lake {number}", number=self.match.dealer.saved()["lake_number"])
