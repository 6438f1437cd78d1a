"""Backdrops. They take longer than a frame to render, so a thread does it."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.render.art import rasterise, source
from game.ui.render.errands import Errand, Runner
from game.ui.render.sprites import picture_bytes
from game.ui.theme import DEEP

_GRAIN = 256
_SKETCH_SHARE = 0.375
_STRIP_PIXELS = 400_000
"""A layer is rendered this much at a time, since each piece is in memory twice for a moment."""


class Layer(NamedTuple):
    """An art file stretched over a box, which may reach beyond the window."""

    name: str
    x: float
    y: float
    w: float
    h: float
    mirror: bool = False
    reflect: bool = False
    """Also draw it upside down beneath itself, as in water. It must be opaque."""
    shade: str | None = None

    def moved(self, dx: float, dy: float) -> "Layer":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def on_both_sides(self, width: float) -> tuple["Layer", "Layer"]:
        """Itself, and its mirror image at the other side of a window."""
        return self, self._replace(x=width - self.x - self.w, mirror=not self.mirror)


_Key = tuple[tuple[Layer, ...], tuple[int, int]]


def cover(name: str, width: float, bottom: float, *, reflect: bool = False) -> Layer:
    """A sky that fills the window down to `bottom` without distortion."""
    w, h, _ = source(name)
    zoom = max(width / w, bottom / h)
    return Layer(
        name, (width - w * zoom) / 2, bottom - h * zoom, w * zoom, h * zoom, False, reflect
    )


@lru_cache(maxsize=1)
def _grain() -> pygame.Surface:
    noise = random.Random(1).randbytes(_GRAIN * _GRAIN * 3)
    faint = noise.translate(bytes(n % 7 for n in range(256)))
    return pygame.image.frombytes(faint, (_GRAIN, _GRAIN), "RGB").convert(pygame.Surface((1, 1)))


def _render(layers: tuple[Layer, ...], size: tuple[int, int], scale: float) -> pygame.Surface:
    surface = pygame.Surface(size)
    surface.fill(DEEP)
    for layer in layers:
        left, top = round(layer.x * scale), round(layer.y * scale)
        right, bottom = round((layer.x + layer.w) * scale), round((layer.y + layer.h) * scale)
        box = pygame.Rect(left, top, right - left, bottom - top)
        seen = box.clip(surface.get_rect())
        for strip in _strips(seen):
            surface.blit(_part(layer, box, strip), strip)
        if layer.reflect:
            _ripple(surface, seen, scale)
    for x in range(0, size[0], _GRAIN):
        for y in range(0, size[1], _GRAIN):
            surface.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return surface


def _strips(area: pygame.Rect) -> Iterator[pygame.Rect]:
    count = math.ceil(area.w * area.h / _STRIP_PIXELS)
    for n in range(count):
        top, bottom = area.h * n // count, area.h * (n + 1) // count
        yield pygame.Rect(area.x, area.y + top, area.w, bottom - top)


def _part(layer: Layer, box: pygame.Rect, part: pygame.Rect) -> pygame.Surface:
    """One part of a layer that fills `box`."""
    w, h, body = source(layer.name)
    transform = (
        f"translate({(box.right if layer.mirror else box.left) - part.x} {box.top - part.y}) "
        f"scale({box.w / w * (-1 if layer.mirror else 1)} {box.h / h})"
    )
    picture = rasterise(body, part.size, transform)
    if layer.shade:
        picture.fill(layer.shade, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _sketch(layers: tuple[Layer, ...], size: tuple[int, int], scale: float) -> pygame.Surface:
    """A little soft, in a quarter of the time."""
    small = max(1, int(size[0] * _SKETCH_SHARE)), max(1, int(size[1] * _SKETCH_SHARE))
    return pygame.transform.smoothscale(_render(layers, small, scale * _SKETCH_SHARE), size)


def _ripple(surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
    """Mirror an area of a surface beneath itself, in bands that sway more with distance."""
    sway, band = random.Random(2), max(1, round(3 * scale))
    for y in range(0, area.h, band):
        rows = pygame.Rect(area.x, area.bottom - y - band, area.w, band).clip(area)
        upturned = pygame.transform.flip(surface.subsurface(rows), False, True)
        for shift in (0, round(sway.uniform(-1, 1) * (2 * scale + y / 14))):
            surface.blit(upturned, (area.x + shift, area.bottom + y))


class Scenery:
    """Keeps the backdrop being shown, and those asked for since it appeared."""

    def __init__(self) -> None:
        self.thread = Runner("scenery")
        self.sketch_next = False
        """Let a sketch stand in for the next backdrop until that is ready."""
        self._sketch: Errand[pygame.Surface] | None = None
        self._shown: _Key | None = None
        self._backdrops: dict[_Key, Errand[pygame.Surface]] = {}

    @property
    def bytes_ahead(self) -> int:
        """The size of the backdrops that are asked for and not shown."""
        return sum(picture_bytes(key[1]) for key in self._backdrops if key != self._shown)

    def forget_ahead(self) -> None:
        for key in self._backdrops.keys() - {self._shown}:
            self._backdrops.pop(key).wanted = False

    def request(
        self, layers: tuple[Layer, ...], size: tuple[int, int], scale: float
    ) -> Errand[pygame.Surface]:
        if (layers, size) not in self._backdrops:
            self._backdrops[layers, size] = self.thread.submit(_render, layers, size, scale)
        return self._backdrops[layers, size]

    def show(
        self, layers: tuple[Layer, ...], size: tuple[int, int], scale: float
    ) -> Errand[pygame.Surface]:
        if self._shown != (layers, size):
            self._shown, self._sketch = (layers, size), None
            self.forget_ahead()
        if self.sketch_next:
            self.sketch_next = False
            self._sketch = self.thread.submit(_sketch, layers, size, scale)
            return self._sketch
        backdrop = self.request(layers, size, scale)
        if backdrop.done():
            self._sketch = None
        return self._sketch or backdrop

    def close(self) -> None:
        for backdrop in self._backdrops.values():
            backdrop.wanted = False
        self.thread.close()
