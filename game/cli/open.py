"""`open FILE`: continue or replay a record in the window, or take in a set or a backup."""

import argparse
import sys
from pathlib import Path

from game.app.loop import App
from game.cli.play import in_window
from game.paths import user_folder
from game.scenes.menus.importing import open_file
from game.storage.backup.archive import is_zip, opened
from game.storage.saves.records import read_record
from game.storage.sets.shelf import is_set, read_set


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a record, a set or a backup; it is left untouched"
    )


def _check(path: Path) -> None:
    if is_zip(path):
        with opened(path):
            return
    read = read_set if is_set(path) else read_record
    read(path)


def run(arguments: argparse.Namespace) -> int:
    if sys.stderr:  # With a console, a bad file needs no window.
        _check(arguments.file)

    def use(app: App) -> None:
        app.ctx.attempt(lambda: open_file(app.ctx, arguments.file))
        app.run()

    return in_window(user_folder(), use)
