"""Games between computer players that run in the background, a batch at a time."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from concurrent.futures import Future
from typing import Any

from game.coach.worker import Thinker
from game.ui.layout import Element

Batches = Generator[tuple[Any, ...], Any, None]
"""It yields a function and its arguments, and is sent what they return."""


class Study(ABC):
    """How one set plays."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker, self._batches = thinker, self.batches()
        self._batch: Future[Any] | None = None
        self.is_done = False

    def update(self) -> None:
        if self.is_done or (self._batch and not self._batch.done()):
            return
        try:
            job = self._batches.send(self._batch.result() if self._batch else None)
        except StopIteration:
            self.is_done = True
        else:
            self._batch = self._thinker.submit(*job)

    def cancel(self) -> None:
        if self._batch:
            self._batch.cancel()
        self.is_done = True

    @abstractmethod
    def batches(self) -> Batches: ...

    @property
    @abstractmethod
    def progress(self) -> float:
        """From 0 to 1."""

    @abstractmethod
    def basis(self) -> str:
        """The games that are behind the charts, in words."""

    @abstractmethod
    def charts(self) -> Element: ...
