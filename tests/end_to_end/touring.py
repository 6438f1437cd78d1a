"""What tours are made with. A tour yields a name whenever a screen worth checking is showing."""

from collections.abc import Callable
from contextlib import contextmanager
from datetime import datetime
from functools import wraps
from typing import NamedTuple
from unittest.mock import patch

import pygame

HARDEST = {"family": "walt", "difficulty": "hard", "night_fishing": True, "boat_ramp": True}


class Screen(NamedTuple):
    tour: Callable
    """The one that reaches it soonest."""
    help_topic: str


class _OneDay(datetime):
    """The local date, which names the Daily lake, stands still."""

    @classmethod
    def now(cls, tz=None):
        return datetime.now(tz) if tz else datetime(2026, 9, 23)


@contextmanager
def same_games(seed=0):
    """Every new game, and the Daily lake, is dealt alike on every run."""
    with patch("secrets.randbits", lambda _: seed), patch("game.storage.info.datetime", _OneDay):
        yield


def tour(players_words=False):
    """Makes a tour deal the same games on every run. With this seed the Cup ends in a tie.

    Only in a tour of `players_words` may a text lose its end; it is whole in a tip or in the help.
    """

    def seed(walk):
        @wraps(walk)
        def seeded(ui):
            with same_games():
                yield from walk(ui)

        seeded.players_words = players_words
        return seeded

    return seed


def views(ui, tour):
    """Each stop of a tour, at rest, and again for each further part of whatever scrolls there."""
    for name in tour(ui):
        ui.post(pygame.WINDOWLEAVE)
        ui.rest()
        yield name
        for pane in list(ui.ui.panes):
            start, part = pane.offset, 1
            if pane.move(-start):
                ui.tick()
                yield f"{name} (top)"
            while pane.move(pane.box.h * 0.85):
                ui.tick()
                yield f"{name} ({(part := part + 1)})"
            pane.offset = start
            ui.tick()
