"""The replay viewer: a stored game on its real board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.engine import describe
from game.scenes.context import Context
from game.scenes.table import Board, Offer
from game.storage.records import SavedGame
from game.ui.frame import Ui
from game.ui.scene import Scene
from game.ui.shapes import panel
from game.ui.text import paragraph, text
from game.ui.widgets import button, row, slider

_PAUSE = 0.5


class Replay(Board[Any]):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, ctx.games[game.match.rules.game].table(ctx, game))
        match = self.match
        steps = enumerate(match.steps)
        self.stops = [i for i, step in steps if i >= match.floor and not step.is_chance]
        """How many steps have been taken at each point where the viewer can rest."""
        self.stops.append(len(match.steps))
        self._idle = 0.0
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
        self.table.jump(self.match.states[self.stops[place]])

    def _forward(self) -> None:
        self.table.timeline.finish()
        self.place, self._idle = self.place + 1, 0
        self.table.animate(self._moments(), self.match.states[self.stops[self.place]])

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
        self.table.update(dt)
        if self.playing and not self.busy:
            self._idle += dt * min(4, self.ctx.stage.ui.comfort.speed)
            if self.place == self._last:
                self.playing = False
            elif self._idle > _PAUSE:
                self._forward()

    def draw(self, ui: Ui) -> None:
        self.table.draw(ui, Offer(why_not=None if self.busy else "This is a replay."))
        self._draw_transport(ui, self.table.area(ui, "prompt"))
        self.table.draw_above(ui)
        tools = self.table.area(ui, "tools")
        close = FRect(tools.right - 170, tools.y, 170, tools.h)
        button(ui, "close", close, "Close", self.back, picture="close")
        if review := self.ctx.games[self.match.rules.game].review:
            opening = partial(self._open, review)
            button(ui, "review", close.move(0, 80), "Review", opening, picture="review")
        said = (describe(self.match.rules, m, self.table.names) for m in self._moments())
        if (words := " ".join(filter(None, said))) and not self.busy:
            box = self.table.area(ui, "caption")
            box.h = 132
            ui.put(panel(box.w, box.h), box.center)
            lines = paragraph(words, 24, box.w - 48, box.h - 34, align="centre")
            ui.put(lines, (box.centerx, box.centery - 3))

    def _draw_transport(self, ui: Ui, box: FRect) -> None:
        ui.put(panel(box.w, box.h), box.center)
        inner = FRect(box.x + 22, box.centery - 35, box.w - 44, 66)
        first, earlier, toggle, later, last, rail, count, fork = row(
            inner, [1, 1, 1.4, 1, 1, 5.6, 2, 4.6], 10
        )
        at_start = None if self.place else "This is the start."
        at_end = None if self.place < self._last else "This is the end."
        for key, cell, action, why_not, tip, hotkey in (
            ("skip-start", first, partial(self.seek, 0), at_start, "To the start", "home"),
            (
                "step-back",
                earlier,
                partial(self.seek, self.place - 1),
                at_start,
                "One move back",
                "page up",
            ),
            ("step-forward", later, self._step, at_end, "One move on", "page down"),
            ("skip-end", last, partial(self.seek, self._last), at_end, "To the end", "end"),
        ):
            tip = f"{tip} ({hotkey.title()})"
            button(
                ui,
                key,
                cell,
                "",
                action,
                picture=key,
                why_not=why_not,
                tip=tip,
                keys=(hotkey,),
                repeats=True,
            )
        picture = "pause" if self.playing else "play"
        button(
            ui,
            "toggle",
            toggle,
            "",
            self._toggle,
            picture=picture,
            style="gold",
            primary=True,
            tip=picture.title(),
        )
        slider(ui, "scrub", rail, self.place, self._last, self.seek)
        ui.put(text(f"{self.place} / {self._last}", 26, width=count.w), count.center)
        tip = "Starts a new, assisted game from this point. This one stays as it ended."
        over = "The game is over here. Go back a move or more." if at_end else None
        button(ui, "fork", fork, "Play on from here", self._play_on, size=26, why_not=over, tip=tip)


def open_game(ctx: Context, game: SavedGame) -> None:
    """Continue a game, or replay it if it has ended."""
    if game.info.result:
        ctx.go(Replay(ctx, game))
    else:
        ctx.play(game)
