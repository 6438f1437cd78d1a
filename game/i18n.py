"""Translation: one gettext message for each sentence, with named fields.

A field's value is put in after the message is translated, so what a player typed is never read as
a format. Text is English until the window chooses a language; commands never choose one.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, Literal, ParamSpec, Protocol

P = ParamSpec("P")
_REMEMBERED = 64


class Catalogue(Protocol):
    """What `gettext.GNUTranslations` offers."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


_chosen: Catalogue | None = None
_meanwhile = ContextVar[Catalogue | None]("meanwhile")


def use(catalogue: Catalogue | None) -> None:
    """Choose the language of every later message; None is English."""
    global _chosen
    _chosen = catalogue


@contextmanager
def using(catalogue: Catalogue | None) -> Iterator[None]:
    """For one piece of work, whatever language the window is in."""
    token = _meanwhile.set(catalogue)
    try:
        yield
    finally:
        _meanwhile.reset(token)


def in_english() -> AbstractContextManager[None]:
    """For text that is stored, or that programs read."""
    return using(None)


def _(message: str, /, **fields: object) -> str:
    if catalogue := _meanwhile.get(_chosen):
        return _fill(catalogue.gettext(message), fields)
    return message.format(**fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also the field `{count}`."""
    if catalogue := _meanwhile.get(_chosen):
        return _fill(catalogue.ngettext(one, many, count), {"count": count, **fields})
    return (one if count == 1 else many).format(count=count, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a short message whose meaning depends on where it stands."""
    if catalogue := _meanwhile.get(_chosen):
        return _fill(catalogue.pgettext(context, message), fields)
    return message.format(**fields)


def varied(message: str, by: object, /, **fields: object) -> str:
    """A marked message whose translation may depend on how the value `by` begins.

    It lists its exceptions after itself, each with a pattern: `{a} y {b} | h?i={a} e {b}`.
    """
    if not (catalogue := _meanwhile.get(_chosen)):
        return message.format(**fields)
    usual, exceptions = forms_in(catalogue.gettext(message))
    apt = (words for start, words in exceptions.items() if re.match(start, str(by), re.IGNORECASE))
    return _fill(next(apt, usual), fields)


def worded(make: Callable[P, str]) -> Callable[P, str]:
    """Remembers, for each language, words that a board asks for in every frame."""

    @lru_cache(maxsize=_REMEMBERED)
    def remembered(_catalogue: object, *args: Any, **kwargs: Any) -> str:
        return make(*args, **kwargs)

    @wraps(make)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> str:
        return remembered(_meanwhile.get(_chosen), *args, **kwargs)  # type: ignore[arg-type]

    return lookup


def N_(message: str) -> str:
    """Marks a message in a constant. Pass it to `_` where it is shown."""
    return message


class _Field:
    """A value as a translation takes it: a name in one of its forms, a number with its marks."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        if not spec or spec.isalpha():
            return _form(self._value, spec)
        marks = {
            ord(","): pgettext("between the thousands of a number", ","),
            ord("."): pgettext("before the decimals of a number", "."),
        }
        return format(self._value, spec).translate(marks)


def _fill(message: str, fields: Mapping[str, object]) -> str:
    if fields and ":" in message:
        fields = {key: _Field(value) for key, value in fields.items()}
    return message.format_map(fields)


NameKind = Literal["fish", "lesson", "lake card", "set"]
ANY_NAME = "{name}"
"""The message of each kind that gives the forms of a name which the catalogue lacks."""


class Name(str):
    """A translated name. A sentence that says `{fish:acc}` takes its form `acc`."""

    forms: Mapping[str, str] = {}


def _name(plain: str, forms: Mapping[str, str]) -> Name:
    name = Name(plain)
    name.forms = forms
    return name


def _form(value: object, form: str) -> str:
    return str(value.forms.get(form, value) if isinstance(value, Name) else value)


def forms_in(entry: str) -> tuple[str, dict[str, str]]:
    """The parts of an entry such as `Pstrąg | acc=pstrąga | few=pstrągi`."""
    plain, *others = (part.strip() for part in entry.split("|"))
    return plain, {form: words for form, _sign, words in (each.partition("=") for each in others)}


def named(kind: NameKind, english: str) -> str:
    """The name of something in a set. One that is not ours stays as it was written."""
    if not (catalogue := _meanwhile.get(_chosen)):
        return english
    if (entry := catalogue.pgettext(kind, english)) != english:
        return _name(*forms_in(entry))
    _plain, forms = forms_in(catalogue.pgettext(kind, ANY_NAME))
    return _name(english, {form: words.format(name=english) for form, words in forms.items()})


def _listed(items: Iterable[object], join: Callable[[list[str]], str]) -> str:
    """A list of names has the forms that they have."""
    every = list(items)
    plain = join([str(item) for item in every])
    forms = {form for item in every if isinstance(item, Name) for form in item.forms}
    if not forms:
        return plain
    return _name(plain, {form: join([_form(item, form) for item in every]) for form in forms})


def comma_list(items: Iterable[object]) -> str:
    """`a, b, c`."""
    return _listed(items, pgettext("between the items of a list", ", ").join)


def _ending_with(message: str, items: Iterable[object]) -> str:
    def join(words: list[str]) -> str:
        if len(words) < 2:
            return "".join(words)
        return varied(message, words[-1], others=comma_list(words[:-1]), last=words[-1])

    return _listed(items, join)


def and_list(items: Iterable[object]) -> str:
    """`a, b and c`."""
    return _ending_with(N_("{others} and {last}"), items)


def or_list(items: Iterable[object]) -> str:
    """`a, b or c`."""
    return _ending_with(N_("{others} or {last}"), items)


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
    return _("{number}%", number=round(chance * 100))
