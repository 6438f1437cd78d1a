"""Plays seeded games between computer players, on as many cores as are given."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import resource_tracker
from typing import Any, NamedTuple

import msgspec

from game.coach.advice import choose
from game.engine.by_name import new_match
from game.engine.dealer import roll
from game.engine.limits import MAX_STEPS
from game.engine.match import Match
from game.engine.rules import Rules

STEP_LIMIT = MAX_STEPS - 10
"""A game is abandoned here, while its record can still be opened."""
_BATCH = 50
_GAMES_A_CORE = 20


class Trial(NamedTuple):
    rules: Rules[Any]
    seats: tuple[str, ...]
    seed: int
    keep_records: bool = False
    step_limit: int | None = None


class Played(NamedTuple):
    shares: tuple[float, ...]
    """Each seat's share of the win, in the trial's order."""
    turns: int
    finished: bool
    record: bytes | None
    total: int
    """Of all the players' scores."""


def play_game(trial: Trial, number: int) -> Match[Any]:
    """Game `number`, counted from 0, which seat `number` mod the number of seats starts."""
    rules, seats = trial.rules, trial.seats
    match = new_match(rules, roll(trial.seed, "simulated game", number, 2**48))
    match.settle()
    while not match.is_over and len(match.steps) < (trial.step_limit or STEP_LIMIT):
        player = rules.to_move(match.state)
        match.play(choose(rules, match.state, seats[(number + player - 1) % len(seats)]))
    return match


def _played(trial: Trial, number: int) -> Played:
    match, count = play_game(trial, number), len(trial.seats)
    winners = [(number + player - 1) % count for player in trial.rules.winners(match.state)]
    shares = tuple(1 / len(winners) if seat in winners else 0.0 for seat in range(count))
    record = msgspec.json.encode(match.record()) + b"\n" if trial.keep_records else None
    total = sum(trial.rules.progress(match.state).scores)
    return Played(shares, trial.rules.turns(match.states), match.is_over, record, total)


def _follow_parent() -> None:
    """Make this child process leave Ctrl+C to its parent, and end as soon as the parent does."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started meanwhile inherits the deafness, which covers it while it loads."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # Starting it would let the signal through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def simulate(trial: Trial, games: int, cores: int = 1) -> Generator[Played, None, None]:
    """Each game's result in order, the same for any number of cores."""
    play = partial(_played, trial)
    cores = min(cores, games // _GAMES_A_CORE)
    if cores <= 1:
        yield from map(play, range(games))
        return
    batch = max(1, min(_BATCH, games // (cores * 8)))
    with ExitStack() as cleanup:
        with _ctrl_c_held_back():
            pool = multiprocessing.get_context("spawn").Pool(cores, _follow_parent)
            cleanup.enter_context(pool)
        yield from pool.imap(play, range(games), batch)
