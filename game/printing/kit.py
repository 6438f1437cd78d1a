"""What a game gives to be printed. Nothing in it is drawn until its page is written."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec

from pygame import FRect

from game.engine.limits import Limit
from game.ui.render.pen import Pen

P = ParamSpec("P")
Size = tuple[float, float]


class Picture(NamedTuple):
    """Equal pictures are drawn and stored once."""

    size: Size
    draw: Callable[..., object]
    arguments: tuple[Hashable, ...]


def picture(
    size: Size, draw: Callable[Concatenate[Pen, FRect, P], object], *args: P.args, **_: P.kwargs
) -> Picture:
    """`draw` is given a pen, the white box to fill, and `args`, which must be hashable."""
    return Picture(size, draw, args)


class Piece(NamedTuple):
    """Something to cut out. Both sides are of one size."""

    front: Picture
    back: Picture | None


class Batch(NamedTuple):
    """Pieces that are laid edge to edge. They are of one size, or else fill one level row."""

    name: str
    pieces: Sequence[Piece]


class Passage(NamedTuple):
    heading: str
    paragraphs: Sequence[str]


class Kit(NamedTuple):
    rules: Sequence[Passage]
    contents: Sequence[str]
    """A line for each kind of piece."""
    assembly: Sequence[str]
    """What is left to do once the pieces are cut out."""
    credits: Sequence[str]
    batches: Sequence[Batch]


class Printing(NamedTuple):
    """How a game's sets are printed. It can be pickled."""

    players: Limit
    """How many a print can be for. The fewest is the default."""
    kit: Callable[[Any, int], Kit]
    """From a set and the number of players. It is a top-level function."""
