"""Thinks in another process, so that a search never holds up a frame.

A thread starts the process and talks to it. Whatever is slow to import is imported there.
"""

from __future__ import annotations

import atexit
import os
import pickle
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

_STARTS = 3
"""After this many processes have died or failed to start, the thread does the thinking."""


class Thinker:
    """Runs one function at a time, in the order given. Callbacks run on its own thread."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], bytes] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._process: BaseProcess | None = None
        self._pipe: Any = None  # its class differs between platforms
        self._starts_left = _STARTS
        self._closed = False

    def warm(self) -> None:
        """Start the process in the background, ahead of the first job."""
        if self._thread is None and not self._closed:
            self._thread = threading.Thread(target=self._dispatch, name="thinker", daemon=True)
            self._thread.start()

    def submit(self, function: Callable[..., T], *args: object) -> Future[T]:
        """Queue `function(*args)`. The arguments are copied now; a job can be cancelled until it
        starts."""
        from concurrent.futures import Future

        if self._closed:
            raise RuntimeError("this Thinker is closed")
        future: Future[T] = Future()
        self._jobs.put((future, pickle.dumps((function, args))))
        self.warm()
        return future

    def close(self) -> None:
        """End the process without waiting. Unfinished jobs raise `CancelledError`."""
        self._closed = True
        self._jobs.put(None)
        if process := self._process:
            process.kill()

    def _dispatch(self) -> None:
        from concurrent.futures import CancelledError

        self._start()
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
        while self._start():
            try:
                self._pipe.send_bytes(request)
                return bytes(self._pipe.recv_bytes())
            except (EOFError, OSError):
                self._stop()
        return None if self._closed else _answer(request)

    def _start(self) -> bool:
        """Whether there is a process to ask, after starting one if need be."""
        while self._process is None and self._starts_left and not self._closed:
            self._starts_left -= 1
            # Whatever keeps a process from starting, thinking goes on without one.
            with suppress(Exception):
                import multiprocessing

                context = multiprocessing.get_context("spawn")
                self._pipe, far_end = context.Pipe()
                with far_end:
                    process = context.Process(target=_serve, args=(far_end,), daemon=True)
                    process.start()
                self._process = process
                # At exit multiprocessing ends the process, which must not be taken for a crash.
                atexit.register(self.close)
        return self._process is not None and not self._closed

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()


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


def follow_parent() -> None:
    """Make this child process leave Ctrl+C to its parent, and end as soon as the parent does."""
    import multiprocessing
    import signal

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _serve(pipe: Any) -> None:
    follow_parent()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))
