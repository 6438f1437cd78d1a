"""The kinds of effect that a lesson can have.

Code that tells them apart ends its `match` with `assert_never`, so a type check names every place
that a new kind has to reach.
"""

from typing import Literal, assert_never

from msgspec import UNSET, Struct, UnsetType, field

from game.engine.errors import SetError
from game.engine.lessons import limits
from game.engine.limits import Limit
from game.engine.schema import check_length, check_range
from game.i18n import _

Way = Literal["left", "right"]


class Move(Struct, frozen=True, omit_defaults=True):
    """The player rows one of these distances, either way unless it names one."""

    distances: tuple[int, ...] = field(name="move")
    way: Way | None = None


class Flip(Struct, frozen=True):
    """The cards at these offsets from the boat turn over."""

    offsets: tuple[int, ...] = field(name="flip")


class Either(Struct, frozen=True):
    """The player picks one of these lists of offsets to flip."""

    lists: tuple[tuple[int, ...], ...] = field(name="either")

    @property
    def flips(self) -> list[Flip]:
        return [Flip(offsets) for offsets in self.lists]


Effect = Move | Flip | Either
"""Each kind encodes as a set file holds it: the key is its tag."""


class WrittenEffect(Struct, frozen=True, forbid_unknown_fields=True):
    """An effect in a set file, before it is known to be of exactly one kind."""

    move: tuple[int, ...] | UnsetType = UNSET
    way: Way | UnsetType = UNSET
    flip: tuple[int, ...] | UnsetType = UNSET
    either: tuple[tuple[int, ...], ...] | UnsetType = UNSET


def turns_cards(effect: Effect) -> bool:
    match effect:
        case Move():
            return False
        case Flip() | Either():
            return True
        case _:
            assert_never(effect)


def is_printed(effect: Effect) -> bool:
    """Whether the rulebook knows this form, so that format 1 can hold it."""
    match effect:
        case Move(distances, way):
            return way is None and 0 not in distances
        case Flip():
            return True
        case Either():
            return False
        case _:
            assert_never(effect)


def read_effect(where: str, written: WrittenEffect) -> Effect:
    """Raises a `SetError` about the field `where`."""
    effect: Effect
    match written.move, written.flip, written.either:
        case tuple(distances), UnsetType(), UnsetType():
            effect = Move(distances, written.way or None)
        case UnsetType(), tuple(offsets), UnsetType():
            effect = Flip(offsets)
        case UnsetType(), UnsetType(), tuple(lists):
            effect = Either(lists)
        case _:
            problem = _("must hold one move, flip or either; give each its own {{ }}")
            raise SetError(where, problem)
    if written.way and written.move is UNSET:
        raise SetError(f"{where}.way", _("belongs only beside a move; remove it"))
    _check(where, effect)
    return effect


def _check(where: str, effect: Effect) -> None:
    match effect:
        case Move(distances):
            _check_filled(f"{where}.move", distances, limits.DISTANCE)
            if not any(distances):
                raise SetError(f"{where}.move", _("goes nowhere; give it a distance above 0"))
        case Flip(offsets):
            _check_filled(f"{where}.flip", offsets, limits.OFFSET)
        case Either(lists):
            _check_lists(f"{where}.either", lists)
        case _:
            assert_never(effect)


def _check_lists(where: str, lists: tuple[tuple[int, ...], ...]) -> None:
    check_length(where, lists, limits.CHOICES)
    for place, offsets in enumerate(lists, 1):
        _check_numbers(f"{where}[{place}]", offsets, limits.OFFSET)
        if set(offsets) in map(set, lists[: place - 1]):
            problem = _("flips the same cards as an earlier choice; change or remove it")
            raise SetError(f"{where}[{place}]", problem)


def _check_filled(where: str, values: tuple[int, ...], limit: Limit) -> None:
    if not values:
        raise SetError(where, _("is empty; give it a number or remove the effect"))
    _check_numbers(where, values, limit)


def _check_numbers(where: str, values: tuple[int, ...], limit: Limit) -> None:
    for place, value in enumerate(values, 1):
        check_range(f"{where}[{place}]", value, limit)
        if values.index(value) < place - 1:
            raise SetError(where, _("has {value} twice; remove one", value=value))
