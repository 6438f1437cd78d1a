"""The replay viewer: a stored game on its real board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import _, pgettext
from game.scenes.match.board import Board, BoardScene, Offer
from game.scenes.match.claim import draw_claim_button
from game.scenes.shell.context import Context
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Block, Line, row
from game.ui.render.shapes import panel
from game.ui.scene import Scene
from game.ui.widgets.buttons import Options, button, icon_button
from game.ui.widgets.switches import slider

_PAUSE, _FASTEST = 0.5, 4
_CLOSE_WIDTH, _REVIEW_DROP = 170, 80
_CAPTION_HEIGHT, _CAPTION_SIDES = 132, 48
_CAPTION = Block(24, at=(0, -3), height=98, align="centre")
_TRANSPORT, _TRANSPORT_GAP = Band(-35, 66, inset=22), 10
_TRANSPORT_SHARES = (1, 1, 1.4, 1, 1, 5.6, 2, 4.6)
_COUNT = Line(26)


class Replay(BoardScene[Any]):
    help_topic = "general/replay"

    def __init__(self, ctx: Context, board: Board[Any]) -> None:
        super().__init__(ctx, board)
        match = self.match
        steps = enumerate(match.steps)
        self.stops = [i for i, step in steps if i >= match.floor and not step.is_chance]
        """How many steps have been taken at each point where the viewer can rest."""
        self.stops.append(len(match.steps))
        self._idle, board.captioned, board.replayed = 0.0, True, True
        self.seek(0)
        self.playing = True

    @property
    def waiting(self) -> bool:
        return self.playing

    @property
    def _last(self) -> int:
        return len(self.stops) - 1

    def back(self) -> None:
        self.ctx.stage.pop()

    def seek(self, place: int) -> None:
        self.place, self.playing = place, False
        self.board.jump(self.match.states[self.stops[place]])

    def _forward(self) -> None:
        self.board.timeline.finish()
        self.place, self._idle = self.place + 1, 0
        self.board.animate(self._moments(), self.match.states[self.stops[self.place]])

    def _step(self) -> None:
        self.playing = False
        self._forward()

    def _moments(self) -> list[Any]:
        """What happened on the way to the current place."""
        steps = range(self.stops[max(0, self.place - 1)], self.stops[self.place])
        return [moment for index in steps for moment in self.match.moments(index)]

    def _toggle(self) -> None:
        if self.place == self._last and not self.playing:
            self.seek(0)
        self.playing = not self.playing

    def _open(self, scene: Callable[[Context, SavedGame], Scene]) -> None:
        self.playing = False
        self.ctx.stage.push(scene(self.ctx, self.game))

    def _play_on(self) -> None:
        self.ctx.play(self.ctx.library.fork(self.game, self.stops[self.place]))

    def update(self, dt: float) -> None:
        self.board.update(dt)
        if self.playing and not self.busy:
            self._idle += dt * min(_FASTEST, self.ctx.stage.ui.comfort.speed)
            if self.place == self._last:
                self.playing = False
            elif self._idle > _PAUSE:
                self._forward()

    def draw(self, ui: Ui) -> None:
        self.board.draw(ui, Offer(why_not=None if self.busy else _("This is a replay.")))
        ui.ask(_("This is a replay."))
        self._draw_transport(ui, self.board.area(ui, "prompt"))
        self.board.draw_above(ui)
        tools = self.board.area(ui, "tools")
        close = tools.move_to(w=_CLOSE_WIDTH, right=tools.right)
        button(ui, "close", close, _("Close"), self.back, picture="close")
        if review := self.ctx.way_of(self.game).review:
            box, opening = close.move(0, _REVIEW_DROP), partial(self._open, review)
            button(ui, "review", box, _("Review"), opening, picture="review")
        draw_claim_button(ui, self.ctx, self.game, self.board.area(ui, "claim").topright)
        if not self.busy and (words := self.board.retell(self._moments())):
            box = self.board.area(ui, "caption").move_to(h=_CAPTION_HEIGHT)
            ui.put(panel(box.w, box.h), box.center)
            _CAPTION.put(ui, box.center, words, box.w - _CAPTION_SIDES)

    def _draw_transport(self, ui: Ui, box: FRect) -> None:
        ui.put(panel(box.w, box.h), box.center)
        first, earlier, toggle, later, last, rail, count, fork = row(
            _TRANSPORT.of(box.move_to(top=box.centery)), _TRANSPORT_SHARES, _TRANSPORT_GAP
        )
        at_start = None if self.place else _("This is the start.")
        at_end = None if self.place < self._last else _("This is the end.")
        to_start, back, to_end = (partial(self.seek, n) for n in (0, self.place - 1, self._last))
        for key, cell, action, why_not, hotkey, label in (
            ("skip-start", first, to_start, at_start, "home", _("To the start (Home)")),
            ("step-back", earlier, back, at_start, "page up", _("One move back (Page Up)")),
            ("step-forward", later, self._step, at_end, "page down", _("One move on (Page Down)")),
            ("skip-end", last, to_end, at_end, "end", _("To the end (End)")),
        ):
            options: Options = {"why_not": why_not, "keys": (hotkey,), "repeats": True}
            icon_button(ui, key, cell, label, action, picture=key, **options)
        picture, label = (
            ("pause", _("Pause")) if self.playing else ("play", pgettext("a replay", "Play"))
        )
        icon_button(
            ui, "toggle", toggle, label, self._toggle, picture=picture, style="gold", primary=True
        )
        slider(ui, "scrub", rail, _("Place in the game"), self.place, self._last, self.seek)
        _COUNT.put(ui, count.center, f"{self.place} / {self._last}", count.w)
        options = {
            "why_not": _("The game is over here. Go back a move or more.") if at_end else None,
            "tip": _("Starts a new, assisted game from this point. This one stays as it ended."),
        }
        button(ui, "fork", fork, _("Play on from here"), self._play_on, size=_COUNT.size, **options)
