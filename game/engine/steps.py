"""Steps, and their one text form."""

import re
from typing import NamedTuple

from game.engine.errors import MalformedStepError, quoted

ID_PATTERN = "[a-z0-9-]{1,24}"
_ID = f" (?P<id>{ID_PATTERN})"
_PLACE = " (?P<n>[1-9][0-9]{0,5})"
_OPERANDS = {
    **dict.fromkeys(("lure", "spin", "accept", "bait", "keep", "release"), ""),
    **dict.fromkeys(("tile", "choose", "deal", "reveal"), _ID),
    **dict.fromkeys(("draw", "move"), _PLACE),
    **dict.fromkeys(("insert", "replace"), _ID + _PLACE),
    "spun": " (?P<n>[+-][1-9][0-9]{0,5})",
}
_CHANCE_VERBS = frozenset({"tile", "spun", "deal", "reveal"})


class Step(NamedTuple):
    """One decision, or one result of a shuffle or the spinner. `str(step)` is its notation."""

    verb: str
    id: str = ""
    n: int = 0

    @property
    def is_chance(self) -> bool:
        return self.verb in _CHANCE_VERBS

    def __str__(self) -> str:
        number = f"{self.n:+}" if self.verb == "spun" else str(self.n or "")
        return " ".join(part for part in (self.verb, self.id, number) if part)


def parse_step(text: str) -> Step:
    """Read a step such as `insert patience 2`."""
    verb = text.partition(" ")[0]
    found = re.fullmatch(verb + _OPERANDS[verb], text) if verb in _OPERANDS else None
    if not found:
        raise MalformedStepError(f"{quoted(text)} is not a step of either game")
    parts = found.groupdict()
    return Step(verb, parts.get("id", ""), int(parts.get("n", 0)))
