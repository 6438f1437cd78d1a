"""The program as a separate process."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import __version__

ROOT = Path(__file__).parents[2]


def run(*words, drop=(), **environment):
    kept = {name: value for name, value in os.environ.items() if name not in drop}
    return subprocess.run(
        [sys.executable, *words],
        cwd=ROOT,
        env=kept | environment,
        capture_output=True,
        text=True,
        timeout=300,
    )


def test_version_and_help():
    assert run("-m", "game", "--version").stdout == f"Tackle Box {__version__}\n"
    assert "check-set" in run("-m", "game", "--help").stdout


def test_demo_plays_both_games_with_no_audio_device_and_leaves_saves_alone(tmp_path):
    pictures = tmp_path / "снимки"
    words = "demo", "--fast", "--size", "1024x640", "--screenshots", str(pictures)
    done = run("-m", "game", *words, SDL_AUDIODRIVER="no-such-driver")
    assert (done.returncode, done.stderr) == (0, "")
    names = [
        "derby",
        "derby-result",
        "hooked",
        "hooked-result",
        "lessons",
        "lessons-result",
        "title",
    ]
    assert sorted(path.stem for path in pictures.iterdir()) == names
    assert len({path.read_bytes() for path in pictures.iterdir()}) == len(names)
    assert pygame.image.load(pictures / "title.png").size == (1024, 640)
    assert not list(Path(os.environ["TACKLE_BOX_HOME"]).iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_and_is_an_error(tmp_path):
    done = run(
        "-m",
        "game",
        drop=("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"),
        XDG_RUNTIME_DIR=str(tmp_path),
    )
    assert done.returncode == 1
    assert "no display" in done.stderr and "Traceback" not in done.stderr


def test_open_refuses_a_bad_file_in_words(tmp_path):
    (tmp_path / "torn.json").write_text('{"format": 1, "ga')
    done = run("-m", "game", "open", str(tmp_path / "torn.json"))
    assert (done.returncode, done.stdout) == (2, "")
    assert "torn.json" in done.stderr and "Traceback" not in done.stderr


def test_the_engine_example_in_the_docs_prints_what_they_say():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    code, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    done = run("-c", f"{code}\nimport sys; assert 'pygame' not in sys.modules")
    assert (done.stdout, done.stderr) == (printed, "")
