"""What the player's keyboard layout types, as far as key events do not tell."""

import ctypes
import sys
from functools import cache

import pygame

from game.ui import sdl

DIGIT_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
"""The digit on each key of the top row, by scancode."""

_X11_KEY_1, _X11_CORE_KEYBOARD, _X11_STATE_BYTES = 10, 0x100, 32
_XLIB = "libX11.so.6"
"""The system's own. Named in the call itself, it would be copied into the packaged program."""
_WINDOWS_SHIFT = 1
_MARKS_OF_SHIFTED_DIGITS = {
    "z": pygame.KSCAN_W,  # French, Belgian and Italian typewriter layouts
    "é": pygame.KSCAN_W,  # BÉPO
    "ů": pygame.KSCAN_SEMICOLON,  # Czech
    "ô": pygame.KSCAN_SEMICOLON,  # Slovak
}


def lacks(letter: str) -> bool:
    return sdl.place_of(letter) == pygame.KSCAN_UNKNOWN


def shifted_digit(scancode: int) -> str:
    """The digit that a key of the top row types with Shift, or nothing if it types a sign.

    SDL calls those keys 1 to 0 on every layout, and says what they type only while text input
    is on.
    """
    digit = DIGIT_ROW[scancode]
    if sys.platform == "win32":
        modifiers = ctypes.windll.user32.VkKeyScanW(ord(digit)) >> 8 & 0xFF
        return digit if modifiers == _WINDOWS_SHIFT else ""
    if pygame.display.get_driver() == "x11" and (symbol := _x11_shifted(scancode)):
        return chr(symbol) if ord("0") <= symbol <= ord("9") else ""
    marked = (sdl.place_of(mark) == place for mark, place in _MARKS_OF_SHIFTED_DIGITS.items())
    return digit if any(marked) else ""


@cache
def _xlib() -> ctypes.CDLL | None:
    try:
        xlib = ctypes.CDLL(_XLIB)
    except OSError:
        return None
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    return xlib


def _x11_shifted(scancode: int) -> int:
    """The key's symbol with Shift in the active layout, or 0 if the server does not say."""
    xlib = _xlib()
    if not xlib or not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return 0
    state = (ctypes.c_ubyte * _X11_STATE_BYTES)()
    xlib.XkbGetState(display, _X11_CORE_KEYBOARD, state)
    key, group = _X11_KEY_1 + scancode - pygame.KSCAN_1, state[0]
    # A key that is the same in every layout is listed under the first alone.
    symbols = [xlib.XkbKeycodeToKeysym(display, key, each, 1) for each in (group, 0)]
    xlib.XCloseDisplay(display)
    return int(symbols[0] or symbols[1])
