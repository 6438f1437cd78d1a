"""`play`: open the window. Every command with a window starts it through `in_window`."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from game.i18n import _
from game.paths import user_folder

if TYPE_CHECKING:
    import argparse

    from game.app.loop import App


def add_arguments(parser: "argparse.ArgumentParser") -> None:
    """It takes none."""


def run(arguments: "argparse.Namespace | None") -> int:
    return in_window(user_folder(), lambda app: app.run())


def in_window(
    home: Path, use: Callable[["App"], object], size: tuple[int, int] | None = None
) -> int:
    """Errors show in a dialog too, since a double-clicked program has no console."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.disable()  # What is loaded now lives to the end, so collecting would only delay the title.
    from game.ui.window import NoDisplayError, reach_desktop, show_error

    try:
        loader = Thread(target=_load_game, name="loader")
        loader.start()
        reach_desktop()
        loader.join()
        from game.app.loop import App

        app = App(home, size=size)
        gc.freeze()
        gc.enable()
        try:
            use(app)
        finally:
            app.close()
    except NoDisplayError as error:
        print(error, file=sys.stderr)
        return 1
    except Exception as error:
        if isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
            raise  # A library that was loading has reported Ctrl+C as an error of its own.
        from game.storage.disk.crash import write_crash_log

        show_error("Tackle Box", _farewell(error, write_crash_log(user_folder(), error)))
        return 1
    return 0


def _load_game() -> None:
    with suppress(Exception):  # The main thread then meets the same error, and reports it.
        import game.app.loop  # noqa: F401


def _farewell(error: Exception, log: Path | None) -> str:
    cause = str(error) or repr(error)
    if log is None:
        return _("Tackle Box has to close: {cause}", cause=cause)
    return _("Tackle Box has to close: {cause}\n\nThe details are in {file}", cause=cause, file=log)
