"""`check-set`: check a set file, summarise it, and warn of what is probably not meant."""

import argparse
import sys
from pathlib import Path

from game.cli.games import REPORTS
from game.engine.games import GAMES
from game.engine.words import stored_set_name
from game.storage.disk.errors import FileError
from game.storage.sets.shelf import code_page_warning, doubts_about, is_windows_1252, read_set


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a TOML set of either game")


def run(arguments: argparse.Namespace) -> int:
    found = read_set(arguments.file)
    print(f"{stored_set_name(found.name)}: a valid set for {GAMES[found.game].title}.\n")
    print(*REPORTS[found.game].set_summary(found), sep="\n")
    warnings = [code_page_warning()] if is_windows_1252(arguments.file) else []
    for doubt in (*warnings, *doubts_about(found)):
        print(FileError(arguments.file, f"warning: {doubt}"), file=sys.stderr)
    return 0
