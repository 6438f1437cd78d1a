"""`play`: open the window. Every command with a window starts it through `in_window`."""

import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from game.i18n import _
from game.paths import user_folder

if TYPE_CHECKING:
    import argparse

    from game.app.loop import App

_OPTIONAL_MODULES = (
    "importlib.resources",
    "pygame._debug",
    "pygame.mixer",
    "pygame.mixer_music",
    "pygame.system",
    "typing_extensions",
)
"""pygame and msgspec load these if they can, which is slow. Each can still be imported later."""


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
    with _as_if_missing(_OPTIONAL_MODULES):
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
        from game.storage.crash import write_crash_log

        show_error("Tackle Box", _farewell(error, write_crash_log(user_folder(), error)))
        return 1
    return 0


def _load_game() -> None:
    with suppress(Exception):  # The main thread then meets the same error, and reports it.
        import game.app.loop  # noqa: F401


@contextmanager
def _as_if_missing(modules: Iterable[str]) -> Iterator[None]:
    hidden = [name for name in modules if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


def _farewell(error: Exception, log: Path | None) -> str:
    cause = str(error) or repr(error)
    if log is None:
        return _("Tackle Box has to close: {cause}", cause=cause)
    return _("Tackle Box has to close: {cause}\n\nThe details are in {file}", cause=cause, file=log)
