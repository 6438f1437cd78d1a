"""Thinks in another process, so that a search never holds up a frame.

A thread starts the process and exchanges pickles with it over its standard streams. It is a plain
subprocess because `multiprocessing` would keep a second helper running, at 12 MB.
"""

from __future__ import annotations

import atexit
import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future
    from subprocess import Popen

T = TypeVar("T")

FROZEN_FLAG = "--thinker"
"""Makes a frozen program, which has no interpreter to call, `serve`."""
_STARTS = 3
"""After this many processes have died or failed to start, the thread does the thinking."""


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, FROZEN_FLAG]
    code = f"import sys; sys.path.insert(0, sys.argv[1]); import {__name__} as w; w.serve()"
    return [sys.executable, "-P", "-c", code, str(Path(__file__).parents[2])]


class Thinker:
    """Runs one function at a time, in the order given. Callbacks run on its own thread."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], bytes] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self.process: Popen[bytes] | None = None
        self._starts_left = _STARTS
        self._closed = False

    def submit(self, function: Callable[..., T], *args: object) -> Future[T]:
        """Queue `function(*args)`. The arguments are copied now; a job can be cancelled until it
        starts."""
        from concurrent.futures import Future

        if self._closed:
            raise RuntimeError("this Thinker is closed")
        future: Future[T] = Future()
        self._jobs.put((future, pickle.dumps((function, args))))
        if self._thread is None:
            self._thread = threading.Thread(target=self._dispatch, name="thinker", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        return future

    def close(self) -> None:
        """End the process without waiting. Unfinished jobs raise `CancelledError`."""
        self._closed = True
        self._jobs.put(None)
        if process := self.process:
            process.kill()

    def _dispatch(self) -> None:
        from concurrent.futures import CancelledError

        while job := self._jobs.get():
            future, request = job
            if self._closed:
                future.cancel()
            if not future.set_running_or_notify_cancel():
                continue
            try:
                reply = self._ask(request)
                if reply is None:
                    raise CancelledError
                future.set_result(_unpacked(reply))
            except Exception as error:
                future.set_exception(error)
        self._stop()

    def _ask(self, request: bytes) -> bytes | None:
        """None if the Thinker was closed first."""
        while process := self._start():
            assert process.stdin and process.stdout
            try:
                pickle.dump(request, process.stdin)
                process.stdin.flush()
                return bytes(pickle.load(process.stdout))
            except (EOFError, OSError, pickle.UnpicklingError):
                self._stop()
        self._stop()
        return None if self._closed else _answer(request)

    def _start(self) -> Popen[bytes] | None:
        """The process to ask, started if need be."""
        import subprocess

        while self.process is None and self._starts_left and not self._closed:
            self._starts_left -= 1
            with suppress(OSError):
                self.process = subprocess.Popen(
                    _command(),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        return None if self._closed else self.process

    def _stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _answer(request: bytes) -> bytes:
    try:
        function, args = pickle.loads(request)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        return pickle.dumps((None, error))


def _unpacked(reply: bytes) -> Any:
    result, error = pickle.loads(reply)
    if error is not None:
        raise error
    return result


def serve() -> None:
    """Answer requests until the game closes its end, even in the middle of a search."""
    requests: SimpleQueue[bytes] = SimpleQueue()
    # On Windows, a waiting read of standard input itself can hold up the loading of a library.
    incoming = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(incoming))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        pickle.dump(_answer(requests.get()), sys.stdout.buffer)
        sys.stdout.buffer.flush()
