"""The clipboard, the file manager and the locale, which not every desktop has."""

import os
import subprocess
import sys
import threading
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


def languages() -> list[str]:
    """Those that the player has told the system, the most wanted first."""
    # SDL would overlook two of these.
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wishes := os.environ.get(name):
            return wishes.split(":")
    return [wish["language"] for wish in pygame.system.get_pref_locales()]


def paper_country() -> str:
    """The code of the country whose paper the system uses, such as `US`, or else nothing."""
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        if locale := os.environ.get(name):
            return locale.partition("_")[2][:2]
    return next((wish["country"] or "" for wish in pygame.system.get_pref_locales()), "")


def outside_environment() -> dict[str, str]:
    """For other programs, which must not load the libraries that are bundled with this one."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return environment


def _launch(*command: str) -> None:
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=outside_environment(), stdout=quiet, stderr=quiet)
    threading.Thread(target=process.wait, daemon=True).start()
