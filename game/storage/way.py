"""A way to play, as storage knows it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self, TypeVar

import msgspec
from msgspec import Struct

from game.engine import Match, RecordError, Rules
from game.engine.schema import convert

T = TypeVar("T")


def passed_on(row: Sequence[T]) -> tuple[T, ...]:
    """Something by seat, once the start has passed to the second player."""
    return (*row[1:], *row[:1])


class Played(Protocol):
    """A game, or its summary."""

    @property
    def game(self) -> str: ...

    @property
    def players(self) -> int: ...

    @property
    def options(self) -> Mapping[str, Any]: ...

    @property
    def part(self) -> Mapping[str, Any]: ...


class Way(Struct, frozen=True):
    """Its fields are its part of a save. A game that holds the first of them is played this way.

    A way overrides only what it does differently.
    """

    game: ClassVar[str]
    mode: ClassVar[str] = "play"
    has_forks: ClassVar[bool] = True
    """A fork of one of its games is played this way too."""

    @classmethod
    def of(cls, played: Played) -> Self | None:
        """None for a game that is played another way. Raises `RecordError`."""
        if played.game != cls.game or cls.__struct_fields__[0] not in played.part:
            return None
        way = cls.held_by(played)
        return way if way.fits(played.players) else None

    @classmethod
    def held_by(cls, played: Played) -> Self:
        """For a game that is known to be played this way."""
        return convert(played.part, cls, RecordError)

    def stored(self) -> dict[str, Any]:
        part: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return part

    def fits(self, players: int) -> bool:
        """A game whose part does not fit its table is played the plain way."""
        return True

    def for_a_friend(self) -> Self | None:
        """How a friend plays this game as a challenge. None is the plain way."""
        return None

    @property
    def games_before(self) -> int:
        """In a run of games at one table, where the start passes on after each."""
        return 0

    def after(self, scores: Sequence[int]) -> Self | None:
        """The part of the game that follows one with these scores, if any does."""
        return None

    def rules_after(self, rules: Rules[Any], ours: Mapping[str, Any]) -> Rules[Any]:
        """This game's rules, from those of the game that it follows and our sets by key."""
        return rules


class Excerpt(Way, frozen=True):
    """A way whose games begin in the middle of a deal, and may stop before its end."""

    def for_a_friend(self) -> Self:
        return self

    @abstractmethod
    def position(self, match: Match[Any]) -> str:
        """Names where the game begins, which counts once in place of its whole deal."""

    @abstractmethod
    def released_name(self, whole_deal: str) -> str:
        """The name under which release 1.0 noted who had seen it."""
