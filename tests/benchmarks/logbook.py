"""Start-up, saving and the logbook with 0, 1,000 and 10,000 finished games.

Run `python -m tests.benchmarks.logbook`. It plays every game for real, half of each kind, into a
temporary folder. Each figure is the median of several runs, unless it is called the worst.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from game.engine import new_match
from game.storage.info import Seat
from game.storage.library import Library
from tests.engine.helpers import hooked, lessons, play

SIZES = (0, 1_000, 10_000)
RULES = (hooked().rules, lessons().rules)
SEATS = (Seat("Maya", "maya"), Seat("Ben", "ben"))
FRAME = 1 / 60
START_UP = """
import sys, time
from pathlib import Path
start = time.perf_counter()
from game.storage.library import Library
from game.storage.settings import SettingsStore
SettingsStore(Path(sys.argv[1]))
assert len(Library(Path(sys.argv[1])).unfinished()) == 1
print(time.perf_counter() - start)
"""


def fill(home, seeds):
    library = Library(home)
    for seed in seeds:
        library.begin(play(new_match(RULES[seed % 2], seed), seed), () if seed % 2 else SEATS)
        library.flush()
    library.close()


def start_up(home):
    command = [sys.executable, "-c", START_UP, str(home)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def draw_frame():
    """A few milliseconds of Python that lets go of the interpreter often, as blitting does."""
    for _ in range(10):
        sum(range(20_000))
        time.sleep(0)


def open_logbook(home, size):
    """The time until the logbook is ready, and the length of each frame drawn meanwhile."""
    library, frames = Library(home), []
    start = began = time.perf_counter()
    future = library.logbook()
    ready = []
    future.add_done_callback(lambda _: ready.append(time.perf_counter() - start))
    while not (ready and frames):
        draw_frame()
        frames.append(time.perf_counter() - began)
        time.sleep(max(0, FRAME - frames[-1]))
        began = time.perf_counter()
    assert len(future.result().games) == size
    library.close()
    return ready[0], frames


def save_steps(home):
    """For each decision of a game: the time that `save` takes, and the time until it is on disk."""
    library, calls, writes = Library(home), [], []
    game = library.begin(new_match(RULES[0], -2), SEATS)
    while not game.match.is_over:
        play(game.match, len(calls), decisions=1)
        start = time.perf_counter()
        library.save(game)
        calls.append(time.perf_counter() - start)
        library.flush()
        writes.append(time.perf_counter() - start)
    library.delete(game.info.id)
    library.close()
    return median(calls), median(writes)


def measure(home, size):
    rebuilds = []
    for _ in range(3):
        for index in (home / "index").glob("summaries-*"):
            index.unlink()
        rebuilds.append(open_logbook(home, size))
    openings = [open_logbook(home, size) for _ in range(5)]
    frames = sorted(frame for _, some in rebuilds + openings for frame in some)
    call, write = save_steps(home)
    return {
        "save() returns": call,
        "step on disk": write,
        "logbook": median(ready for ready, _ in openings),
        "logbook, index deleted": median(ready for ready, _ in rebuilds),
        "frame meanwhile": median(frames),
        "worst frame meanwhile": frames[-1],
    }


def main():
    with tempfile.TemporaryDirectory() as folder:
        homes = [Path(folder, str(size)) for size in SIZES]
        library = Library(homes[0])
        library.begin(play(new_match(RULES[0], -1), decisions=1), SEATS)
        library.close()
        for n in range(1, len(SIZES)):
            shutil.copytree(homes[n - 1], homes[n])
            fill(homes[n], range(SIZES[n - 1], SIZES[n]))
        # Taking turns spreads any other load on the machine evenly over the sizes.
        rounds = [[start_up(home) for home in homes] for _ in range(15)]
        columns = [
            {"start-up": median(times), **measure(home, size)}
            for home, size, times in zip(homes, SIZES, zip(*rounds, strict=True), strict=True)
        ]
    print(f"{'ms (ratio to no games)':24}", *(f"{size:>18,}" for size in SIZES))
    for name, base in columns[0].items():
        cells = (f"{c[name] * 1000:.2f} ({c[name] / base:.2f})" for c in columns)
        print(f"{name:24}", *(f"{cell:>18}" for cell in cells))


if __name__ == "__main__":
    main()
