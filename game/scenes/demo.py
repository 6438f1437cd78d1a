"""Computer anglers play one whole game of each on the real scenes."""

import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.scenes.app import App
from game.scenes.context import GameScenes
from game.scenes.results import GameResults

_FAST_FRAME = 0.1


class Demo:
    def __init__(self, app: App, fast: bool, pictures: Path | None) -> None:
        self._app, self._fast, self._pictures = app, fast, pictures
        self._clock = 0.0
        app.only_watching = True
        app.ctx.change(speed="instant" if fast else "fast", effects_volume=0 if fast else 70)

    def run(self) -> None:
        script = self._script()
        for dt in self._fast_ticks() if self._fast else self._app.ticks():
            self._clock += dt
            self._app.frame(dt)
            if next(script, self) is self:
                return

    def _fast_ticks(self) -> Iterator[float]:
        self._app.stage.sounds.open()
        while self._app.ctx.running:
            time.sleep(0.001)  # The thinker needs a turn on a busy machine.
            yield _FAST_FRAME

    def _script(self) -> Iterator[None]:
        yield from self._linger("title")
        for game in self._app.ctx.games.values():
            yield from self._play(game)

    def _play(self, game: GameScenes) -> Iterator[None]:
        ctx, stage, saved = self._app.ctx, self._app.stage, game.demo(self._app.ctx)
        ctx.play(saved)
        pictured = False
        while not isinstance(stage.top, GameResults):
            match = saved.match
            if not pictured and stage.ready and not stage.top.busy:
                pictured = match.is_over or game.photogenic(match.state)
                if pictured:
                    self._save(game.id)
            yield
        yield from self._linger(f"{game.id}-result")

    def _linger(self, name: str) -> Iterator[None]:
        while not self._app.stage.ready or self._app.stage.top.busy or self._app.stage.top.waiting:
            yield
        until = self._clock + 2.5
        while self._clock < until:
            yield
        self._save(name)

    def _save(self, name: str) -> None:
        if self._pictures:
            # Through a Python file, so that any folder name works on every platform.
            with (self._pictures / f"{name}.png").open("wb") as file:
                pygame.image.save(self._app.window.surface, file, "png")
