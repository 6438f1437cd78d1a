"""Whether the text and the controls of a screen fit, and lie apart."""

from itertools import combinations

import pygame

from tests.end_to_end.screens import anglers, crowded, largest_editors, limits

# Only what a player wrote may lose its end; it is whole in a tip or in the help.
PLAYERS_WORDS = {anglers, crowded, limits, largest_editors}


def misfits(ui, may_cut):
    """`may_cut` says of a text whether it may lose its end."""
    surface, window = ui.app.window.surface, pygame.FRect(0, 0, ui.ui.w, ui.ui.h)
    texts, controls = ui.ui.words(), list(ui.ui.controls.values())
    assert texts and controls
    for words in texts:
        if words.cut and not may_cut(words.text):
            yield f"{words.text!r} is cut short"
        if not surface.get_rect().contains(words.box):
            yield f"{words.text!r} leaves the window"
    for a, b in combinations(texts, 2):
        if a.box.inflate(-2, -2).colliderect(b.box) and a.text != b.text:
            yield f"{a.text!r} runs into {b.text!r}"
    for control in controls:
        if not window.contains(control.box):
            yield f"{control.key} leaves the window"
    for a, b in combinations(controls, 2):
        if (
            (a.action or a.entry)
            and (b.action or b.entry)
            and a.box.inflate(-1, -1).colliderect(b.box)
        ):
            yield f"{a.key} overlaps {b.key}"
