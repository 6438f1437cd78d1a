"""Challenges as codes. Each field is one digit of a number, in a base of its own."""

from collections.abc import Sequence
from typing import Any

from game.engine import RecordError
from game.engine.rules import GameSet
from game.i18n import _
from game.storage.challenges.spelling import CodeError, from_a_newer_release, spell, unspell
from game.storage.coder import Challenge, Coder
from game.storage.games import KEEPERS
from game.storage.logbook.summary import set_key
from game.storage.sets.shelf import bundled_sets
from game.storage.way import Excerpt

_CODERS, _WATERS = range(8), range(16)


def code_of(challenge: Challenge) -> str:
    """Raises `CodeError`, which says why there is none."""
    rules = challenge.match.rules
    coder = KEEPERS[rules.game].coder
    assert coder is not None
    if isinstance(challenge.way, Excerpt):
        raise CodeError(_("A puzzle has no code. Send its number, or the game's file."))
    waters = [set_key(each) for each in _waters(rules.game, coder)]
    if set_key(rules.set) not in waters:
        raise CodeError(_("Only a game on a built-in water has a code. Send the game's file."))
    fields = coder.write(challenge)
    digits: list[tuple[Sequence[Any], Any]] = [
        (_CODERS, coder.number),
        (_WATERS, waters.index(set_key(rules.set))),
        *((values, fields[name]) for name, values in coder.fields.items()),
    ]
    number, weight = 0, 1
    for values, value in digits:
        if value not in values:
            raise CodeError(_("This game's seed is too long for a code. Send the game's file."))
        number += weight * values.index(value)
        weight *= _count(values)
    return spell(number, weight)


def read_code(text: str) -> Challenge:
    """Raises `CodeError`."""
    rest, number = divmod(unspell(text), len(_CODERS))
    rest, water = divmod(rest, len(_WATERS))
    for game, keeper in KEEPERS.items():
        if (coder := keeper.coder) and coder.number == number and water < len(coder.waters):
            return _read(coder, _waters(game, coder)[water], rest)
    raise from_a_newer_release()


def _read(coder: Coder, game_set: GameSet, rest: int) -> Challenge:
    fields = {}
    for name, values in coder.fields.items():
        rest, digit = divmod(rest, _count(values))
        fields[name] = values[digit]
    if rest:
        raise from_a_newer_release()
    try:
        return coder.read(game_set, fields)
    except (RecordError, IndexError):
        raise CodeError(_("This code holds no game that can be played.")) from None


def _waters(game: str, coder: Coder) -> list[GameSet]:
    ours = {choice.key: choice.set for choice in bundled_sets(game)}
    return [ours[key] for key in coder.waters]


def _count(values: Sequence[Any]) -> int:
    """`len` overflows on a range of seeds."""
    return values.index(values[-1]) + 1
