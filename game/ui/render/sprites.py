"""Pictures rendered at the resolution of whatever they are drawn on, and the cache for them.

Drawing code works in design units. A canvas, or a page being printed, owns a `Medium`, and puts it
in force with `drawing_on` while it draws, so that no drawing function has to pass it along.
"""

import functools
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, ParamSpec

import pygame
from msgspec import Struct
from msgspec.structs import replace

P = ParamSpec("P")


class NotReadyError(Exception):
    """This frame's time for rendering is used up; the caller tries again next frame."""


class Words(NamedTuple):
    """Where some text lies on a surface, in pixels, so that its fit can be checked."""

    text: str
    box: pygame.Rect
    colour: str
    outline: str | None
    cut: bool
    points: int
    body: bool
    shrunk: bool
    """It is smaller than the player has chosen. Text that is part of a piece never is."""


class Sprite(Struct, frozen=True, eq=False):
    """A surface with a `w` by `h` box, and `pad` more on each side for shadows."""

    surface: pygame.Surface
    w: float
    h: float
    pad: float = 0
    words: tuple[Words, ...] = ()


class SpriteCache:
    """Keeps the most recently used sprites, and all that the current picture needs."""

    def __init__(self) -> None:
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._bytes = 0
        self._asked_for: set[pygame.Surface] = set()
        self._depth = 0
        self._ration = math.inf

    def clear(self) -> None:
        self._sprites.clear()
        self._asked_for.clear()
        self._bytes = 0

    def trim(self, room: float, on_screen: Iterable[pygame.Surface] = ()) -> None:
        """End a frame: forget the least recently used sprites that do not fit in `room` bytes."""
        asked_for, self._asked_for = self._asked_for, set()
        if self._bytes <= room:
            return
        needed = asked_for.union(on_screen)
        for key, sprite in list(self._sprites.items()):
            if self._bytes > room and sprite.surface not in needed:
                self._bytes -= _bytes(self._sprites.pop(key))

    def ration(self, seconds: float = math.inf) -> None:
        """Make rendering raise `NotReadyError` once it has itself taken this long."""
        self._ration = seconds

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        sprite = self._sprites.get(key) or self._make(key, make)
        if self._depth == 0:
            self._sprites.move_to_end(key)
            self._asked_for.add(sprite.surface)
        return sprite

    def _make(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if self._ration < 0:
            raise NotReadyError
        ration, began = self._ration, time.perf_counter()
        self._depth += 1
        try:
            made = make()
        finally:
            self._depth -= 1
        # A sprite that is simply its last part is kept once, under its own key.
        if self._sprites and next(iter(self._sprites.values())).surface is made.surface:
            self._bytes -= _bytes(self._sprites.popitem(last=False)[1])
        self._sprites[key] = made
        # A part of another sprite is the first to go, unless it is also drawn on its own.
        self._sprites.move_to_end(key, last=False)
        self._ration = ration - (time.perf_counter() - began)
        self._bytes += _bytes(made)
        return made


def picture_bytes(size: tuple[int, int]) -> int:
    return 4 * size[0] * size[1]


def _bytes(sprite: Sprite) -> int:
    return picture_bytes(sprite.surface.size) + 1000


class Medium(NamedTuple):
    """What sprites are made for: a window, or paper."""

    scale: float = 1
    """Pixels to a design unit."""
    text_size: float = 1
    """How much larger the player wants text to be."""
    sprites: SpriteCache | None = None
    smallest_type: float = 0


_DESIGN = Medium()
_in_force = ContextVar("medium", default=_DESIGN)


def medium() -> Medium:
    """The one in force. Where none is, a design unit is a pixel and no sprite is kept."""
    return _in_force.get()


@contextmanager
def drawing_on(chosen: Medium) -> Iterator[None]:
    """Sprites are made and text is measured for this medium meanwhile, on this thread alone."""
    token = _in_force.set(chosen)
    try:
        yield
    finally:
        _in_force.reset(token)


def cached(make: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Render a sprite once for each medium and set of arguments, which must be hashable."""

    @functools.wraps(make)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Sprite:
        scale, text_size, sprites, _smallest = medium()
        if sprites is None:
            return make(*args, **kwargs)
        key = (make, scale, text_size, args, *kwargs.items())
        return sprites.get(key, lambda: make(*args, **kwargs))

    return lookup


def sized(factor: float, make: Callable[P, Sprite], *args: P.args, **kwargs: P.kwargs) -> Sprite:
    """A sprite at another size, rendered afresh rather than stretched."""
    with drawing_on(medium()._replace(scale=medium().scale * factor)):
        made = make(*args, **kwargs)
    return replace(made, w=made.w * factor, h=made.h * factor, pad=made.pad * factor)


def px(units: float) -> int:
    return round(units * medium().scale)


def blank(w: int, h: int) -> pygame.Surface:
    """A transparent surface, in the pixel format that blits fastest."""
    return pygame.Surface((max(1, w), max(1, h)), pygame.SRCALPHA)
