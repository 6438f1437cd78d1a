"""Finds a font for each character, so that any name can be shown."""

import unicodedata
import warnings
from functools import lru_cache
from itertools import groupby

import pygame
import pygame.freetype

from game.paths import ASSETS

DISPLAY = str(ASSETS / "fonts" / "TackleDisplay-Regular.ttf")
BODY = str(ASSETS / "fonts" / "Nunito-ExtraBold.ttf")

_SYSTEM_FONTS = (
    # pygame names a font after its registry entry on Windows, less words such as "Unicode",
    "segoeui arialms microsoftyahei malgungothic yugothic yugothicregular msgothic nirmalaui "
    "leelawadeeui segoeuisymbol",
    # after its family wherever fontconfig lists it,
    "dejavusans notosans arialunicodems pingfangsc notosanscjksc notosanscjkjp droidsansfallback "
    "wenquanyimicrohei notoemoji symbola",
    # and after its file on macOS.
    "arialunicode pingfang hiraginosansgb applesdgothicneo geezapro kohinoor thonburi applesymbols",
)
_MOST_MARKS = 8
"""On one letter. Sorting a longer run takes time that grows with the square of its length."""
_UNKNOWN = "¤"


@lru_cache(maxsize=32)
def font(path: str, size: int, outline: int = 0) -> pygame.font.Font:
    face = pygame.font.Font(path, max(1, size))
    face.outline = outline
    return face


@lru_cache(maxsize=32)
def _glyphs(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


@lru_cache(maxsize=4096)
def _has(path: str, char: str) -> bool:
    try:
        return char.isascii() or _glyphs(path).get_metrics(char)[0] is not None
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=1)
def _system_fonts() -> list[str]:
    with warnings.catch_warnings(action="ignore"):
        found = map(pygame.font.match_font, " ".join(_SYSTEM_FONTS).split())
        return list(dict.fromkeys(filter(None, found)))


def _font_for(char: str) -> str | None:
    if _has(BODY, char):
        return BODY
    return next((path for path in _system_fonts() if _has(path, char)), None)


def showable(text: str) -> str:
    """Text without the characters that a font cannot be asked for, or endless piles of accents."""
    if text.isascii() and text.isprintable():
        return text
    kept, marks = [], 0
    for char in text:
        if char.isspace():
            char = " "
        if char.isprintable() and char != "\ufe0f":
            marks = marks + 1 if unicodedata.category(char).startswith("M") else 0
            if marks <= _MOST_MARKS:
                kept.append(char)
    return unicodedata.normalize("NFC", "".join(kept))


@lru_cache(maxsize=2048)
def runs(text: str, preferred: str) -> tuple[tuple[str, str], ...]:
    """Showable text as (font, piece) pairs. A sign stands in for a character that no font has."""
    if all(_has(preferred, char) for char in text):
        pieces = [(preferred, char) for char in text]
    else:
        pieces = [(path, c) if (path := _font_for(c)) else (BODY, _UNKNOWN) for c in text]
    return tuple(
        (path, "".join(char for _, char in group))
        for (path, _), group in groupby(pieces, lambda piece: (piece[0], piece[1] == " "))
    )
