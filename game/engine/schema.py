"""Turns plain data into typed values, and says in plain words what is wrong with it.

Lists count from 1 in a field's path, as everything a player sees does.
"""

import difflib
import re
from collections.abc import Iterable, Sized
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from game.engine.errors import FieldError, NewerFormatError, SetError, quoted
from game.engine.steps import ID_PATTERN

T = TypeVar("T")

FORMAT = 1

_KINDS = {
    "int": "a whole number",
    "float": "a number with a decimal point",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list in [ ]",
    "object": "a table in { }",
    "null": "nothing",
}


def nearest(word: object, choices: Iterable[str]) -> str:
    """A suggestion for a misspelt word."""
    known = list(choices)
    close = difflib.get_close_matches(str(word)[:40].lower(), known, n=1, cutoff=0.4)
    return f'did you mean "{close[0]}"?' if close else f"use one of: {', '.join(known)}"


def check_format(data: object, error: type[FieldError]) -> None:
    """Refuse other versions first, since a later one may differ in any field."""
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version == FORMAT:
        return
    if version < FORMAT:
        raise error("format", f"must be {FORMAT}")
    raise NewerFormatError(
        f"format: this comes from a newer version of Tackle Box, and this one reads format "
        f"{FORMAT}; update Tackle Box to open it"
    )


def convert(data: object, kind: type[T], error: type[FieldError]) -> T:
    """`data` as a `kind`, or an `error` that names the field."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as cause:
        raise error(*_explain(str(cause), kind)) from None
    except UnicodeError:
        raise error("", "holds text that is not valid Unicode") from None


def _explain(message: str, kind: type[Any]) -> tuple[str, str]:
    problem, _, where = message.rpartition(" - at ") if " - at `" in message else (message, "", "")
    path = where.rpartition("$")[2].rstrip("`").replace("[...]", "")
    field = re.sub(r"\[(\d+)]", lambda m: f"[{int(m[1]) + 1}]", path)
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        fields = [f.encode_name for f in _type_at(kind, path).fields]
        field += "." + quoted(found[1]).strip('"')
        problem = f"is not a known field; {nearest(found[1], fields)}"
    elif found := re.fullmatch(r"Object missing required field `(.*)`", problem):
        field += f".{found[1]}"
        problem = "is missing; add it"
    elif found := re.fullmatch(r"Expected `(\w+).*`, got `(\w+)`", problem):
        got = _KINDS.get(found[2], f"a {found[2]}")
        problem = f"must be {_KINDS.get(found[1], found[1])}, not {got}"
    elif found := re.fullmatch(r"Invalid enum value '?(.*?)'?", problem, re.DOTALL):
        values = map(str, _type_at(kind, path).values)
        problem = f"cannot be {quoted(found[1])}; {nearest(found[1], values)}"
    return field.lstrip("."), problem


def _type_at(kind: type[Any], path: str) -> Any:
    node: Any = types.type_info(kind)
    for name in re.findall(r"\.(\w+)|\[\d+]", path):
        node = next(f.type for f in node.fields if f.name == name) if name else node.item_type
    return node


def check_range(
    field: str, value: int, low: int, high: int, error: type[FieldError] = SetError
) -> None:
    if not low <= value <= high:
        shown = value if abs(value) < 10**9 else "far out of range"
        raise error(field, f"is {shown}; make it a number from {low} to {high}")


def check_length(field: str, items: Sized, low: int, high: int) -> None:
    if not low <= len(items) <= high:
        wanted = f"exactly {low}" if low == high else f"from {low} to {high}"
        raise SetError(field, f"has {len(items)} entries; give it {wanted}")


def check_id(field: str, text: str) -> None:
    if not re.fullmatch(ID_PATTERN, text):
        raise SetError(field, f"is {quoted(text)}; write it with 1 to 24 of a-z, 0-9 and -")


def check_ids(field: str, ids: Iterable[str]) -> None:
    """Every id of a list is well formed and stands once."""
    seen: set[str] = set()
    for place, text in enumerate(ids, 1):
        check_id(f"{field}[{place}].id", text)
        if text in seen:
            raise SetError(f"{field}[{place}].id", f'"{text}" is used twice; rename one of them')
        seen.add(text)
