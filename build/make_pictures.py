"""Records the README's pictures from the demo into docs/pictures. Needs the `pictures` extra."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image, ImageChops

from game.app.loop import App

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
STILLS = ("title", "hooked", "lessons")
FILM_SIZE = (800, 450)
FRAME_MS = 70
CLIP_FRAMES = 150
_CLEAR = 255


def stills() -> None:
    with tempfile.TemporaryDirectory() as folder:
        demo = ["demo", "--fast", "--size", "1280x720", "--screenshots", folder]
        subprocess.run([sys.executable, "-m", "game", *demo], check=True)
        for name in STILLS:
            shutil.copy(Path(folder) / f"{name}.png", PICTURES)


def clips(app: App) -> Iterator[list[Image.Image]]:
    """Each of the demo's games at normal speed, from the moment of its still."""
    for game in app.ctx.games.values():
        assert game.plain.demo is not None
        saved = game.plain.demo(app.ctx)
        app.ctx.change(speed="instant")
        app.ctx.play(saved)
        while not (game.photogenic(saved.match.state) and not app.stage.top.busy):
            app.frame(0.1)
        app.ctx.change(speed="normal")
        frames = []
        for _ in range(CLIP_FRAMES):
            pygame.time.wait(10)  # for the computer players to think
            app.frame(FRAME_MS / 1000)
            pixels = pygame.image.tobytes(app.window.surface, "RGB")
            frames.append(Image.frombytes("RGB", app.window.surface.size, pixels).reduce(2))
        yield frames


def as_changes(frames: list[Image.Image]) -> Iterator[Image.Image]:
    """One palette for a clip, and only the pixels that change, which keeps the file small."""
    palette = frames[len(frames) // 2].quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=4)
    for before, frame in zip([None, *frames], frames, strict=False):
        indexed = frame.quantize(palette=palette, dither=Image.Dither.NONE)
        if before:
            same = ImageChops.difference(before, frame).convert("L").point(lambda d: 255 * (d == 0))
            indexed.paste(_CLEAR, mask=same)
        yield indexed


def film() -> None:
    with tempfile.TemporaryDirectory() as home:
        app = App(Path(home), size=(2 * FILM_SIZE[0], 2 * FILM_SIZE[1]), patient=True)
        try:
            first, *rest = (frame for clip in clips(app) for frame in as_changes(clip))
        finally:
            app.close()
    options = {"duration": FRAME_MS, "loop": 0, "transparency": _CLEAR, "disposal": 1}
    first.save(
        PICTURES / "play.gif", "GIF", save_all=True, append_images=rest, optimize=False, **options
    )


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    stills()
    film()
