"""What a game gives the engine."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from msgspec import Struct

from game.engine.dealer import Dealer
from game.engine.errors import SetError
from game.engine.match import Match
from game.engine.rules import GameSet, Moment, Rules


class Game(Struct, frozen=True):
    title: str
    parse_set: Callable[[object], GameSet]
    options: type[Struct]
    rules: Callable[[Any, Any], Rules[Any]]
    dealer: Callable[[Any, int, int | None], Dealer[Any]]
    """From the rules, a seed and perhaps a lake number."""
    narrate: Callable[[Any, Moment[Any], Sequence[str]], str]
    """An event in words, or nothing. It is given as many names as the caller had."""
    reopened_dealer: Callable[[Match[Any]], Dealer[Any]] = lambda match: match.dealer
    """The dealer that goes on with a record, whose chance steps outrank its seed."""
    doubts: Callable[[Any, Collection[str]], Iterable[SetError]] = lambda game_set, known: ()
    """What is valid in a set but probably not meant, given the species that have pictures."""
