"""Backing up and restoring as the folder grows.

Run `python -m tests.benchmarks.backup`, or name two sizes. It fails if a game costs twice the CPU
in the larger folder.
"""

import sys
import tempfile
import time
from pathlib import Path

from game.storage.backup.packing import back_up
from game.storage.backup.restoring import plan_restore, restore
from tests.benchmarks.logbook import MOST_GROWTH, fill, played_records

SIZES = (1_000, 10_000)


def cpu_seconds(job):
    start = time.process_time()
    job()
    return time.process_time() - start


def measure(folder, records, size):
    old, new, path = folder / "old", folder / "new", folder / "backup.zip"
    fill(old, records, size)
    return {
        "back up, CPU s": cpu_seconds(lambda: back_up(old, path)),
        "restore, CPU s": cpu_seconds(lambda: restore(plan_restore(new, path))),
        "find nothing to restore, CPU s": cpu_seconds(lambda: plan_restore(new, path)),
        "the zip, MB": path.stat().st_size / 2**20,
    }


def main():
    sizes = small, large = tuple(map(int, sys.argv[1:])) or SIZES
    with tempfile.TemporaryDirectory() as name:
        records = played_records(Path(name, "played"))
        few, many = (measure(Path(name, str(size)), records, size) for size in sizes)
    for row in few:
        print(f"{row:32}{few[row]:8.2f}{many[row]:8.2f}{many[row] / few[row]:8.1f}")
    return any(many[row] / large > MOST_GROWTH * few[row] / small for row in few)


if __name__ == "__main__":
    sys.exit(main())
