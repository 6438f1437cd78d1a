"""Animations, written as generators that yield once for each picture.

for t in timeline.over(0.38, OUT_CUBIC):
    tile.at = arc(start, end, t)
    yield
"""

import math
from collections import deque
from collections.abc import Callable, Iterator

import pytweening

from game.ui.render.pen import Point

Script = Iterator[None]
Easing = Callable[[float], float]

LINEAR: Easing = pytweening.linear
IN_QUAD: Easing = pytweening.easeInQuad
IN_CUBIC: Easing = pytweening.easeInCubic
OUT_QUAD: Easing = pytweening.easeOutQuad
OUT_CUBIC: Easing = pytweening.easeOutCubic
OUT_QUART: Easing = pytweening.easeOutQuart
OUT_BACK: Easing = pytweening.easeOutBack
IN_OUT_SINE: Easing = pytweening.easeInOutSine

FADE_SECONDS = 0.12
BOB_SECONDS, SWAY_SECONDS = 2.4, 4
_HURRY = 6


def lerp(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def arc(start: Point, end: Point, t: float, height: float = 0) -> Point:
    """A point on the way from `start` to `end`, rising by `height` in the middle."""
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t) - 4 * height * t * (1 - t)


class Timeline:
    """Runs scripts one after another."""

    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self._budget = 0.0
        self._boost = 1.0
        self._fade: Callable[[], None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    @property
    def is_reduced(self) -> bool:
        """Motion is reduced, so a script may leave out a flourish or add a pause."""
        return self._fade is not None

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def hurry(self) -> None:
        """Speed up what is queued; asked twice, all but skip it."""
        self._boost *= _HURRY

    def finish(self) -> None:
        self.advance(math.inf)

    def advance(self, seconds: float, fade: Callable[[], None] | None = None) -> None:
        """With `fade`, motion is reduced: each move jumps to its end, and `fade` is called."""
        self._budget, self._fade = seconds * self._boost, fade
        while self._scripts and self._budget > 0:
            if next(self._scripts[0], self) is self:
                self._scripts.popleft()
        if not self._scripts:
            self._boost = 1

    def _spend(self, seconds: float) -> Iterator[float]:
        left = seconds
        while left > 0:
            taken = min(left, self._budget)
            self._budget -= taken
            left -= taken
            yield 1 - left / seconds

    def over(self, seconds: float, easing: Easing = LINEAR) -> Iterator[float]:
        """Eased progress, ending at exactly 1."""
        if self._fade is None:
            return (1 if t >= 1 else easing(t) for t in self._spend(seconds))
        self._fade()
        return (1 for _ in self._spend(FADE_SECONDS))

    def hold(self, seconds: float) -> Script:
        """A pause to take something in."""
        return (None for _ in self._spend(seconds))
