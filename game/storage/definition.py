"""What a game gives storage."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from msgspec import Struct

from game.storage.counting import Credit
from game.storage.info import Result


class GameSettings(Struct, kw_only=True):
    """A game's last setup and its aids. Each field names its own key in `settings.json`."""

    set: str = ""
    """A file's name in the sets folder; empty for the house set."""


class GameLog(Protocol):
    """A game's part of one angler's page."""

    def count(self, credit: Credit) -> None: ...


@dataclass(frozen=True)
class Keeper:
    house_file: Path
    template_notes: Mapping[str, str]
    """By field of the house set, the comment that the template puts above it."""
    settings: type[GameSettings]
    result: Callable[[Any, Any, Result], Result]
    """Fills in a result from the rules and the final state."""
    log: Callable[[], GameLog]
    names: Callable[[Any, Mapping[str, Any], Result | None], dict[str, str]] = lambda *_: {}
    """From the set, the options and the result: the names, by id, that lists will need."""
    is_quick: Callable[[Any], bool] = lambda game_set: False
    position: Callable[[Any, Any], object] = lambda rules, state: (rules.set, rules.summary(state))
    """From the rules and a state: as plain data, all that makes a puzzle the puzzle that it is."""
