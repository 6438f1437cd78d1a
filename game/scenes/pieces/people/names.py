"""Names that tell the people at one table apart, at full length and in a sentence."""

from collections.abc import Sequence
from functools import lru_cache

from game.storage.anglers.roster import NAME_LIMIT, name_key, numbered
from game.ui.render.graphemes import stops
from game.ui.render.text import measure

_SIZE, _ROOM, _ROOM_FOR_A_NUMBER = 38, 270, 40
"""A short name is at most this wide at this size."""


def _fits(words: str, room: float = _ROOM) -> bool:
    return measure(words, _SIZE) <= room


def _clipped(word: str) -> str:
    word = word[:NAME_LIMIT]
    openings = (f"{word[:end]}…" for end in reversed(stops(word)))
    return next(each for each in openings if _fits(each, _ROOM - _ROOM_FOR_A_NUMBER))


@lru_cache
def _short(name: str, others: tuple[str, ...]) -> str:
    if _fits(name):
        return name
    shared = {word for other in others for word in name_key(other).split()}
    words = name.split()
    own = [word for word in words if name_key(word) not in shared and not word.isdecimal()]
    word = (own or words)[0]
    return word if _fits(word, _ROOM if own else _ROOM - _ROOM_FOR_A_NUMBER) else _clipped(word)


def shortened(names: Sequence[str]) -> list[str]:
    """Each name if it leaves room for the rest of a sentence, or else its first unshared word."""
    return numbered([_short(name, (*names[:n], *names[n + 1 :])) for n, name in enumerate(names)])
