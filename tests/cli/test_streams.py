"""Commands whose output is lost, or that are interrupted."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.positions import FAULTS

ROOT = Path(__file__).parents[2]
RECORD = str(FAULTS / "lake-12345-hard.json")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and signals")


def run(*words, **streams):
    return subprocess.run(
        [sys.executable, *words],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        text=True,
        timeout=120,
        **streams,
    )


@pytest.mark.parametrize("words", [["--help"], ["replay", RECORD], ["logbook", "--json"]])
def test_a_full_disk_is_one_line_and_status_1(words):
    with Path("/dev/full").open("w") as full:
        done = run("-m", "game", *words, stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "No space" in done.stderr


def test_a_reader_that_has_gone_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    done = run("-m", "game", "replay", RECORD, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "module", ["game.cli", "argparse", "msgspec", "game.storage.saves.records"]
)
def test_ctrl_c_while_loading_says_nothing(module):
    code = f"""
import os, runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
sys.addaudithook(
    lambda event, args: event == "import" and args[0] == {module!r}
    and os.kill(os.getpid(), {signal.SIGINT.value})
)
sys.argv = ["game", "replay", {RECORD!r}]
runpy.run_module("game", run_name="__main__")
"""
    done = run("-c", code, stdout=subprocess.PIPE)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")
