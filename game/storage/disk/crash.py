"""Writes down an unexpected exception, for a bug report."""

import sys
import time
import traceback
from pathlib import Path

from game import __version__
from game.storage.disk.files import write_new


def write_crash_log(home: Path, error: BaseException) -> Path | None:
    """The log's path, or None when it could not be written. Never raises."""
    try:
        heading = f"Tackle Box {__version__} on {sys.platform}, Python {sys.version}\n\n"
        text = heading + "".join(traceback.format_exception(error))
        name = time.strftime("crash-%Y-%m-%d-%H%M%S")
        return write_new(home / "logs", name, ".log", text.encode(errors="backslashreplace"))
    except Exception:
        return None
