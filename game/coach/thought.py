"""A job for the thinker, which is wanted for as long as somebody asks after it."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


class Thought(Future[T]):
    """A future that can be cancelled even while it is being worked on.

    The thinker sets it aside when nobody calls `done` or waits in `result`. Either call takes it up
    again, so whoever comes back for an answer still gets one.
    """

    def __init__(self, request: bytes, enqueue: Callable[["Thought[Any]"], None]) -> None:
        super().__init__()
        self.request = request
        self._enqueue = enqueue
        self._lock = threading.Lock()
        self._queued = False
        self._waiters_now = 0
        self._ask_after()

    def done(self) -> bool:
        self._ask_after()
        return super().done()

    def result(self, timeout: float | None = None) -> T:
        self._ask_after(waiters=1)
        try:
            return super().result(timeout)
        finally:
            self._ask_after(waiters=-1)

    @property
    def wanted_at(self) -> float:
        """When it was last asked after, by the monotonic clock."""
        return time.monotonic() if self._waiters_now else self._asked_at

    def set_aside_if_unwanted_since(self, moment: float) -> bool:
        """Returns whether the thinker may forget it."""
        with self._lock:
            self._queued = not self.cancelled() and self.wanted_at >= moment
            return not self._queued

    def _ask_after(self, waiters: int = 0) -> None:
        with self._lock:
            self._asked_at = time.monotonic()
            self._waiters_now += waiters
            if not self._queued and not self.cancelled():
                self._queued = True
                self._enqueue(self)
