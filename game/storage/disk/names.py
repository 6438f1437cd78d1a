"""File names made from what a player has typed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

_MOST_BYTES = 230
"""It leaves room for a number and a scratch file's marks in a file system's 255."""
_LONGEST = 48
_WINDOWS_DEVICE = r"(?i)con|prn|aux|nul|(com|lpt)[0-9¹²³]"


def file_stem(name: str, fallback: str) -> str:
    """The words of a name in any script, joined by hyphens: never a path, a flag or a device."""
    letters = unicodedata.normalize("NFC", re.sub("['’]", "", name))
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    stem = "-".join(words)[:_LONGEST].rstrip("-")
    if re.fullmatch(_WINDOWS_DEVICE, stem):
        return f"{stem}-{fallback}"
    return stem or fallback


def is_portable(name: str) -> bool:
    """Whether every system takes this for the name of one ordinary file."""
    return (
        name.isprintable()
        and len(name.encode()) <= _MOST_BYTES
        and not re.search(r'[/\\:*?"<>|]|[. ]$|^$', name)
        and not re.fullmatch(_WINDOWS_DEVICE, name.partition(".")[0].rstrip())
    )


def numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """`pond.toml`, `pond-2.toml` and so on, without end."""
    yield folder / f"{stem}{suffix}"
    for number in count(2):
        yield folder / f"{stem}-{number}{suffix}"
