"""`print`: write a set as a PDF to cut out and play. It draws with pygame, but opens no window."""

import argparse
from contextlib import suppress
from pathlib import Path

from game.cli.text import counted
from game.engine.games import GAMES
from game.printing.games import PRINTINGS
from game.printing.paper import DEFAULT_PAPER, PAPERS
from game.printing.print_set import print_set
from game.storage.disk.errors import FileError, printable
from game.storage.disk.output import FileTakenError
from game.storage.sets.shelf import read_set


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="SET_FILE", type=Path, help="a TOML set of either game")
    parser.add_argument(
        "--out", metavar="FILE.pdf", type=Path, required=True, help="the PDF to write"
    )
    parser.add_argument(
        "--paper",
        metavar="|".join(PAPERS),
        type=str.lower,
        default=DEFAULT_PAPER,
        help=f"the size of the pages (default: {DEFAULT_PAPER})",
    )
    parser.add_argument(
        "--players", metavar="N", type=int, help="how many will play (default: the fewest)"
    )
    parser.add_argument("--force", action="store_true", help="replace the PDF if it exists")


def run(arguments: argparse.Namespace) -> int:
    found, out = read_set(arguments.file), arguments.out
    with suppress(OSError, ValueError):
        if out.samefile(arguments.file):
            raise FileError(out, "is the set itself; choose another name for the PDF")

    printing = PRINTINGS.get(found.game)
    if printing is None:
        raise FileError(arguments.file, f"{GAMES[found.game].title} cannot be printed")
    players = printing.players.low if arguments.players is None else arguments.players
    try:
        pages = print_set(printing, found, out, arguments.paper, players, replace=arguments.force)
    except FileTakenError:
        raise FileError(out, "already exists; add --force to replace it") from None
    paper = PAPERS[arguments.paper].name
    print(f"{printable(str(out))}: {pages} pages of {paper}, for {counted(players, 'player')}.")
    print("Print at actual size, on both sides, flipping on the long edge.")
    return 0
