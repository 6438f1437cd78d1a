"""Places sprites, in design units, on the screen or on another sprite."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

import pygame

from game.ui.render.sprites import Sprite, Words, blank, medium, px

Point = tuple[float, float]
Anchor = Literal["centre", "topleft", "left", "right", "top", "bottom"]

_ANCHORS: dict[Anchor, Point] = {
    "centre": (0.5, 0.5),
    "topleft": (0, 0),
    "left": (0, 0.5),
    "right": (1, 0.5),
    "top": (0.5, 0),
    "bottom": (0.5, 1),
}
_COLUMNS, _WAVES, _PHASES = 140, 0.9, 24


def blit(target: pygame.Surface, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
    if alpha == 255:
        target.blit(surface, (x, y))
    else:
        surface.set_alpha(alpha)
        target.blit(surface, (x, y))
        surface.set_alpha(255 if surface.get_masks()[3] else None)


class Sway(NamedTuple):
    """A wave that travels from a sprite's left edge and grows toward its right, as along a fish."""

    phase: float
    """In whole beats."""
    sweep: float
    """At the right edge, as a share of the width."""


def _swayed(surface: pygame.Surface, phase: float, sweep: float) -> pygame.Surface:
    w, h = surface.size
    reach, step = math.ceil(sweep * w / 2), max(2, w // _COLUMNS)

    def rise(x: int) -> int:
        return round(reach * (1 + (x / w) ** 2 * math.sin(math.tau * (_WAVES * x / w - phase))))

    swayed = blank(w, h + 2 * reach)
    columns = range(0, w, step)
    copy = pygame.BLEND_RGBA_MAX
    swayed.blits(((surface, (x, rise(x)), (x, 0, step, h), copy) for x in columns), False)
    return swayed


def _transformed(surface: pygame.Surface, size: tuple[int, int], angle: float) -> pygame.Surface:
    """A negative width mirrors it."""
    if (abs(size[0]), size[1]) != surface.size:
        surface = pygame.transform.smoothscale(surface, (abs(size[0]), size[1]))
    if size[0] < 0:
        surface = pygame.transform.flip(surface, True, False)
    return pygame.transform.rotozoom(surface, -angle, 1) if angle else surface


class Pen(ABC):
    def put(
        self,
        sprite: Sprite,
        at: Point,
        anchor: Anchor = "centre",
        *,
        alpha: float = 1,
        zoom: float = 1,
        squeeze: float = 1,
        angle: float = 0,
        sway: Sway | None = None,
    ) -> pygame.FRect:
        """Draw a sprite and return its box.

        `zoom`, `squeeze` (of the width, for a flip; a negative one mirrors) and `angle`
        (clockwise) act about its centre. They soften it, so they are for things in motion.
        """
        across, down = _ANCHORS[anchor]
        box = pygame.FRect(at[0] - sprite.w * across, at[1] - sprite.h * down, sprite.w, sprite.h)
        if alpha <= 0.01 or zoom <= 0.01:
            return box
        surface, words = sprite.surface, sprite.words
        if sway:
            phase = round(sway.phase % 1 * _PHASES) / _PHASES
            surface = self._derived(_swayed, surface, phase, round(sway.sweep, 2))
        if zoom != 1 or squeeze != 1 or angle:
            size = round(surface.width * zoom * squeeze) or 1, round(surface.height * zoom) or 1
            surface = self._derived(_transformed, surface, size, round(angle, 1))
            words = ()
        scale = medium().scale
        x = round(box.centerx * scale - surface.width / 2)
        y = round(box.centery * scale - surface.height / 2)
        self._place(surface, x, y, min(255, round(alpha * 255)), words)
        return box

    def _derived(self, make: Callable[..., pygame.Surface], *args: Hashable) -> pygame.Surface:
        return make(*args)

    @abstractmethod
    def _place(
        self, surface: pygame.Surface, x: int, y: int, alpha: int, words: tuple[Words, ...]
    ) -> None: ...


class Sheet(Pen):
    """A new sprite, composed from others."""

    def __init__(self, w: float, h: float, pad: float = 0) -> None:
        self.w, self.h, self._pad = w, h, pad
        self._origin = px(pad)
        self._surface = blank(px(w) + 2 * self._origin, px(h) + 2 * self._origin)
        self._words: list[Words] = []

    def _place(
        self, surface: pygame.Surface, x: int, y: int, alpha: int, words: tuple[Words, ...]
    ) -> None:
        x, y = x + self._origin, y + self._origin
        blit(self._surface, surface, x, y, alpha)
        self._words += [w._replace(box=w.box.move(x, y)) for w in words]

    def sprite(self) -> Sprite:
        return Sprite(self._surface, self.w, self.h, self._pad, tuple(self._words))
