"""Steps, and their one text form."""

import re
from typing import Literal, NamedTuple

from game.engine.errors import MalformedStepError, quoted
from game.engine.limits import ID_LENGTH
from game.i18n import _

ID_PATTERN = f"[a-z0-9-]{{{ID_LENGTH.low},{ID_LENGTH.high}}}"
_NUMBERS = {None: "", "place": " (?P<n>[1-9][0-9]{0,5})", "signed": " (?P<n>[+-][1-9][0-9]{0,5})"}


class Verb(NamedTuple):
    """What follows a verb in the notation, and whether chance gives it."""

    id: bool = False
    number: Literal["place", "signed"] | None = None
    chance: bool = False


_VERBS: dict[str, Verb] = {}
_UNKNOWN = Verb()


def declare_verbs(**verbs: Verb) -> None:
    """Add a game's verbs to the notation. Two games may share one only if they agree on it."""
    for name, verb in verbs.items():
        if _VERBS.setdefault(name, verb) != verb:
            raise ValueError(f"{name} is already a verb with another meaning")


class Step(NamedTuple):
    """One decision, or one result of a shuffle or the spinner. `str(step)` is its notation."""

    verb: str
    id: str = ""
    n: int = 0

    @property
    def is_chance(self) -> bool:
        return _VERBS.get(self.verb, _UNKNOWN).chance

    def __str__(self) -> str:
        signed = _VERBS.get(self.verb, _UNKNOWN).number == "signed"
        number = f"{self.n:+}" if signed else str(self.n or "")
        return " ".join(part for part in (self.verb, self.id, number) if part)


def parse_step(text: str) -> Step:
    """Read a step such as `insert patience 2`."""
    name = text.partition(" ")[0]
    if (verb := _VERBS.get(name)) is not None:
        id = f" (?P<id>{ID_PATTERN})" if verb.id else ""
        if found := re.fullmatch(name + id + _NUMBERS[verb.number], text):
            parts = found.groupdict()
            return Step(name, parts.get("id", ""), int(parts.get("n", 0)))
    raise MalformedStepError(_("{text} is not a step of either game", text=quoted(text)))
