import threading
import weakref

import pytest

from game.ui.render.errands import Runner


def test_errands_run_in_order_but_for_those_no_longer_wanted():
    runner, gate, done = Runner("test"), threading.Event(), []
    runner.submit(gate.wait)
    errands = [runner.submit(done.append, n) for n in range(3)]
    errands[1].wanted = False
    gate.set()
    runner.close()
    assert done == [0, 2] and [errand.done() for errand in errands] == [True, False, True]


def test_an_error_goes_to_whoever_asks_and_the_runner_goes_on():
    runner = Runner("test")
    with pytest.raises(ValueError):
        runner.submit(int, "pike").result()
    assert runner.submit(int, "3").result() == 3
    runner.close()


def test_an_idle_runner_keeps_no_result():
    runner, gone = Runner("test"), threading.Event()
    weakref.finalize(runner.submit(set).result(), gone.set)
    assert gone.wait(60)
    runner.close()
