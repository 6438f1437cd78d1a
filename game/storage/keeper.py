"""What a game gives storage."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from game.storage.coder import Coder
from game.storage.info import Result
from game.storage.logbook.pages import Medal
from game.storage.way import Way


class GameSettings(Struct, kw_only=True):
    """A game's last setup and its aids. Each field names its own key in `settings.json`."""

    set: str = ""
    """A `SetChoice.key`."""


class Keeper(Struct, frozen=True):
    house_file: Path
    settings: type[GameSettings]
    result: Callable[[Any, Any, Result], Result]
    """Fills in a result from the rules and the final state."""
    medals: Callable[[], Sequence[Medal]] = list
    ways: Sequence[type[Way]] = ()
    """Those whose part of a save is checked on opening, or that change how a game is kept."""
    blank: Callable[[dict[str, Any]], dict[str, Any]] = dict
    """From the house set's data: the same with its pieces left for the player to enter."""
    more_sets: Mapping[str, Path] = field(default_factory=dict)
    """Those that come with the program besides the house set, by id."""
    names: Callable[[Any, Mapping[str, Any], Result | None], dict[str, str]] = lambda *_: {}
    """From the set, the options and the result: the names, by id, that lists will need."""
    water: Callable[[Any], str] = lambda game_set: ""
    """Where a set is fished, as its postcard is named."""
    face: Callable[[Any, Mapping[str, Any]], str] = lambda game_set, options: ""
    """From the set and the options: the face of whoever the game is played for."""
    measures: Callable[[int, Result], tuple[tuple[int, ...], ...]] = lambda seed, result: ()
    is_quick: Callable[[Any], bool] = lambda game_set: False
    coder: Coder | None = None
    """For a game in which a friend can be challenged."""
