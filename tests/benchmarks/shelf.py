"""What the workshop's shelf costs with 100 deleted sets and their drafts, against without them.

Run `python -m tests.benchmarks.shelf`.
"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from game.storage.sets.workshop import Workshop
from tests.driver import Driver

SETS, DELETED, RUNS = 8, 100, 101


def fill(home, deleted):
    workshop = Workshop(home, "lessons")
    for number in range(SETS + deleted):
        draft = workshop.open("")
        draft.change(lambda data, number=number: data.update(name=f"Set {number}"))
        key = workshop.save(draft)
        if number >= SETS:
            draft.change(lambda data: data.update(name=data["name"] + " again"))
            workshop.delete(key)


def cpu(action):
    start = time.thread_time()
    action()
    return time.thread_time() - start


def measure(deleted):
    """CPU seconds to read the folders, as on opening, and to look for changes, as each second."""
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), deleted)
        ui = Driver(Path(folder))
        ui.click("workshop", "game lessons")
        ui.rest()
        shelf = ui.top
        costs = [
            median(cpu(action) for _ in range(RUNS))
            for action in (shelf.resume, lambda: shelf.update(1.01))
        ]
        ui.close()
    return costs


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    titles = ("reading the folders", "looking for changes, a second")
    for title, bare, full in zip(titles, measure(0), measure(DELETED), strict=True):
        print(f"{title}: {bare * 1000:.2f} ms, with them {full * 1000:.2f} ms: {full / bare:.2f}")
