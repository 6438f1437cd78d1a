"""Work on a second thread. `concurrent.futures` would delay the title by loading `logging`."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Errand(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._done = Event()
        self._result: T
        self.error: Exception | None = None
        self.wanted = True
        """One that is no longer wanted when its turn comes is never done."""

    def run(self) -> None:
        try:
            self._result = self._work()
        except Exception as error:
            self.error = error
        self._done.set()

    def done(self) -> bool:
        return self._done.is_set()

    def result(self) -> T:
        """Waits for the work, and raises what it raised."""
        self._done.wait()
        if self.error:
            raise self.error
        return self._result


class Runner:
    """Does errands one at a time, in the order given."""

    def __init__(self, name: str) -> None:
        self._errands: SimpleQueue[Errand[Any] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name=name, daemon=True)

    def submit(self, work: Callable[..., T], *args: object) -> Errand[T]:
        errand = Errand(partial(work, *args))
        self._errands.put(errand)
        if self._thread.ident is None:
            self._thread.start()
        return errand

    def _serve(self) -> None:
        while errand := self._errands.get():
            if errand.wanted:
                errand.run()
            del errand  # Its result must not stay in memory until the next one comes.

    def close(self) -> None:
        """Waits for those that are still wanted."""
        self._errands.put(None)
        if self._thread.is_alive():
            self._thread.join()
