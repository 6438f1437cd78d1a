"""Records docs/pictures from the demo and the tours. Needs the `pictures` and `test` extras."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image, ImageChops

from game.app.loop import App

BUILD = Path(__file__).resolve().parent
PICTURES = BUILD.parent / "docs" / "pictures"
FROM_THE_DEMO = ("title", "hooked", "lessons")
FROM_TOURS = {
    "seats": ("menus", "hooked-setup"),
    "seat": ("menus", "someone-new"),
    "reef": ("waters", "reef"),
    "cup": ("waters", "ceremony"),
    "morning": ("trip", "morning"),
    "trip": ("trip", "on-show"),
    "season": ("season", "onward"),
    "album": ("rewards", "new-species"),
}
"""A picture's tour, and its stop as contact_sheets.py names it."""
README_SIZE, GUIDE_SIZE = (1280, 720), (800, 450)
FILM_SIZE = (800, 450)
FRAME_MS = 70
CLIP_FRAMES = 150
_CLEAR = 255


def keep(shot: Path, name: str, size: tuple[int, int]) -> None:
    with Image.open(shot) as picture:
        sized = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    sized.save(PICTURES / f"{name}.jpg", quality=85, subsampling=0, optimize=True)


def demo_stills() -> None:
    with tempfile.TemporaryDirectory() as folder:
        demo = ["demo", "--fast", "--size", "1280x720", "--screenshots", folder]
        subprocess.run([sys.executable, "-m", "game", *demo], check=True)
        for name in FROM_THE_DEMO:
            keep(Path(folder, f"{name}.png"), name, README_SIZE)


def tour_stills() -> None:
    tours = sorted({tour for tour, _ in FROM_TOURS.values()})
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, BUILD / "contact_sheets.py", folder, *tours], check=True)
        for name, (tour, stop) in FROM_TOURS.items():
            (shot,) = Path(folder).glob(f"{tour}-??-{stop}.png")
            keep(shot, name, GUIDE_SIZE)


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
    demo_stills()
    tour_stills()
    film()
