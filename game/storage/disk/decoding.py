"""Turns the bytes of a file, however it was saved, into plain data."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from game.engine import TackleBoxError
from game.engine.errors import quoted
from game.i18n import N_, _
from game.storage.disk.western import first_doubt

T = TypeVar("T")

MAX_DEPTH = 32

_TOML_TEXT = r"""(?s:"{3}.*?"{3}|'{3}.*?'{3})|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*"""
_ODD_SPACE = "[\xa0\u2000-\u200b\u202f\u3000\ufeff]"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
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


def decode_text(content: bytes, meant: Callable[[str], str] = str) -> str:
    """UTF-8, UTF-16 or UTF-32, or else Windows-1252 if its spelling shows it to be that.

    `meant` leaves out of the text, but for its line ends, what does no harm if it is misread.
    """
    encoding = _encoding(content)
    try:
        text = _plain(content.decode(encoding or "utf-8"))
    except UnicodeError:
        if encoding or b"\0" in content:
            raise _not_text() from None
        text = _plain(content.decode("cp1252", "replace"))
        _check_western(meant(text))
    if "\0" in text:
        raise _not_text()
    if not text.strip():
        raise TackleBoxError(_("is empty"))
    return text


def _encoding(content: bytes) -> str | None:
    """The encoding that the first bytes show."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if b"\0" in content[:2]:
        return "utf-16-le" if content[0] else "utf-16-be"
    return None


def _plain(text: str) -> str:
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _not_text() -> TackleBoxError:
    return TackleBoxError(_("is not plain text; save it as text in UTF-8"))


def _check_western(text: str) -> None:
    if (place := first_doubt(text)) is not None:
        raise TackleBoxError(
            _(
                "line {line}: has letters in an old encoding that could be misread; "
                "save the file as UTF-8",
                line=text.count("\n", 0, place) + 1,
            )
        )


def looks_like(content: bytes) -> Literal["set", "json"] | None:
    """What a file was meant to be, even if it is damaged or its encoding is in doubt."""
    text = _plain(content.decode(_encoding(content) or "utf-8", "ignore"))
    if re.search(_SET_FIELD, text):
        return "set"
    return "json" if text.lstrip().startswith("{") else None


def decode_json(content: bytes) -> Any:
    text = decode_text(content)
    try:
        return _parse(json.loads, text, object_pairs_hook=_table, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise TackleBoxError(_explain_json(error, text)) from None


def _explain_json(error: json.JSONDecodeError, text: str) -> str:
    if re.search(_SET_FIELD, text):
        return _("is a set, but a JSON file such as a record is needed here")
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
        message = N_("line {line}, column {column}: is not valid JSON (it stops too soon)")
    else:
        known = (fault for start, fault in _JSON_FAULTS.items() if error.msg.startswith(start))
        message = next(known, N_("line {line}, column {column}: is not valid JSON"))
    return _(message, line=error.lineno, column=error.colno)


def _parse(loads: Callable[..., T], text: str, **hooks: object) -> T:
    """Run a parser within the limits. Its own syntax errors pass through."""
    try:
        data = loads(text, **hooks)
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


def _without_comments(text: str) -> str:
    return re.sub(_TOML_TEXT, lambda found: "" if found[0].startswith("#") else found[0], text)


def toml_text(content: bytes) -> str:
    """Text pasted from a web page brings code fences and odd spaces, which TOML does not allow."""
    text = re.sub(r"\A(\s*)```\w*|```\s*\Z", r"\1", decode_text(content, _without_comments))
    return re.sub(f"({_TOML_TEXT})|{_ODD_SPACE}", lambda found: found[1] or " ", text)


def decode_toml(content: bytes) -> dict[str, Any]:
    import tomllib

    text = toml_text(content)
    # The parser's work grows with the square of a dotted key's length, so look before parsing.
    bare = re.sub(_TOML_TEXT, "", text)
    if any(key.count(".") >= MAX_DEPTH for key in re.split(r"[\n=,]", bare)):
        raise _too_deep()
    try:
        return _parse(tomllib.loads, text)
    except tomllib.TOMLDecodeError as error:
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
