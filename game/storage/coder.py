"""What a challenge is, and what a game gives so that it can have them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine import Match
from game.storage.info import Feat
from game.storage.way import Played, Way


class Challenge(NamedTuple):
    match: Match[Any]
    """Before its first decision."""
    feat: Feat
    """The sender's."""
    way: Way | None = None


class Coder(Struct, frozen=True):
    """Codes last for good, so a coder's number and fields never change."""

    suits: Callable[[Played], bool]
    """Whether a game has one result, which a friend could better."""
    number: int
    """Tells its codes from those of other games."""
    waters: Sequence[str]
    """Keys of the bundled sets. A new one goes last."""
    fields: Mapping[str, Sequence[Any]]
    """Every value that each may have."""
    write: Callable[[Challenge], Mapping[str, Any]]
    """Gives the fields."""
    read: Callable[[Any, Mapping[str, Any]], Challenge]
    """From a set and the fields."""
