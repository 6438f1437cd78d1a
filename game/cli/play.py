"""`play`: open the window. Every command with a window starts it through `in_window`."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from game.app.loop import App
from game.i18n import _
from game.paths import user_folder
from game.storage.disk.crash import write_crash_log
from game.ui.window import NoDisplayError, show_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace) -> int:
    return in_window(user_folder(), lambda app: app.run())


def in_window(home: Path, use: Callable[[App], object], size: tuple[int, int] | None = None) -> int:
    """Errors show in a dialog too, since a double-clicked program has no console."""
    try:
        with closing(App(home, size=size)) as app:
            use(app)
    except NoDisplayError as error:
        print(error, file=sys.stderr)
        return 1
    except Exception as error:
        show_error("Tackle Box", _farewell(error, write_crash_log(user_folder(), error)))
        return 1
    return 0


def _farewell(error: Exception, log: Path | None) -> str:
    cause = str(error) or repr(error)
    if log is None:
        return _("Tackle Box has to close: {cause}", cause=cause)
    return _("Tackle Box has to close: {cause}\n\nThe details are in {file}", cause=cause, file=log)
