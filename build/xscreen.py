"""A virtual X screen with a window manager, and a mouse and keyboard to work it with."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from smoke import CheckError

T = TypeVar("T")

TOOLS = ("Xvfb", "openbox", "xdotool", "import")
_PAUSE = 0.7
"""Seconds after each input: longer than a double click, and enough for a change of scene."""


def wait_for(find: Callable[[], T | None], what: str, seconds: float = 30) -> T:
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise CheckError(f"Gave up waiting for {what}.")
        time.sleep(0.1)
    return found


@contextmanager
def virtual_screen() -> Iterator[None]:
    """`DISPLAY` names the screen meanwhile. It has room for a window at 200%."""
    with ExitStack() as running:
        for number in range(70, 80):
            command = ["Xvfb", f":{number}", "-displayfd", "1", "-screen", "0", "2880x1800x24"]
            server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            running.enter_context(server)
            running.callback(server.terminate)
            if server.stdout and server.stdout.readline():
                break
        else:
            raise CheckError("Xvfb could not start on any display from :70 to :79.")
        os.environ["DISPLAY"] = f":{number}"
        manager = subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL)
        running.enter_context(manager)
        running.callback(manager.terminate)
        wait_for(lambda: _xdotool("get_num_desktops"), "the window manager")
        yield


def _xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout.strip()


class Window:
    """The window with this title, once it has the focus and shows a picture."""

    def __init__(self, title: str) -> None:
        # `xdotool search` cannot read the titles that SDL sets.
        wait_for(lambda: _xdotool("getactivewindow", "getwindowname") == title, title, 60)
        wait_for(self._is_drawn, "the first picture in the window", 60)
        time.sleep(_PAUSE)

    def _is_drawn(self) -> bool:
        count_colours = ["import", "-silent", "-window", self._id, "-resize", "2%", "-format", "%k"]
        return int(subprocess.check_output([*count_colours, "info:"], timeout=30)) > 100

    @property
    def _id(self) -> str:
        """Asked for each time, since SDL may replace its window as it starts to draw."""
        return wait_for(lambda: _xdotool("getactivewindow"), "the window, which has closed", 5)

    @property
    def size(self) -> tuple[int, int]:
        """In the screen's pixels."""
        lines = _xdotool("getwindowgeometry", "--shell", self._id).splitlines()
        fields = dict(line.split("=") for line in lines)
        return int(fields["WIDTH"]), int(fields["HEIGHT"])

    def click(self, at: tuple[float, float]) -> None:
        """The place is in shares of the window's width and height."""
        x, y = (round(share * length) for share, length in zip(at, self.size, strict=True))
        _xdotool("mousemove", "--window", self._id, x, y, "sleep", 0.2, "click", 1)
        time.sleep(_PAUSE)

    def press(self, *keys: str) -> None:
        for key in keys:
            _xdotool("key", key)
            time.sleep(_PAUSE)

    def photograph(self, path: Path) -> None:
        subprocess.run(["import", "-silent", "-window", self._id, path], check=True, timeout=30)
