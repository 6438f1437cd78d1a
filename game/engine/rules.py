"""What every game's rules offer."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from game.engine.errors import IllegalStepError
from game.engine.steps import Step

S = TypeVar("S")
Frozen = TypeVar("Frozen", bound=msgspec.Struct)


class Event(msgspec.Struct, frozen=True):
    """Something that happens on the table. Each game has its own kinds."""


class Moment(NamedTuple, Generic[S]):
    """An event, and the table just after it."""

    event: Event
    state: S


class Outcome(NamedTuple, Generic[S]):
    """Where a step leads, and everything that happens on the way, in order."""

    state: S
    moments: list[Moment[S]]


def happen(out: list[Moment[Frozen]], event: Event, state: Frozen, **changes: Any) -> Frozen:
    """Change a state, and note the event that did it."""
    state = msgspec.structs.replace(state, **changes)
    out.append(Moment(event, state))
    return state


class Rules(ABC, Generic[S]):
    """One game with its set and options, as pure functions over frozen states."""

    game: ClassVar[str]
    undo_past_chance: ClassVar[bool]
    """Whether a decision may be taken back once chance has answered it."""

    set: Any
    options: Any

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def legal(self, state: S) -> list[Step]:
        """Each legal next step, once. Empty when the game is over."""

    @abstractmethod
    def chance_due(self, state: S) -> bool: ...

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    @abstractmethod
    def summary(self, state: S) -> dict[str, object]:
        """The state as a trace shows it."""

    @abstractmethod
    def _advance(self, state: S, step: Step, moments: list[Moment[S]]) -> S:
        """Carry out a step that is known to be legal."""

    def apply(self, state: S, step: Step) -> Outcome[S]:
        """The one gate that every step passes. Raises `IllegalStepError`."""
        legal = self.legal(state)
        if step not in legal:
            names = sorted(map(str, legal))
            listed = ", ".join(names[:8]) + (", ..." if len(names) > 8 else "")
            why = f"the legal steps are: {listed}" if legal else "the game is over"
            raise IllegalStepError(f'"{step}" is not legal here; {why}')
        moments: list[Moment[S]] = []
        return Outcome(self._advance(state, step, moments), moments)
