"""Random histories over all of storage. Nothing that a player made is ever lost or doubled.

Set `HISTORIES` to try more of them.
"""

import os
import random
from contextlib import closing
from itertools import count
from typing import NamedTuple

import pytest

from game.engine import TackleBoxError
from tests.storage.backups import killed_after
from tests.storage.household import Computer

STEPS = 18


class Mix(NamedTuple):
    """A fault needs several actions to meet on one thing, so most mixes are narrow."""

    opening: str
    """Actions of computers and their copies, which no kill cuts short."""
    weights: dict[str, int]
    kills: float


ONE_GAME = Mix(
    "desk 0 begin, desk 1 go_on, laptop 0 restore, laptop 0 go_on",
    {"go_on": 4, "play": 8, "restore": 6, "remove_game": 1},
    0.2,
)
GUESTS = Mix(
    "desk 0 guest_game, laptop 0 guest_game, laptop 0 claim, laptop 0 angler_game",
    {"guest_game": 3, "angler_game": 1, "claim": 2, "restore": 4, "remove_game": 1},
    0.2,
)
SETS = Mix(
    "desk 0 edit, desk 0 save_set, laptop 0 edit, laptop 0 save_set",
    {"edit": 4, "save_set": 4, "delete_set": 3, "bring_back": 2, "restore": 2},
    0.5,
)
EVERYTHING = Mix(
    "desk 0 begin", {"begin": 4} | ONE_GAME.weights | GUESTS.weights | SETS.weights, 0.3
)
MIXES = (ONE_GAME, SETS, GUESTS, ONE_GAME, SETS, EVERYTHING)
NEVER = 10_000


def history(mix, chance):
    """Each step's computer, copy and action, and after how many writes it is killed."""
    for step in mix.opening.split(", "):
        yield *step.split(), NEVER
    for action in chance.choices([*mix.weights], [*mix.weights.values()], k=STEPS):
        writes = chance.choice([0, 1, 1, 1, 2, 3, 5]) if chance.random() < mix.kills else NEVER
        yield chance.choice(["desk", "desk", "laptop"]), chance.choice("01"), action, writes


@pytest.mark.parametrize("seed", range(int(os.environ.get("HISTORIES", "18"))))
def test_nothing_is_lost_or_doubled(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    monkeypatch.setattr("game.storage.catalogue._SMALL_FOLDER", 0)  # As in a large folder.
    chance, numbers, backups = random.Random(seed), count(1), []
    desk, laptop = (Computer(tmp_path / name, chance, numbers) for name in ("desk", "laptop"))
    with closing(desk), closing(laptop):
        for name, number, action, writes in history(MIXES[seed % len(MIXES)], chance):
            print(name, number, action, writes)
            computer, other = (desk, laptop) if name == "desk" else (laptop, desk)
            given = copy = computer.copies[int(number)]
            if action == "restore":
                backups.append(other.back_up())
                given = chance.choice([backups[-1], backups[-1], chance.choice(backups)])
            with killed_after(writes) as came:
                try:
                    done = getattr(computer, action)(given)
                except TackleBoxError:
                    assert came
                if came:
                    computer.restart(copy)
            if not came and done:
                done()
            computer.check()
