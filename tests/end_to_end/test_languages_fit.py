"""Every screen fits in every language, in the smallest window with larger text."""

from functools import cache

import pygame
import pytest

from catalogues import read
from game.storage.languages import FOLDER, codes
from tests.end_to_end.fit import PLAYERS_WORDS, misfits
from tests.end_to_end.screens import TOURS


@cache
def our_words(code):
    return {entry.string for entry in read(FOLDER / f"{code}.po") if not entry.pluralizable}


@pytest.mark.parametrize("code", codes()[1:])
@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_fits(unpainted, launch, monkeypatch, tour, code):
    monkeypatch.setattr("secrets.randbits", lambda _: 0)  # With this seed the Cup ends in a tie.

    def may_cut(text):
        return tour in PLAYERS_WORDS and text not in our_words(code)

    ui, found = launch(large_text=True, language=code), {}
    assert ui.ctx.language == code
    for name in tour(ui):
        ui.post(pygame.WINDOWLEAVE)
        ui.rest()
        for fault in misfits(ui, may_cut):
            found.setdefault(fault, name)
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())
