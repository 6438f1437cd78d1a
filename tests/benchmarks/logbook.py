"""Start-up, saving and the logbook as the folder grows.

Run `python -m tests.benchmarks.logbook`, or name the sizes, such as `10000 100000`. It needs Linux,
and fails if a game costs twice the CPU or memory in the largest folder that it does in the last but
one.
"""

import json
import subprocess
import sys
import tempfile
import threading
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from game.engine import new_match
from game.storage.info import Seat
from game.storage.library import Library
from tests.engine.helpers import hooked, lessons, play

SIZES, PLAYED, MOST_GROWTH = (1_000, 10_000), 200, 2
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
MEMORY = """
import re, sys
from pathlib import Path
from game.storage.library import Library
library = Library(Path(sys.argv[1]))
books = library.running_logbook().result(), library.logbook().result()
print(int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) / 1024)
"""


def finished(library, seed):
    return library.begin(play(new_match(RULES[seed % 2], seed), seed), () if seed % 2 else SEATS)


def played_records(home):
    library = Library(home)
    records = [finished(library, seed).snapshot().encode() for seed in range(PLAYED)]
    library.close()
    return records


def fill(home, records, size):
    """Copies of played games, each with its own id and deal. A tenth are Daily lakes."""
    library = Library(home)
    library.begin(play(new_match(RULES[0], -1), decisions=1), SEATS)
    library.flush()
    for n in range(size):
        record = json.loads(records[n % PLAYED])
        info, record["seed"] = record["tackle_box"], n
        info["id"] = f"20300101-000000-{n:08x}"
        if "lake_number" in record:
            record["lake_number"] = n
        if n % 10 == 1:
            info.update(mode="daily", daily=str(date(1980, 1, 1) + timedelta(n // 10)))
        (home / "games" / f"{info['id']}.json").write_text(json.dumps(record))
    library.logbook().result()  # It writes the notes in seen/, as play would have.
    library.close()


def in_a_new_process(code, home):
    command = [sys.executable, "-c", code, str(home)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def draw_frame():
    """A few milliseconds of Python that lets go of the interpreter often, as blitting does."""
    for _ in range(10):
        sum(range(20_000))
        time.sleep(0)


def others_cpu():
    """Of every thread but the main one."""
    main = time.pthread_getcpuclockid(threading.main_thread().ident)
    return time.process_time() - time.clock_gettime(main)


def open_logbook(home, size):
    """The time until the logbook is ready, its thread's CPU time, and each frame meanwhile."""
    library, frames = Library(home), []
    cpu = others_cpu()
    start = began = time.perf_counter()
    future = library.logbook()
    ready = []
    future.add_done_callback(
        lambda _: ready.extend([time.perf_counter() - start, others_cpu() - cpu])
    )
    while not (ready and frames):
        draw_frame()
        frames.append(time.perf_counter() - began)
        time.sleep(max(0, FRAME - frames[-1]))
        began = time.perf_counter()
    assert len(future.result().games) == size
    library.close()
    return *ready, frames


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


def results_screens(home):
    """The time that the end of a game takes to reach the logbook from which its medals come."""
    library, times = Library(home), []
    library.running_logbook().result()
    for seed in range(-20, -10):
        game = library.begin(new_match(RULES[0], seed), SEATS)
        play(game.match)
        start = time.perf_counter()
        library.save(game)
        library.running_logbook().result()
        times.append(time.perf_counter() - start)
    library.close()
    return median(times)


def measure(home, size):
    for index in (home / "index").glob("summaries-*"):
        index.unlink()
    rebuilt, rebuilding_cpu, frames = open_logbook(home, size)
    opened, cpu, more = open_logbook(home, size)
    call, write = save_steps(home)
    seconds = {
        "start-up": median(in_a_new_process(START_UP, home) for _ in range(5)),
        "save() returns": call,
        "step on disk": write,
        "logbook": opened,
        "logbook, cache deleted": rebuilt,
        "CPU of the logbook": cpu,
        "CPU, cache deleted": rebuilding_cpu,
        "frame meanwhile": median(frames + more),
        "worst frame meanwhile": max(frames + more),
        "a later results screen": results_screens(home),
    }
    figures = {f"{name}, ms": 1000 * each for name, each in seconds.items()}
    return figures | {"peak memory, MB": in_a_new_process(MEMORY, home)}


def main():
    sizes, columns = [0, *(map(int, sys.argv[1:]) if sys.argv[1:] else SIZES)], []
    with tempfile.TemporaryDirectory() as folder:
        records = played_records(Path(folder, "played"))
        for size in sizes:
            fill(home := Path(folder, str(size)), records, size)
            columns.append(measure(home, size))
    print(f"{'finished games':30}", *(f"{size:>10,}" for size in sizes), "  last two, as a ratio")
    ratios = {name: columns[-1][name] / columns[-2][name] for name in columns[0]}
    for name, ratio in ratios.items():
        print(f"{name:30}", *(f"{column[name]:>10,.1f}" for column in columns), f"{ratio:>8.2f}")
    barred = (ratio for name, ratio in ratios.items() if name.startswith(("CPU", "peak")))
    assert max(barred) * sizes[-2] <= MOST_GROWTH * sizes[-1]


if __name__ == "__main__":
    main()
