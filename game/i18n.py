"""Translation: one gettext message for each sentence, with named fields.

A field's value is put in after the message is translated, so what a player typed is never read as
a format. Text is English until the window chooses a language; commands never choose one.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol


class Catalogue(Protocol):
    """What `gettext.GNUTranslations` offers."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


_chosen: Catalogue | None = None
_english = ContextVar("english", default=False)


def use(catalogue: Catalogue | None) -> None:
    """Choose the language of every later message; None is English."""
    global _chosen
    _chosen = catalogue


@contextmanager
def in_english() -> Iterator[None]:
    """For text that programs read, whatever language the window is in."""
    token = _english.set(True)
    try:
        yield
    finally:
        _english.reset(token)


def _catalogue() -> Catalogue | None:
    return None if _english.get() else _chosen


def _(message: str, /, **fields: object) -> str:
    catalogue = _catalogue()
    return (catalogue.gettext(message) if catalogue else message).format(**fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also the field `{count}`."""
    if catalogue := _catalogue():
        return catalogue.ngettext(one, many, count).format(count=count, **fields)
    return (one if count == 1 else many).format(count=count, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a short message whose meaning depends on where it stands."""
    catalogue = _catalogue()
    return (catalogue.pgettext(context, message) if catalogue else message).format(**fields)


def N_(message: str) -> str:
    """Marks a message in a constant. Pass it to `_` where it is shown."""
    return message


def _split(items: Iterable[object]) -> tuple[str, str]:
    *others, last = [str(item) for item in items] or [""]
    return comma_list(others), last


def comma_list(items: Iterable[object]) -> str:
    """`a, b, c`."""
    return pgettext("between the items of a list", ", ").join(map(str, items))


def and_list(items: Iterable[object]) -> str:
    """`a, b and c`."""
    others, last = _split(items)
    return _("{others} and {last}", others=others, last=last) if others else last


def or_list(items: Iterable[object]) -> str:
    """`a, b or c`."""
    others, last = _split(items)
    return _("{others} or {last}", others=others, last=last) if others else last


def sentences(*whole: str | None) -> str:
    """Whole sentences one after another, leaving out those that are empty."""
    return " ".join(filter(None, whole))


def notes(*whole: str | None) -> str:
    """Short, separate notes on one line, leaving out those that are empty."""
    return " · ".join(filter(None, whole))


def percent(chance: float) -> str:
    """A whole percentage that never rounds a possibility up to certainty or down to nothing."""
    if 0 < chance < 0.005:
        return _("under 1%")
    if 0.995 <= chance < 1:
        return _("over 99%")
    return _("{number}%", number=f"{chance * 100:.0f}")
