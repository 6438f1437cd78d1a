"""Turns the bytes of a file, however it was saved, into plain data."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

import charset_normalizer
import tomli

from game.engine import TackleBoxError
from game.engine.errors import quoted
from game.i18n import N_, _

T = TypeVar("T")

MAX_DEPTH = 32

_TOML_TEXT = r"""(?s:"{3}.*?"{3}|'{3}.*?'{3})|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*"""
_ODD_SPACE = "[\xa0\u2000-\u200b\u202f\u3000\ufeff]"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SET_FIELD = r"""(?im)^[^\S\n]*["']? *(format|game) *["']?[^\S\n]*="""
_JSON_FAULTS = {
    "Expecting value": N_("line {line}, column {column}: is not valid JSON (expecting value)"),
    "Expecting property name": N_(
        "line {line}, column {column}: is not valid JSON "
        "(expecting property name enclosed in double quotes)"
    ),
    "Expecting ','": N_(
        "line {line}, column {column}: is not valid JSON (expecting ',' delimiter)"
    ),
    "Expecting ':'": N_(
        "line {line}, column {column}: is not valid JSON (expecting ':' delimiter)"
    ),
    "Illegal trailing comma": N_(
        "line {line}, column {column}: is not valid JSON (remove the comma before the bracket)"
    ),
    "Extra data": N_("line {line}, column {column}: is not valid JSON (extra data)"),
    "Invalid control": N_(
        "line {line}, column {column}: is not valid JSON (invalid control character)"
    ),
    "Invalid \\": N_("line {line}, column {column}: is not valid JSON (invalid \\escape)"),
}


class Text(NamedTuple):
    text: str
    is_windows_1252: bool
    """Nothing in a file names its code page, so letters of another may have been misread."""


def decode_text(content: bytes) -> Text:
    readings = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    found = min(readings, key=_is_not_ours, default=None)
    if found is None or "\0" in str(found):
        raise _not_text()
    text = re.sub(r"\r\r\n|\r\n?", "\n", str(found).lstrip("\ufeff").removesuffix("\x1a"))
    if not text.strip():
        raise TackleBoxError(_("is empty"))
    return Text(text, found.encoding == "cp1252" and not text.isascii())


def _is_not_ours(reading: charset_normalizer.CharsetMatch) -> bool:
    """What we write in UTF-8 must read back, even with names that make another reading likelier."""
    return reading.encoding != "utf_8" or "\0" in str(reading)


def _not_text() -> TackleBoxError:
    return TackleBoxError(_("is not plain text; save it as text in UTF-8"))


def looks_like(content: bytes) -> Literal["set", "json"] | None:
    """What a file was meant to be, even if it is damaged. Only its ASCII is looked at."""
    text = content.decode("ascii", "ignore").replace("\0", "").replace("\r", "\n")
    if re.search(_SET_FIELD, text):
        return "set"
    return "json" if text.lstrip().startswith("{") else None


def decode_json(content: bytes) -> Any:
    try:
        return _parse(
            json.loads, content, object_pairs_hook=_table, parse_constant=_refuse_constant
        )
    except UnicodeError:
        raise _not_text() from None
    except json.JSONDecodeError as error:
        raise TackleBoxError(_explain_json(error)) from None


def _explain_json(error: json.JSONDecodeError) -> str:
    text = error.doc
    if not text.strip():
        return _("is empty")
    if re.search(_SET_FIELD, text):
        return _("is a set, but a JSON file such as a record is needed here")
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
        message = N_("line {line}, column {column}: is not valid JSON (it stops too soon)")
    else:
        known = (fault for start, fault in _JSON_FAULTS.items() if error.msg.startswith(start))
        message = next(known, N_("line {line}, column {column}: is not valid JSON"))
    return _(message, line=error.lineno, column=error.colno)


def _parse(loads: Callable[..., T], source: str | bytes, **hooks: object) -> T:
    """Run a parser within the limits. Its own syntax errors pass through."""
    try:
        data = loads(source, **hooks)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        if type(error) is ValueError:
            raise TackleBoxError(_("holds a number with too many digits")) from None
        raise
    _check_depth(data)
    return data


def _too_deep() -> TackleBoxError:
    return TackleBoxError(_("is nested too deeply; the limit is {most} levels", most=MAX_DEPTH))


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        key = Counter(pair[0] for pair in pairs).most_common(1)[0][0]
        raise TackleBoxError(_("has the field {field} twice; remove one", field=quoted(key)))
    return table


def _refuse_constant(word: str) -> None:
    raise TackleBoxError(_("is not valid JSON ({word} is not a number)", word=word))


def _check_depth(data: object) -> None:
    level = [data]
    for _depth in range(MAX_DEPTH + 1):
        nests = [node for node in level if isinstance(node, dict | list)]
        if not nests:
            return
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    raise _too_deep()


def toml_text(content: bytes) -> str:
    """Text pasted from a web page brings code fences and odd spaces, which TOML does not allow."""
    text = re.sub(r"\A(\s*)```\w*|```\s*\Z", r"\1", decode_text(content).text)
    return re.sub(f"({_TOML_TEXT})|{_ODD_SPACE}", lambda found: found[1] or " ", text)


def decode_toml(content: bytes) -> dict[str, Any]:
    text = toml_text(content)
    # The parser's work grows with the square of a dotted key's length, so look before parsing.
    bare = re.sub(_TOML_TEXT, "", text)
    if any(key.count(".") >= MAX_DEPTH for key in re.split(r"[\n=,]", bare)):
        raise _too_deep()
    try:
        return _parse(tomli.loads, text)
    except tomli.TOMLDecodeError as error:
        raise TackleBoxError(_explain_toml(str(error), text)) from None


def _explain_toml(message: str, text: str) -> str:
    problem, _at, where = message.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    found = re.match(r"line (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()
    if text.lstrip().startswith("{"):
        fault = N_(
            "line {line}: {text} is not valid TOML; "
            "this looks like JSON or rich text, but a set is a plain TOML file"
        )
    elif re.search("[“”„‘’]", line):
        fault = N_(
            'line {line}: {text} is not valid TOML; use straight quotes (") in place of curly ones'
        )
    elif re.search(r"[−–—]\d", line):
        fault = N_(
            "line {line}: {text} is not valid TOML; "
            "write a minus sign with the plain hyphen key (-)"
        )
    elif not line.replace("\t", " ").isprintable():
        fault = N_(
            "line {line}: {text} is not valid TOML; "
            "the line holds an invisible character; type it again"
        )
    elif re.search("overwrite|twice|Duplicate|redefine|immutable", problem):
        fault = N_("line {line}: {text} is not valid TOML; a field is given twice; remove one")
    elif not found:
        fault = N_(
            "line {line}: {text} is not valid TOML; "
            "the file stops too soon; close every quote, [ and {{"
        )
    elif problem.startswith("Unclosed"):
        fault = N_(
            "line {line}: {text} is not valid TOML; "
            "a comma or a closing bracket is missing, here or on the line before"
        )
    elif problem == "Invalid value":
        fault = N_(
            "line {line}: {text} is not valid TOML; "
            "put text in quotes, and write numbers as plain digits"
        )
    else:
        fault = N_(
            "line {line}: {text} is not valid TOML; "
            "write each field as name = value, with text in quotes and commas in lists"
        )
    return _(fault, line=number, text=quoted(line, 60))
