"""Standard output and error, made safe to print to when the disk is full or the reader has gone."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO


class OutputError(Exception):
    """Standard output is lost. It is no `OSError`, which argparse would pass over in silence."""


class _Guarded:
    def __init__(self, stream: TextIO, *, vital: bool) -> None:
        self._stream, self._vital = stream, vital
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        # What is still buffered goes nowhere, or Python would fail on it again as it exits.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        if self._vital:
            problem = f"The output cannot be written ({error.strerror or error})."
            raise OutputError(problem) from error


@contextmanager
def guarded_streams() -> Iterator[None]:
    """A failure of stdout raises `OutputError`. One of stderr has nowhere to be told."""
    out, err = sys.stdout, sys.stderr
    # A program without a console has neither.
    sys.stdout = out and _Guarded(out, vital=True)
    sys.stderr = err and _Guarded(err, vital=False)
    try:
        yield
    finally:
        if sys.stderr:
            sys.stderr.flush()
        sys.stdout, sys.stderr = out, err
