"""Long work on a thread beside the window's: it rests often, can be stopped, and tells how far
it has come."""

import time
from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_WORK_SECONDS, _REST_SECONDS = 0.002, 0.0005


class Stopped(Exception):
    """The work is no longer wanted."""


class Pace:
    def __init__(self) -> None:
        self.progress = 0.0
        """From 0 to 1."""
        self.stopped = False

    def __call__(self, items: Iterable[T]) -> Iterator[T]:
        """A thread that never sleeps makes the window's thread wait for it."""
        rest_at = time.perf_counter() + _WORK_SECONDS
        for item in items:
            yield item
            if self.stopped:
                raise Stopped
            if time.perf_counter() > rest_at:
                time.sleep(_REST_SECONDS)
                rest_at = time.perf_counter() + _WORK_SECONDS

    def stage(self, items: Iterable[T], count: int, until: float) -> Iterator[T]:
        """The same, while the progress moves on to `until` over about `count` items."""
        until = max(until, self.progress)
        step = (until - self.progress) / max(count, 1)
        for item in self(items):
            yield item
            self.progress = min(until, self.progress + step)

    def over(self, items: Collection[T], until: float = 1) -> Iterator[T]:
        return self.stage(items, len(items), until)
