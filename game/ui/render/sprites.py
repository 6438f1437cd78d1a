"""Pictures rendered at the window's own resolution, and the cache that keeps them."""

import functools
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, ParamSpec

import pygame
from msgspec import Struct
from msgspec.structs import replace

from game.ui.render.errands import Errand

P = ParamSpec("P")

_BYTES_AT_1080P = 24_000_000


class NotReadyError(Exception):
    """This frame's time for rendering is used up; the caller tries again next frame."""


class Words(NamedTuple):
    """Where some text lies on a surface, in pixels, so that its fit can be checked."""

    text: str
    box: pygame.Rect
    colour: str
    outline: str | None
    cut: bool


class Sprite(Struct, frozen=True, eq=False):
    """A surface with a `w` by `h` box, and `pad` more on each side for shadows."""

    surface: pygame.Surface
    w: float
    h: float
    pad: float = 0
    words: tuple[Words, ...] = ()


class SpriteCache:
    """Keeps the most recently used sprites, within a size that follows the window's.

    What the current picture needs is kept whatever its size.
    """

    def __init__(self) -> None:
        self.scale = 1.0
        """Pixels to a design unit."""
        self.large_text = False
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self.promised: dict[Hashable, Errand[Sprite]] = {}
        """Art that another thread is rendering, until it is asked for."""
        self._room = _BYTES_AT_1080P
        self._asked_for: set[pygame.Surface] = set()
        self._depth = 0
        self.forgotten = 0
        """The bytes that have been dropped for lack of room."""
        self._deadline: float | None = None
        self._made_one = False

    def configure(self, scale: float, large_text: bool) -> None:
        if (scale, large_text) != (self.scale, self.large_text):
            self.scale, self.large_text = scale, large_text
            self.clear()

    def clear(self) -> None:
        self._sprites.clear()
        self._asked_for.clear()
        self.promised.clear()
        self._room = int(_BYTES_AT_1080P * max(1, self.scale**2))

    def trim(self, on_screen: Iterable[pygame.Surface], taken: int = 0) -> None:
        """End a frame: forget the least recently used sprites that do not fit.

        Other pictures have `taken` some bytes of the room.
        """
        asked_for, self._asked_for = self._asked_for, set()
        if self._room >= taken:
            return
        needed = asked_for.union(on_screen)
        for key, sprite in list(self._sprites.items()):
            if self._room < taken and sprite.surface not in needed:
                self._room += _bytes(self._sprites.pop(key))
                self.forgotten += _bytes(sprite)

    def ration(self, seconds: float | None) -> None:
        """Make rendering raise `NotReadyError` after this long; None lifts the limit."""
        self._deadline = None if seconds is None else time.perf_counter() + seconds
        self._made_one = False

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        sprite = self._sprites.get(key) or self._make(key, make)
        if self._depth == 0:
            self._sprites.move_to_end(key)
            self._asked_for.add(sprite.surface)
        return sprite

    def _make(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if self._made_one and self._deadline is not None and time.perf_counter() > self._deadline:
            raise NotReadyError
        self._depth += 1
        try:
            made = make()
        finally:
            self._depth -= 1
        # A sprite that is simply its last part is kept once, under its own key.
        if self._sprites and next(iter(self._sprites.values())).surface is made.surface:
            self._room += _bytes(self._sprites.popitem(last=False)[1])
        self._sprites[key] = made
        # A part of another sprite is the first to go, unless it is also drawn on its own.
        self._sprites.move_to_end(key, last=False)
        self._made_one = True
        self._room -= _bytes(made)
        return made


def picture_bytes(size: tuple[int, int]) -> int:
    return 4 * size[0] * size[1]


def _bytes(sprite: Sprite) -> int:
    return picture_bytes(sprite.surface.size) + 1000


CACHE = SpriteCache()


def cached(make: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Render a sprite once for each scale and set of arguments, which must be hashable."""

    @functools.wraps(make)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Sprite:
        key = (make, CACHE.scale, args, *kwargs.items())
        return CACHE.get(key, lambda: make(*args, **kwargs))

    return lookup


def sized(factor: float, make: Callable[P, Sprite], *args: P.args, **kwargs: P.kwargs) -> Sprite:
    """A sprite at another size, rendered afresh rather than stretched."""
    scale = CACHE.scale
    CACHE.scale = scale * factor
    try:
        made = make(*args, **kwargs)
    finally:
        CACHE.scale = scale
    return replace(made, w=made.w * factor, h=made.h * factor, pad=made.pad * factor)


def px(units: float) -> int:
    return round(units * CACHE.scale)


def blank(w: int, h: int) -> pygame.Surface:
    """A transparent surface, in the pixel format that blits fastest."""
    return pygame.Surface((max(1, w), max(1, h)), pygame.SRCALPHA)
