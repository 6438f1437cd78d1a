"""Tells a press that merely follows the last one from a press that was aimed."""

import math

from game.ui.render.pen import Point

PAUSE_SECONDS = 0.55
_SAME_SPOT = 40
_CONFIRMING = ("return", "space")


class Haste:
    def __init__(self) -> None:
        self.hurried = False
        """The latest press came with no pause, and did not choose another key or place."""
        self._at = -math.inf
        self._key: str | None = None
        self._spot: Point | None = None

    def key(self, name: str, now: float) -> None:
        """Enter and Space choose nothing themselves, but after Tab or an arrow they are aimed."""
        moved = self._key in ("tab", "shift+tab", "left", "right", "up", "down")
        self._press(name == self._key or (name in _CONFIRMING and not moved), now)
        self._key = name

    def click(self, spot: Point, now: float) -> None:
        self._press(self._spot is not None and math.dist(spot, self._spot) < _SAME_SPOT, now)
        self._key, self._spot = None, spot

    def _press(self, unaimed: bool, now: float) -> None:
        self.hurried = unaimed and now - self._at < PAUSE_SECONDS
        self._at = now
