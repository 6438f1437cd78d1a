"""What a player sees in one part of the screen."""

import pygame

from game.ui.render.art import art
from game.ui.render.sprites import drawing_on
from tests.driver import PORTRAITS


def _in_pixels(ui, box):
    return pygame.FRect(*(side * ui.ui.scale for side in box))


def words_in(ui, box):
    area = _in_pixels(ui, box)
    return [words for words in ui.ui.words() if area.collidepoint(words.box.center)]


def portraits_in(ui, box, width):
    """The faces that are drawn there at this width."""
    area = _in_pixels(ui, box)
    drawn = {surface for surface, x, y, _ in ui.ui.items if area.colliderect(x, y, *surface.size)}
    with drawing_on(ui.ui.medium):
        return [face for face in PORTRAITS if art(f"portrait-{face}", width).surface in drawn]


def in_reading_order(ui, prefix):
    """The controls whose keys begin so, by row and then from the left."""
    found = [control for key, control in ui.ui.controls.items() if key.startswith(prefix)]
    return sorted(found, key=lambda control: (control.box.y, control.box.x))
