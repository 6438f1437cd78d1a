"""The one way out for everything worth saying aloud."""

from collections.abc import Callable
from typing import Literal, NamedTuple

Kind = Literal["event", "prompt", "notice", "focus", "pointer"]


class Announcement(NamedTuple):
    kind: Kind
    text: str


class Announcer:
    def __init__(self) -> None:
        self.listeners: list[Callable[[Announcement], object]] = []
        self._standing: dict[Kind, tuple[object, str]] = {}

    def say(self, kind: Kind, text: str) -> None:
        if text:
            for listener in self.listeners:
                listener(Announcement(kind, text))

    def follow(self, kind: Kind, source: object, text: str) -> None:
        """For what stays on the screen: it is said when its source or its words change.

        Of a prompt, only the lines that are new are said.
        """
        known, before = self._standing.get(kind, (None, ""))
        if (known, before) != (source, text):
            self._standing[kind] = source, text
            old = before.split("\n") if kind == "prompt" and known == source else []
            self.say(kind, "\n".join(line for line in text.split("\n") if line not in old))

    def afresh(self, *kinds: Kind) -> None:
        """What stands on the screen will be said again."""
        for kind in kinds:
            self._standing.pop(kind, None)
