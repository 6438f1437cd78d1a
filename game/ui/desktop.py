"""The clipboard and the file manager, which not every desktop has."""

import os
import sys
from pathlib import Path

import pygame


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def open_folder(folder: Path) -> bool:
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            _launch("open" if sys.platform == "darwin" else "xdg-open", str(folder))
    except OSError:
        return False
    return True


def _launch(*command: str) -> None:
    import subprocess
    import threading

    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # Other programs must not load the libraries that are bundled with this one.
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet)
    threading.Thread(target=process.wait, daemon=True).start()
