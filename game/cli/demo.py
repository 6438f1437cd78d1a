"""`demo`: computer anglers play one game of each, in a user folder that is thrown away."""

import argparse
import re
import tempfile
from pathlib import Path

from game.app.demo import Demo
from game.app.loop import App
from game.cli.play import in_window
from game.engine import TackleBoxError


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([1-7]?\d{3})x([1-7]?\d{3})", text)
    if not found or min(int(found[1]), int(found[2])) < 200:
        raise argparse.ArgumentTypeError("give a width and a height, such as 1920x1080")
    return int(found[1]), int(found[2])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fast", action="store_true", help="skip the waits")
    parser.add_argument(
        "--screenshots",
        type=Path,
        metavar="DIR",
        help="write a PNG of the title, each board in play and each result",
    )
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size")


def run(arguments: argparse.Namespace) -> int:
    pictures: Path | None = arguments.screenshots
    if pictures:
        try:
            pictures.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=pictures).close()
        except OSError as error:
            raise TackleBoxError(f"{pictures}: cannot hold pictures ({error.strerror})") from None

    def use(app: App) -> None:
        Demo(app, arguments.fast, pictures).run()

    with tempfile.TemporaryDirectory(prefix="tackle-box-demo-") as home:
        return in_window(Path(home), use, arguments.size)
