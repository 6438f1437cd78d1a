"""`open`: continue or replay a record, play a code, or take in a set or a backup."""

import argparse
import os
import sys
from pathlib import Path

from game.app.loop import App
from game.cli.play import in_window
from game.paths import user_folder
from game.scenes.menus.challenges import accept
from game.scenes.menus.importing import open_file
from game.scenes.shell.context import Context
from game.storage.backup.archive import is_zip, opened
from game.storage.challenges.codes import read_code
from game.storage.challenges.spelling import CodeError, looks_like_a_code
from game.storage.disk.errors import FileError
from game.storage.saves.records import read_record
from game.storage.sets.shelf import is_set, read_set


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="+",
        metavar="FILE|CODE",
        help="a record, a set or a backup, which is left untouched; or a friend's code",
    )


def _is_code(text: str) -> bool:
    return looks_like_a_code(text) and not os.path.lexists(text)


def _check(text: str) -> None:
    path = Path(text)
    if _is_code(text):
        try:
            read_code(text)
        except CodeError as error:
            raise FileError(path, f"there is no such file or code. {error}") from None
    elif is_zip(path):
        with opened(path):
            return
    elif is_set(path):
        read_set(path)
    else:
        read_record(path)


def _open(ctx: Context, text: str) -> None:
    if _is_code(text):
        accept(ctx, read_code(text))
    else:
        open_file(ctx, Path(text))


def run(arguments: argparse.Namespace) -> int:
    text = " ".join(arguments.words)  # The shell splits a code at its stray spaces.
    if sys.stderr:  # With a console, bad input needs no window.
        _check(text)

    def use(app: App) -> None:
        app.ctx.attempt(lambda: _open(app.ctx, text))
        app.run()

    return in_window(user_folder(), use)
