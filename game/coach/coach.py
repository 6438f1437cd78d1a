"""What a game gives the coach."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from game.engine.steps import Step

Player = Callable[[Any, Any], Step]
"""From the rules and a state. It is a plain function, so that another process can be sent it."""


class Advice(Protocol):
    """The expert's step. A game adds the facts behind it, and no words."""

    @property
    def step(self) -> Step: ...

    @property
    def certain(self) -> bool:
        """The facts are proved, and are no estimate."""


class Coach(NamedTuple):
    players: tuple[Player, Player, Player]
    """In the order of `LEVELS`."""
    advise: Callable[[Any, Any], Advice]
