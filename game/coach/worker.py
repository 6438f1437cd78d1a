"""Thinks in another process, so that a search never holds up a frame.

A thread starts the process and exchanges pickles with it over its standard streams. It is a plain
subprocess because `multiprocessing` would keep a second helper running, at 12 MB.

A search is stopped by ending its process, which leaves no half-built cache behind. That happens
when its `Thought` is cancelled or is not asked after, as when its scene has been left.
"""

import atexit
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from game.coach.thought import Thought

T = TypeVar("T")

FROZEN_FLAG = "--thinker"
"""Makes a frozen program, which has no interpreter to call, `serve`."""
_STARTS = 3
"""After this many processes have failed at one job, a thread does the thinking."""
_FORGOTTEN_AFTER, _OVERTAKEN_AFTER = 2.0, 0.25
"""Seconds for which a job may go unasked after: by the clock, and while a later one is wanted."""
_LOOK_EVERY, _BEAT_EVERY, _STUCK_AFTER = 0.05, 0.5, 8.0
_BEAT = b""
"""What a process sends while it works, to show that it is alive."""


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, FROZEN_FLAG]
    code = f"import sys; sys.path.insert(0, sys.argv[1]); import {__name__} as w; w.serve()"
    return [sys.executable, "-P", "-c", code, str(Path(__file__).parents[2])]


class _UnwantedError(Exception):
    """The job in hand has been cancelled or set aside."""


class Thinker:
    """Runs one function at a time, in the order given. Callbacks run on its own thread."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Thought[Any] | None] = SimpleQueue()
        self._newest: Thought[Any] | None = None
        self._thread: threading.Thread | None = None
        self.process: subprocess.Popen[bytes] | None = None
        self._starts = _STARTS
        self._closed = False

    def submit(self, function: Callable[..., T], *args: object) -> Future[T]:
        """Queue `function(*args)`, whose arguments are copied now.

        Call the future's `done` every frame for as long as the answer is wanted.
        """
        if self._closed:
            raise RuntimeError("this Thinker is closed")
        if self._thread is None:
            self._thread = threading.Thread(target=self._dispatch, name="thinker", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        return Thought(pickle.dumps((function, args)), self._enqueue)

    def close(self) -> None:
        """End the process without waiting. Unfinished jobs raise `CancelledError`."""
        self._closed = True
        self._jobs.put(None)
        if process := self.process:
            process.kill()

    def _enqueue(self, thought: Thought[Any]) -> None:
        if self._closed:
            thought.cancel()
        else:
            self._newest = thought
            self._jobs.put(thought)

    def _dispatch(self) -> None:
        while thought := self._jobs.get():
            with suppress(_UnwantedError):
                reply = self._ask(thought)
                if thought.set_running_or_notify_cancel():
                    try:
                        thought.set_result(_unpacked(reply))
                    except Exception as error:
                        thought.set_exception(error)
        self._stop()

    def _check_wanted(self, thought: Thought[Any]) -> None:
        if self._closed:
            thought.cancel()
        newest = self._newest or thought
        since = max(time.monotonic() - _FORGOTTEN_AFTER, newest.wanted_at - _OVERTAKEN_AFTER)
        if thought.set_aside_if_unwanted_since(since):
            raise _UnwantedError

    def _ask(self, thought: Thought[Any]) -> bytes:
        for _ in range(self._starts):
            self._check_wanted(thought)
            try:
                reply = self._await(thought, partial(_exchange, self._start()), _STUCK_AFTER)
            except OSError:
                reply = None
            except _UnwantedError:
                self._stop()
                raise
            if reply:
                self._starts = _STARTS
                return reply
            self._stop()
        self._check_wanted(thought)
        self._starts = 1  # Where no process can run, each later job loses only one try.
        return self._await(thought, lambda request: [_answer(request)], math.inf) or b""

    def _await(
        self, thought: Thought[Any], work: Callable[[bytes], Iterable[bytes]], patience: float
    ) -> bytes | None:
        """The reply that `work` ends with; None if it ends without one, or falls silent."""
        messages: SimpleQueue[bytes | None] = SimpleQueue()

        def relay() -> None:
            try:
                for message in work(thought.request):
                    messages.put(message)
            finally:
                messages.put(None)

        threading.Thread(target=relay, name="thinker's relay", daemon=True).start()
        # Silence is counted in looks, so that a computer's sleep does not pass for it.
        silence = 0.0
        while silence < patience:
            try:
                if (message := messages.get(timeout=_LOOK_EVERY)) != _BEAT:
                    return message
                silence = 0
            except Empty:
                silence += _LOOK_EVERY
            self._check_wanted(thought)
        return None

    def _start(self) -> subprocess.Popen[bytes]:
        """The process to ask, started if need be."""
        self.process = self.process or subprocess.Popen(
            _command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        return self.process

    def _stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _exchange(process: subprocess.Popen[bytes], request: bytes) -> Iterator[bytes]:
    """A process's beats and then its reply, unless it ends first."""
    assert process.stdin and process.stdout
    with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
        pickle.dump(request, process.stdin)
        process.stdin.flush()
        while (message := pickle.load(process.stdout)) == _BEAT:
            yield _BEAT
        yield message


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
        request, answered = requests.get(), threading.Event()
        heart = threading.Thread(target=_beat, args=(answered,), daemon=True)
        heart.start()
        reply = _answer(request)
        answered.set()
        heart.join()
        _send(reply)


def _beat(answered: threading.Event) -> None:
    while not answered.wait(_BEAT_EVERY):
        _send(_BEAT)


def _send(message: bytes) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()
