"""The memory and CPU time of this process and its descendants, from /proc."""

import os
import time
from contextlib import suppress
from pathlib import Path


def family():
    """This process and its descendants, the thinker among them."""
    pids = [os.getpid()]
    for pid in pids:
        for task in Path(f"/proc/{pid}/task").glob("*"):
            with suppress(FileNotFoundError, ProcessLookupError):  # The thread has just ended.
                pids += map(int, (task / "children").read_text().split())
    return [pids[0], *filter(has_started, pids[1:])]


def has_started(pid):
    """Until it runs its own program, a child shows all of its parent's memory as its own."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/cmdline").read_bytes() != Path("/proc/self/cmdline").read_bytes()
    return False


def figure(pid, file, name):
    """A size from /proc in megabytes, or 0 for a thinker that has just been stopped."""
    with suppress(FileNotFoundError, ProcessLookupError):
        lines = Path(f"/proc/{pid}/{file}").read_text().splitlines()
        return sum(int(line.split()[1]) for line in lines if line.startswith(name)) / 1024
    return 0


def megabytes():
    """Resident memory. Pages that the processes share count once for each."""
    return sum(figure(pid, "smaps_rollup", "Rss:") for pid in family())


def high_water():
    """The most that each process has had resident since the last call, added up.

    The kernel keeps the mark, so a picture that lives for less than a frame counts too.
    """
    total = 0
    for pid in family():
        total += figure(pid, "status", "VmHWM:")
        with suppress(FileNotFoundError, ProcessLookupError, PermissionError):
            Path(f"/proc/{pid}/clear_refs").write_text("5")
    return total


def cpu_share(run, seconds=5):
    def used():
        tasks = (task for pid in family() for task in Path(f"/proc/{pid}/task").iterdir())
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    before, began = used(), time.perf_counter()
    while time.perf_counter() < began + seconds:
        run()
    return (used() - before) / (time.perf_counter() - began)
