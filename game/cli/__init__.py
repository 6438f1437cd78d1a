"""The command line. Each command is a module with `add_arguments(parser)` and `run(arguments)`.

Only the chosen command's module is imported, so one without a window never loads pygame. Once
it is, its name is bound here, so `print` may be a module: this file says `builtins.print`.
"""

import argparse
import builtins
import importlib
import multiprocessing
import os
import sys
from collections.abc import Sequence

from game import __version__
from game.cli.streams import OutputError, guarded_streams
from game.coach import worker
from game.engine import TackleBoxError

COMMANDS = {
    "play": "open Tackle Box (the default)",
    "open": "continue or replay a record, or play a friend's code, in the window",
    "challenge": "print the code with which a friend plays a finished game's deal",
    "replay": "tell a record in plain words, or print its trace",
    "check-set": "check a set file and summarise it",
    "print": "write a set as a PDF to cut out and play",
    "logbook": "print the results of every angler",
    "backup": "write all games, anglers, sets and settings to one zip file",
    "restore": "merge a backup into what is here; nothing is removed",
    "hint": "print the expert's next step for a record",
    "simulate": "let computer players test a set's balance",
    "demo": "watch computer anglers play one game of each",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Bad input gives one message on stderr and exit status 2, lost output 1."""
    if getattr(sys, "frozen", False):
        _work_if_a_child()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with guarded_streams():
        try:
            try:
                return _run(_parse(sys.argv[1:] if argv is None else argv))
            finally:
                if sys.stdout:
                    sys.stdout.flush()
        except OutputError as error:
            if isinstance(error.__cause__, BrokenPipeError):
                return 0  # The reader has all that it wants, as with `| head`.
            builtins.print(error, file=sys.stderr)
            return 1


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    words = list(argv) or ["play"]
    parser = argparse.ArgumentParser(
        prog="tackle-box", description="Tabletop fishing games for the desktop."
    )
    parser.add_argument("--version", action="version", version=f"Tackle Box {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = importlib.import_module(f"game.cli.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)


def _work_if_a_child() -> None:
    """A frozen program starts copies of itself to think and to simulate. They end here."""
    multiprocessing.freeze_support()
    if sys.argv[1:] == [worker.FROZEN_FLAG]:
        worker.serve()


def _run(arguments: argparse.Namespace) -> int:
    try:
        status: int = arguments.run(arguments)
    except TackleBoxError as error:
        builtins.print(error, file=sys.stderr)
        return 2
    return status
