"""A number as a code that people can pass on. docs/formats.md gives the format, which is fixed."""

import re
import unicodedata

from game.engine import TackleBoxError
from game.engine.errors import quoted
from game.i18n import _

LONGEST = 48
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_BITS, _GROUP, _CHECK = 5, 5, 4
"""The bits of a symbol, and the symbols of a group and of the check."""
_VERSION = 1
_PRIME = 1_048_573
"""A whole code is a multiple of it, which no wrong symbol and no swap of neighbours leaves it."""
_STIR = 1_000_003**11
"""Multiplying by it makes the codes of like games unlike."""
_LOOK_ALIKES = str.maketrans(
    "OILU" + "АВЕКМНОРСТУХІ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
    "011V" + "ABEKMH0PCTYX1" + "ABEZH1KMN0PTYX",
)


class CodeError(TackleBoxError):
    """Some text is not a code that can be played, or a game has no code."""


def spell(number: int, count: int) -> str:
    """One of `count` numbers, from 0. They all get codes of one length."""
    width = _GROUP
    while _modulus(width) < count:
        width += _GROUP
    stirred = number * _STIR % _modulus(width)
    checked = (_VERSION << _BITS * width | stirred) << _BITS * _CHECK
    checked += -checked % _PRIME
    places = reversed(range(1 + width + _CHECK))
    text = "".join(_SYMBOLS[(checked >> _BITS * place) % len(_SYMBOLS)] for place in places)
    return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))


def unspell(text: str) -> int:
    """Raises `CodeError`."""
    symbols = symbols_in(text)
    _check_shape(symbols)
    checked = 0
    for symbol in symbols:
        checked = (checked << _BITS) + _SYMBOLS.index(symbol)
    if checked % _PRIME:
        raise CodeError(_("This code has a typing slip, or a part of it is missing."))
    width = len(symbols) - 1 - _CHECK
    version, stirred = divmod(checked >> _BITS * _CHECK, 1 << _BITS * width)
    if version != _VERSION:
        raise from_a_newer_release()
    return stirred * pow(_STIR, -1, _modulus(width)) % _modulus(width)


def symbols_in(text: str) -> str:
    """Its letters and digits, as a code spells them."""
    capitals = unicodedata.normalize("NFKC", text).upper()
    return "".join(filter(str.isalnum, capitals)).translate(_LOOK_ALIKES)


def looks_like_a_code(text: str) -> bool:
    """Perhaps a mistyped one, but not a file's name."""
    is_path = re.search(r"[/\\]|\.\w", text)
    return not is_path and len(symbols_in(text)) >= 2 * _GROUP


def from_a_newer_release() -> CodeError:
    return CodeError(_("This code comes from a newer Tackle Box. Update yours to play it."))


def _modulus(width: int) -> int:
    return (1 << _BITS * width) - 1


def _check_shape(symbols: str) -> None:
    if not symbols:
        raise CodeError(_("There is no code here. Copy your friend's code first."))
    if len(symbols) > LONGEST:
        raise CodeError(_("This is too long for a code. Copy the code alone."))
    if stray := next((each for each in symbols if each not in _SYMBOLS), None):
        raise CodeError(_("No code has the letter {letter}.", letter=quoted(stray)))
    if len(symbols) % _GROUP or len(symbols) == _GROUP:
        raise CodeError(
            _("This code has too few or too many characters. They come in groups of five.")
        )
