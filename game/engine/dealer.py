"""Dealers answer chance steps. They alone hold the secrets."""

import hashlib
from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar

from game.engine.steps import Step, parse_step

S_contra = TypeVar("S_contra", contravariant=True)


class Dealer(Protocol[S_contra]):
    def answer(self, state: S_contra) -> Step:
        """A legal chance step; always the same one for the same state."""

    def saved(self) -> dict[str, int]:
        """The fields that let a record rebuild this dealer."""


def roll(seed: int, kind: str, n: int, sides: int) -> int:
    """A fair number below `sides`. Saves rely on it being the same in every release."""
    digest = hashlib.sha256(f"{seed:x}/{kind}/{n}".encode()).digest()
    return int.from_bytes(digest, "big") % sides


class ScriptedDealer(Generic[S_contra]):
    """Gives the listed chance steps in order, then leaves the rest to another dealer.

    A step is used up once given, so a script suits games that are not undone past chance.
    """

    def __init__(self, script: Iterable[str], then: Dealer[S_contra]) -> None:
        self._script = iter([parse_step(text) for text in script])
        self._then = then

    def answer(self, state: S_contra) -> Step:
        return next(self._script, None) or self._then.answer(state)

    def saved(self) -> dict[str, int]:
        return self._then.saved()
