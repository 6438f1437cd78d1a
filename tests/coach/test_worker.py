"""The thinking process. The waits here only keep a failure from hanging the suite."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from contextlib import closing
from pathlib import Path

import pytest

from game.coach import worker
from game.coach.advice import advise
from game.coach.worker import Thinker
from game.engine import IllegalStepError
from tests.coach.helpers import decisions, lessons_rules, random_game

PATIENCE = 60
ROOT = Path(__file__).parents[2]


@pytest.fixture
def thinker():
    with closing(Thinker()) as thinker:
        yield thinker


def process_of(thinker):
    assert thinker.submit(os.getpid).result(PATIENCE) != os.getpid()
    return thinker.process


def test_answers_and_errors_come_from_one_other_process(thinker):
    rules = lessons_rules()
    state = decisions(random_game(rules, 1))[0]
    process = process_of(thinker)
    assert thinker.submit(advise, rules, state).result(PATIENCE) == advise(rules, state)
    with pytest.raises(IllegalStepError):
        thinker.submit(advise, rules, rules.start()).result(PATIENCE)
    assert process_of(thinker) is process


def test_arguments_are_copied_when_submitted(thinker):
    steps = [1, 2]
    future = thinker.submit(len, steps)
    steps.append(3)
    assert future.result(PATIENCE) == 2


def test_a_process_that_dies_is_replaced(thinker):
    for _ in range(5):
        process = process_of(thinker)
        process.kill()
        process.wait()
    assert process_of(thinker) is not process


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_stuck_process_is_replaced(thinker, monkeypatch):
    monkeypatch.setattr(worker, "_STUCK_AFTER", 1.5)
    stuck = process_of(thinker)
    stuck.send_signal(signal.SIGSTOP)
    assert process_of(thinker) is not stuck
    assert stuck.poll() is not None


def long_search(thinker, folder):
    """One that is under way."""
    begun = folder / "begun"
    code = f"import time; open({str(begun)!r}, 'w').close(); time.sleep({10 * PATIENCE})"
    future = thinker.submit(exec, code)
    while not (begun.exists() or future.done()):
        time.sleep(0.001)
    return future


@pytest.mark.parametrize("cancelled", [True, False])
def test_nothing_waits_behind_a_search_that_was_cancelled_or_left(thinker, tmp_path, cancelled):
    search = long_search(thinker, tmp_path)
    if cancelled:
        assert search.cancel()
    assert thinker.submit(abs, -3).result(PATIENCE) == 3


def test_a_job_that_was_set_aside_is_taken_up_when_it_is_wanted_again(thinker, tmp_path):
    search = long_search(thinker, tmp_path)
    thinker.submit(abs, -3).result(PATIENCE)
    (begun := tmp_path / "begun").unlink()
    give_up = time.monotonic() + PATIENCE
    while not (search.done() or begun.exists() or time.monotonic() > give_up):
        time.sleep(0.001)
    assert begun.exists()


def test_thinking_goes_on_when_no_process_can_start(thinker, monkeypatch):
    def refuse(*_, **__):
        raise OSError("no more processes")

    monkeypatch.setattr(subprocess, "Popen", refuse)
    assert thinker.submit(os.getpid).result(PATIENCE) == os.getpid()


def test_closing_abandons_a_long_search(thinker, tmp_path):
    process = process_of(thinker)
    futures = [long_search(thinker, tmp_path), thinker.submit(time.sleep, 10 * PATIENCE)]
    thinker.close()
    for future in futures:
        with pytest.raises(CancelledError):
            future.result(PATIENCE)
    assert process.wait(PATIENCE) is not None
    with pytest.raises(RuntimeError):
        thinker.submit(os.getpid)


def run_python(code):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe in the file system")
@pytest.mark.parametrize("ending", ["os._exit(0)", "pass"])
def test_the_process_ends_with_the_game_however_that_ends(ending, tmp_path):
    """The search holds a pipe open, so reading that pipe ends when the process does."""
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    done = run_python(f"""
import os, time
from game.coach.worker import Thinker
thinker = Thinker()
thinker.submit(os.open, {str(pipe)!r}, os.O_WRONLY).result()
print(thinker.process is not None, flush=True)
thinker.submit(time.sleep, {2 * PATIENCE})
time.sleep(0.05)
{ending}
""")
    assert (done.stdout.strip(), done.stderr) == ("True", "")
    give_up = time.monotonic() + PATIENCE
    with os.fdopen(reader, "rb", buffering=0) as held:
        while held.read(1) is None:
            assert time.monotonic() < give_up
            time.sleep(0.01)
