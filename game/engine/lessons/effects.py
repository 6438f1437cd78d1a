"""The kinds of effect that a lesson can have.

Code that tells them apart ends its `match` with `assert_never`, so a type check names every place
that a new kind has to reach.
"""

from typing import assert_never

from msgspec import UNSET, Struct, UnsetType, field

from game.engine.errors import SetError
from game.engine.lessons import limits
from game.engine.limits import Limit
from game.engine.schema import check_range
from game.i18n import _


class Move(Struct, frozen=True):
    """The player rows one of these distances, either way."""

    distances: tuple[int, ...] = field(name="move")


class Flip(Struct, frozen=True):
    """The cards at these offsets from the boat turn over."""

    offsets: tuple[int, ...] = field(name="flip")


Effect = Move | Flip
"""Each kind encodes as a set file holds it: the key is its tag."""


class WrittenEffect(Struct, frozen=True, forbid_unknown_fields=True):
    """An effect in a set file, before it is known to be of exactly one kind."""

    move: tuple[int, ...] | UnsetType = UNSET
    flip: tuple[int, ...] | UnsetType = UNSET


def turns_cards(effect: Effect) -> bool:
    match effect:
        case Move():
            return False
        case Flip():
            return True
        case _:
            assert_never(effect)


def read_effect(where: str, written: WrittenEffect) -> Effect:
    """Raises a `SetError` about the field `where`."""
    effect: Effect
    match written.move, written.flip:
        case tuple(distances), UnsetType():
            effect = Move(distances)
        case UnsetType(), tuple(offsets):
            effect = Flip(offsets)
        case _:
            raise SetError(where, _("must hold either a move or a flip; give each its own {{ }}"))
    _check(where, effect)
    return effect


def _check(where: str, effect: Effect) -> None:
    match effect:
        case Move(distances):
            _check_numbers(f"{where}.move", distances, limits.DISTANCE)
        case Flip(offsets):
            _check_numbers(f"{where}.flip", offsets, limits.OFFSET)
        case _:
            assert_never(effect)


def _check_numbers(where: str, values: tuple[int, ...], limit: Limit) -> None:
    if not values:
        raise SetError(where, _("is empty; give it a number or remove the effect"))
    for place, value in enumerate(values, 1):
        check_range(f"{where}[{place}]", value, limit)
        if values.index(value) < place - 1:
            raise SetError(where, _("has {value} twice; remove one", value=value))
