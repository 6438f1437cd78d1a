"""Pictures of the screens that the tours reach, and contact sheets of them.

python build/contact_sheets.py /tmp/sheets shell help_pages --language de --text 150
"""

# mypy: allow-untyped-calls

import argparse
import os
import re
import sys
import tempfile
from contextlib import closing
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import pygame

from game.storage.languages import codes
from game.storage.settings import TEXT_SIZES
from tests.driver import Driver, own_places
from tests.end_to_end.screens import TOURS
from tests.end_to_end.touring import views

ACROSS, A_SHEET, THUMBNAIL, CAPTION = 3, 12, 640, 26


def contact_sheet(pictures: list[Path]) -> pygame.Surface:
    shots = [pygame.image.load(picture) for picture in pictures]
    w, h = THUMBNAIL, THUMBNAIL * shots[0].height // shots[0].width
    sheet = pygame.Surface((ACROSS * (w + 4), -(-len(shots) // ACROSS) * (h + CAPTION)))
    font = pygame.font.Font(None, CAPTION)
    for n, (picture, shot) in enumerate(zip(pictures, shots, strict=True)):
        x, y = n % ACROSS * (w + 4), n // ACROSS * (h + CAPTION)
        sheet.blit(font.render(picture.stem, True, "white"), (x, y + 4))
        sheet.blit(pygame.transform.smoothscale(shot, (w, h)), (x, y + CAPTION))
    return sheet


def window_size(words: str) -> tuple[int, int]:
    w, h = map(int, words.split("x"))
    return w, h


def main() -> None:
    tours = {tour.__name__: tour for tour in TOURS}
    parser = argparse.ArgumentParser(description="Pictures and contact sheets of the screens.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", help=f"all, unless some of: {', '.join(tours)}")
    parser.add_argument("--size", type=window_size, default="1280x720")
    parser.add_argument("--language", choices=codes(), default="en")
    parser.add_argument("--text", type=int, choices=TEXT_SIZES, default=100)
    options = parser.parse_args()
    if unknown := set(options.tours) - set(tours):
        parser.error(f"no such tour: {', '.join(sorted(unknown))}")
    options.folder.mkdir(parents=True, exist_ok=True)
    pictures = []
    for name in options.tours or tours:
        settings = {"language": options.language, "text_size": options.text}
        with (
            tempfile.TemporaryDirectory() as folder,
            own_places(Path(folder)),
            closing(Driver(Path(folder, "home"), options.size, **settings)) as ui,
        ):
            for n, view in enumerate(views(ui, tours[name]), 1):
                stem = re.sub(r"\W+", "-", f"{name} {n:02} {view}").strip("-")
                pictures.append(options.folder / f"{stem}.png")
                ui.shot(pictures[-1])
    pygame.font.init()
    for n, first in enumerate(range(0, len(pictures), A_SHEET), 1):
        path = options.folder / f"sheet-{n:02}.png"
        pygame.image.save(contact_sheet(pictures[first : first + A_SHEET]), path)
        print(path)


if __name__ == "__main__":
    main()
