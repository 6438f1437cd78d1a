"""Key presses by the names that controls use, the same on every keyboard layout."""

import string
import sys
import unicodedata

import pygame

from game.ui.input import keyboard_layouts

_LETTER_PLACES = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A))
_KEYPAD = {
    pygame.K_KP_0: ("0", "insert"),
    pygame.K_KP_1: ("1", "end"),
    pygame.K_KP_2: ("2", "down"),
    pygame.K_KP_3: ("3", "page down"),
    pygame.K_KP_4: ("4", "left"),
    pygame.K_KP_5: ("5", "clear"),
    pygame.K_KP_6: ("6", "right"),
    pygame.K_KP_7: ("7", "home"),
    pygame.K_KP_8: ("8", "up"),
    pygame.K_KP_9: ("9", "page up"),
    pygame.K_KP_PERIOD: (".", "delete"),
    pygame.K_KP_ENTER: ("return", "return"),
}
"""With NumLock on, and with it off."""
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
_CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def key_name(event: pygame.Event) -> str:
    """Such as `1`, `escape`, `shift+tab`, `ctrl+shift+z` or `alt+return`. Cmd is Ctrl.

    A Shift that the layout needs for a digit is not named. Ctrl with a digit is named as Shift
    with it, so that those layouts can reach `shift+1` too.
    """
    mod, name = event.dict.get("mod", 0), _plain_name(event)
    ctrl, alt, shift = mod & _CTRL, mod & _ALT, mod & pygame.KMOD_SHIFT
    if is_digit(name) and not alt:
        if mod & pygame.KMOD_CTRL or (ctrl and on_a_mac()):
            return f"shift+{name}"
        typed = event.dict.get("unicode", "")
        if shift and not ctrl and is_digit(typed) and event.key not in _KEYPAD:
            return str(typed)
    held = [word for word, down in (("ctrl", ctrl), ("alt", alt), ("shift", shift)) if down]
    return "+".join([*held, name])


def is_digit(name: str) -> bool:
    return len(name) == 1 and name in string.digits


def is_command(event: pygame.Event) -> bool:
    """Whether a press types nothing, although X11 sends text for it.

    AltGr types. It arrives as the right Alt, as Ctrl with Alt, or on a Mac as either Option key.
    """
    mod = event.dict.get("mod", 0)
    if mod & _ALT:
        return mod & (_ALT | pygame.KMOD_CTRL) == pygame.KMOD_LALT and not on_a_mac()
    return bool(mod & _CTRL) or (event.key in _KEYPAD and len(_plain_name(event)) > 1)


def is_modifier(event: pygame.Event) -> bool:
    return bool(pygame.K_LCTRL <= event.key <= pygame.K_RGUI or event.key == pygame.K_MODE)


def _plain_name(event: pygame.Event) -> str:
    key, scancode = event.key, event.dict.get("scancode", 0)
    if key in _KEYPAD:
        digit, movement = _KEYPAD[key]
        return digit if event.dict.get("mod", 0) & pygame.KMOD_NUM or on_a_mac() else movement
    if scancode in keyboard_layouts.DIGIT_ROW:
        return keyboard_layouts.DIGIT_ROW[scancode]
    sign = chr(key) if ord(" ") < key <= sys.maxunicode and key != pygame.K_DELETE else ""
    letter = _LETTER_PLACES.get(scancode)
    if letter and not (sign.isascii() and sign.isalpha()):
        # A layout with Latin letters keeps them where it has them. Any other borrows QWERTY's.
        foreign = not sign.isascii() and "LATIN" not in unicodedata.name(sign, "")
        if foreign or keyboard_layouts.lacks(letter):
            return letter
    return sign or pygame.key.name(key)
