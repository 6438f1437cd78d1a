"""The command line. Each command is a module with `add_arguments(parser)` and `run(arguments)`.

Only the chosen command's module is imported, so none pays for another's imports. Once it is,
its name is bound here, so `print` may be a module: this file says `builtins.print`.
"""

import builtins
import importlib
import sys
from collections.abc import Callable, Sequence
from functools import partial

from game import __version__
from game.cli.streams import OutputError, guarded_streams

COMMANDS = {
    "play": "open Tackle Box (the default)",
    "open": "continue or replay a record in the window",
    "replay": "tell a record in plain words, or print its trace",
    "check-set": "check a set file and summarise it",
    "print": "write a set as a PDF to cut out and play",
    "logbook": "print the results of every angler",
    "hint": "print the expert's next step for a record",
    "simulate": "let computer players test a set's balance",
    "demo": "watch computer anglers play one game of each",
}
WORKERS_HOOK = "pyi_rth_multiprocessing"
"""PyInstaller's module that fits `multiprocessing` to a frozen program. A double click skips it."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Bad input gives one message on stderr and exit status 2, lost output 1."""
    if getattr(sys, "frozen", False) and sys.argv[1:]:
        _work_if_a_child()
    with guarded_streams():
        try:
            try:
                return _run(_parse(argv))
            finally:
                if sys.stdout:
                    sys.stdout.flush()
        except OutputError as error:
            if isinstance(error.__cause__, BrokenPipeError):
                return 0  # The reader has all that it wants, as with `| head`.
            builtins.print(error, file=sys.stderr)
            return 1


def _parse(argv: Sequence[str] | None) -> Callable[[], int]:
    """The command, with its arguments."""
    words = list(sys.argv[1:] if argv is None else argv)
    if not words:  # A double click does not wait for a parser to be built.
        return partial(importlib.import_module("game.cli.play").run, None)
    import argparse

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
    arguments = parser.parse_args(words)
    return partial(arguments.run, arguments)


def _work_if_a_child() -> None:
    """A frozen program starts copies of itself to think and to simulate. They end here."""
    from game.coach import worker

    if sys.argv[1] == worker.FROZEN_FLAG:
        worker.serve()
    import multiprocessing

    importlib.import_module(WORKERS_HOOK)
    multiprocessing.freeze_support()


def _run(command: Callable[[], int]) -> int:
    try:
        return command()
    except Exception as error:
        from game.engine import TackleBoxError  # The window loads the engine in its own way.

        if not isinstance(error, TackleBoxError):
            raise
        builtins.print(error, file=sys.stderr)
        return 2
