"""File names made from what a player has typed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

_LONGEST = 48
"""Letters. At four bytes each they leave room in any file system's 255."""
_WINDOWS_DEVICE = r"(?i)con|prn|aux|nul|(com|lpt)[0-9¹²³]"


def file_stem(name: str, fallback: str) -> str:
    """The words of a name in any script, joined by hyphens: never a path, a flag or a device."""
    letters = unicodedata.normalize("NFC", re.sub("['’]", "", name))
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    stem = "-".join(words)[:_LONGEST].rstrip("-")
    if re.fullmatch(_WINDOWS_DEVICE, stem):
        return f"{stem}-{fallback}"
    return stem or fallback


def numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """`pond.toml`, `pond-2.toml` and so on, without end."""
    yield folder / f"{stem}{suffix}"
    for number in count(2):
        yield folder / f"{stem}-{number}{suffix}"
