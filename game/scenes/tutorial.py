"""A tutorial: the real board and engine, one sentence and one click at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.engine import Step, parse_step
from game.scenes.context import Context
from game.scenes.dialog import Answer, Question
from game.scenes.table import Board, Offer
from game.storage.records import SavedGame
from game.ui.art import art
from game.ui.frame import Ui
from game.ui.shapes import panel, ring
from game.ui.text import paragraph, text
from game.ui.theme import BROWN, GOLD, NIGHT
from game.ui.widgets import button


class Beat(NamedTuple):
    words: str
    step: str = ""
    """What the learner does. Without it, the beat waits for Next."""
    spot: str = ""
    """An area of the table to light up, besides the thing to click."""
    then: tuple[str, ...] = ()
    """Steps that follow by themselves."""


class Tutorial(Board[Any]):
    def __init__(self, ctx: Context, game: SavedGame, beats: Sequence[Beat], teacher: str) -> None:
        self._scenes = ctx.games[game.match.rules.game]
        super().__init__(ctx, self._scenes.table(ctx, game))
        self.beats, self._teacher = beats, teacher
        self.place = 0
        ctx.mark_offered(self._scenes.id)
        self.table.animate(self.match.settle(), self.match.state)

    @property
    def beat(self) -> Beat:
        return self.beats[self.place]

    def back(self) -> None:
        if not self.table.cancel():
            answers = [Answer("Keep learning", style="gold"), Answer("Skip", self._leave)]
            words = "You can take it again at any time with Learn on the title screen."
            self.ctx.stage.push(Question(self.ctx, "Skip the tutorial?", words, answers))

    def update(self, dt: float) -> None:
        self.table.update(dt)

    def _leave(self) -> None:
        self.ctx.go(self._scenes.setup(self.ctx))

    def _advance(self, step: Step | None = None) -> None:
        for each in filter(None, (step, *self.beat.then)):
            self.table.animate(self.match.play(each), self.match.state)
        self.table.cancel()
        self.place += 1
        self.ctx.stage.ui.focus = None

    def draw(self, ui: Ui) -> None:
        step = parse_step(self.beat.step) if self.beat.step else None
        offer = Offer([step] if step else [], self._advance, "Follow the tutorial for now.")
        offer = Offer() if self.busy else offer
        self.table.draw(ui, offer)
        self.table.draw_prompt(ui, offer)
        self.table.draw_above(ui)
        if not self.busy:
            self._draw_spotlight(ui, step)
            self._draw_caption(ui, self.table.area(ui, "caption"), waits=step is None)
        tools = self.table.area(ui, "tools")
        button(
            ui,
            "skip",
            FRect(tools.right - 170, tools.y, 170, tools.h),
            "Skip",
            self._leave,
            picture="continue",
        )

    def _draw_spotlight(self, ui: Ui, step: Step | None) -> None:
        spots = [self.table.area(ui, name) for name in self.beat.spot.split()]
        target = ui.controls.get(self.table.next_click(step)) if step else None
        lit = [*spots, target.box] if target else spots
        if not ui.dragging:
            ui.veil(
                NIGHT,
                0.42 * ui.glide("spotlight", 1, 0.3, start=0),
                [box.inflate(16, 16) for box in lit],
            )
        for box in lit[-1:] if target else lit:
            frame = ring(round(box.w) + 28, round(box.h) + 28, GOLD, 16, 8)
            ui.put(frame, box.center, alpha=ui.pulse())

    def _draw_caption(self, ui: Ui, box: FRect, waits: bool) -> None:
        ui.put(panel(box.w, box.h), box.center)
        ui.put(art(self._teacher, 112), (box.x + 76, box.centery - 18))
        progress = text(f"{self.place + 1} of {len(self.beats)}", 22, BROWN, width=120)
        ui.put(progress, (box.x + 76, box.centery + 56))
        room = box.w - 170 - 170 * waits
        words = paragraph(self.beat.words, 30, room, box.h - 40)
        ui.put(words, (box.x + 146, box.centery - 3), "left")
        if waits:
            last = self.place == len(self.beats) - 1
            label, action = ("Play", self._leave) if last else ("Next", self._advance)
            cell = FRect(box.right - 176, box.centery - 40, 154, 78)
            button(ui, "next", cell, label, action, picture="play", style="gold", primary=True)
