"""A tutorial: the real board and engine, one sentence and one click at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.engine import Step, parse_step
from game.i18n import _
from game.scenes.match.board import Board, BoardScene, Offer
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Art, Block, Line, Spot
from game.ui.render.shapes import panel, ring
from game.ui.theme import BROWN, GOLD, NIGHT
from game.ui.widgets.buttons import button

_SKIP_WIDTH = 170
_VEIL, _VEIL_SECONDS, _AROUND_HOLE = 0.42, 0.3, 16
_AROUND_RING, _RING_RADIUS, _RING_EDGE = 28, 16, 8
_TEACHER = Art(112, (76, -18))
_PROGRESS = Line(22, BROWN, (76, 56), width=120)
_WORDS, _BESIDE_WORDS, _OVER_AND_UNDER = Block(30, at=(146, -3), anchor="left"), 170, 40
_NEXT, _NEXT_ROOM = Spot(-176, -40, 154, 78), 170


class Beat(NamedTuple):
    words: str
    """A marked message."""
    step: str = ""
    """What the learner does. Without it, the beat waits for Next."""
    spot: str = ""
    """An area of the board to light up, besides the thing to click."""
    then: tuple[str, ...] = ()
    """Steps that follow by themselves."""


class Tutorial(BoardScene[Any]):
    help_topic = "general/tutorial"

    def __init__(
        self, ctx: Context, board: Board[Any], beats: Sequence[Beat], teacher: str
    ) -> None:
        super().__init__(ctx, board)
        self.beats, self._teacher = beats, teacher
        self.place, board.captioned = 0, True
        ctx.mark_offered(ctx.way_of(self.game).course.id)
        self.board.animate(self.match.settle(), self.match.state)

    @property
    def beat(self) -> Beat:
        return self.beats[self.place]

    def back(self) -> None:
        if not self.board.cancel():
            answers = [
                Answer("stay", _("Keep learning"), style="gold"),
                Answer("skip", _("Skip"), self._leave),
            ]
            words = _("You can take it again at any time with Learn on the title screen.")
            self.ctx.stage.push(Question(self.ctx, _("Skip the tutorial?"), words, answers))

    def update(self, dt: float) -> None:
        self.board.update(dt)

    def _leave(self) -> None:
        self.ctx.go(self.ctx.way_of(self.game).setup(self.ctx))

    def _advance(self, step: Step | None = None) -> None:
        for each in filter(None, (step, *self.beat.then)):
            self.board.animate(self.match.play(each), self.match.state)
        self.board.cancel()
        self.place += 1
        self.ctx.stage.ui.focus = None

    def draw(self, ui: Ui) -> None:
        step = parse_step(self.beat.step) if self.beat.step else None
        offer = Offer([step] if step else [], self._advance, _("Follow the tutorial for now."))
        offer = Offer() if self.busy else offer
        self.board.draw(ui, offer)
        self.board.draw_prompt(ui, offer)
        self.board.draw_above(ui)
        if not self.busy:
            self._draw_spotlight(ui, step)
            self._draw_caption(ui, self.board.area(ui, "caption"), waits=step is None)
        tools = self.board.area(ui, "tools")
        skip = tools.move_to(w=_SKIP_WIDTH, right=tools.right)
        button(ui, "skip", skip, _("Skip"), self._leave, picture="continue")

    def _draw_spotlight(self, ui: Ui, step: Step | None) -> None:
        spots = [self.board.area(ui, name) for name in self.beat.spot.split()]
        target = ui.controls.get(self.board.next_click(step)) if step else None
        lit = [*spots, target.box] if target else spots
        if not ui.dragging:
            depth = _VEIL * ui.glide("spotlight", 1, _VEIL_SECONDS, start=0)
            ui.veil(NIGHT, depth, [box.inflate(_AROUND_HOLE, _AROUND_HOLE) for box in lit])
        for box in lit[-1:] if target else lit:
            w, h = round(box.w) + _AROUND_RING, round(box.h) + _AROUND_RING
            ui.put(ring(w, h, GOLD, _RING_RADIUS, _RING_EDGE), box.center, alpha=ui.pulse())

    def _draw_caption(self, ui: Ui, box: FRect, waits: bool) -> None:
        ui.put(panel(box.w, box.h), box.center)
        _TEACHER.put(ui, box.midleft, self._teacher)
        progress = _("{number} of {total}", number=self.place + 1, total=len(self.beats))
        _PROGRESS.put(ui, box.midleft, progress)
        words, room = _(self.beat.words), box.w - _BESIDE_WORDS - (_NEXT_ROOM if waits else 0)
        _WORDS.put(ui, box.midleft, words, room, box.h - _OVER_AND_UNDER)
        ui.prompt = ""  # The caption stands in for the board's own prompt.
        ui.ask(words)
        if waits:
            last = self.place == len(self.beats) - 1
            label, action = (_("Play"), self._leave) if last else (_("Next"), self._advance)
            cell = _NEXT.at(box.midright)
            button(ui, "next", cell, label, action, picture="play", style="gold", primary=True)
