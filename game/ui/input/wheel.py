"""Turns the scrolling of a wheel or a trackpad into steps."""

import math

import pygame

_GESTURE_GAP = 0.3
_NOTCH_GAP = 0.04
"""Whole notches at least this far apart are a hand on a wheel, and each of them counts."""
_BURST, _STEPS_A_SECOND = 3, 2
"""What any other scrolling may take at once, and from then on. A flick's momentum is dropped."""
_WHOLE = 0.999


class Wheel:
    def __init__(self) -> None:
        self._at = -math.inf
        self._travel = 0.0
        self._uprightness = 0.0
        """How much further this gesture has gone up or down than sideways."""
        self._allowance: float = _BURST

    def step(self, event: pygame.Event, now: float) -> int:
        """1 for a step up, -1 for a step down, or 0."""
        across = event.dict.get("precise_x", event.x)
        up = event.dict.get("precise_y", event.y)
        gap, self._at = now - self._at, now
        self._allowance = min(_BURST, self._allowance + gap * _STEPS_A_SECOND)
        if gap > _GESTURE_GAP:
            self._uprightness, self._allowance = 0, _BURST
        self._uprightness += abs(up) - abs(across)
        if self._uprightness <= 0 or abs(up) <= abs(across):
            return 0
        self._travel = up if up * self._travel < 0 else self._travel + up
        if abs(self._travel) < _WHOLE:
            return 0
        way = 1 if self._travel > 0 else -1
        self._travel = self._travel - way if abs(up) < 1 else 0
        if abs(up) == 1 and gap >= _NOTCH_GAP:
            return way
        if self._allowance < 1:
            return 0
        self._allowance -= 1
        return way
