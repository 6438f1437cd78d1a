"""`backup FILE.zip`: the user folder as one file."""

import argparse
import sys
from pathlib import Path

from game.cli.text import counted
from game.paths import user_folder
from game.storage.backup.packing import back_up
from game.storage.disk.errors import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.zip", help="it must not exist yet")


def run(arguments: argparse.Namespace) -> int:
    packed = back_up(user_folder(), arguments.file)
    for error in packed.left_out:
        print(f"Left out {error}", file=sys.stderr)
    held = f"{counted(packed.games, 'game')} and {counted(packed.sets, 'set')}"
    print(f"{printable(str(packed.path))}: {held}, with the anglers, drafts and settings.")
    return 0
