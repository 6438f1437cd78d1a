"""How far a long job has come, for another thread to show or to stop."""

from collections.abc import Collection, Iterator
from threading import Event
from typing import TypeVar

from game.storage.saves.index import Stopped

T = TypeVar("T")


class Meter:
    def __init__(self) -> None:
        self.stop = Event()
        self.share = 0.0
        """From 0 to 1."""

    def over(self, items: Collection[T], until: float = 1) -> Iterator[T]:
        """Go through some items while the share grows to `until`. Raises `Stopped`."""
        start = self.share
        for done, item in enumerate(items):
            if self.stop.is_set():
                raise Stopped
            self.share = start + (until - start) * done / len(items)
            yield item
        self.share = until
