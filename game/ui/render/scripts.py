"""The scripts whose letters must be shaped: joined, stacked, reordered or run from the right."""

import unicodedata
from functools import lru_cache

RIGHT_TO_LEFT = ("Arab", "Hebr")
_CODES = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}
"""From the first word of a character's name to its script's code in ISO 15924."""


@lru_cache(maxsize=1024)
def script_of(char: str) -> str:
    """Empty for a character that needs no shaping."""
    name = unicodedata.name(char, "").removeprefix("EXTENDED ").replace("-", " ")
    return _CODES.get(name.partition(" ")[0], "")


def is_shaped(text: str) -> bool:
    return not text.isascii() and any(map(script_of, text))
