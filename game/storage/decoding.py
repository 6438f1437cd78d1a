"""Turns the bytes of a file, however it was saved, into plain data."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from game.engine import TackleBoxError
from game.engine.errors import quoted

T = TypeVar("T")

MAX_DEPTH = 32

_TOO_DEEP = f"is nested too deeply; the limit is {MAX_DEPTH} levels"
_TOML_TEXT = r"""(?s:"{3}.*?"{3}|'{3}.*?'{3})|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*"""
_ODD_SPACE = "[\xa0\u2000-\u200b\u202f\u3000\ufeff]"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def decode_text(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    for encoding in _encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeError:
            continue
        text = text.lstrip("\ufeff").removesuffix("\x1a")
        if "\0" in text:
            break
        if not text.strip():
            raise TackleBoxError("is empty")
        return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    raise TackleBoxError("is not plain text; save it as text in UTF-8")


def _encodings(content: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return [encoding]
    if b"\0" in content[:2]:
        return ["utf-16-le" if content[0] else "utf-16-be"]
    return ["utf-8", "cp1252"]


def decode_json(content: bytes) -> Any:
    text = decode_text(content)
    try:
        return _parse(json.loads, text, object_pairs_hook=_table, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        why = "it stops too soon" if cut else error.msg.removesuffix(" at").lower()
        where = f"line {error.lineno}, column {error.colno}"
        raise TackleBoxError(f"{where}: is not valid JSON ({why})") from None


def _parse(loads: Callable[..., T], text: str, **hooks: object) -> T:
    """Run a parser within the limits. Its own syntax errors pass through."""
    try:
        data = loads(text, **hooks)
    except RecursionError:
        raise TackleBoxError(_TOO_DEEP) from None
    except ValueError as error:
        if type(error) is ValueError:
            raise TackleBoxError("holds a number with too many digits") from None
        raise
    _check_depth(data)
    return data


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise TackleBoxError(f"has the field {quoted(key)} twice; remove one")
    return table


def _refuse_constant(word: str) -> None:
    raise TackleBoxError(f"is not valid JSON ({word} is not a number)")


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        nests = [node for node in level if isinstance(node, dict | list)]
        if not nests:
            return
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    raise TackleBoxError(_TOO_DEEP)


def decode_toml(content: bytes) -> dict[str, Any]:
    import tomllib

    # Text pasted from a web page brings code fences and odd spaces, which TOML does not allow.
    text = re.sub(r"\A(\s*)```\w*|```\s*\Z", r"\1", decode_text(content))
    text = re.sub(f"({_TOML_TEXT})|{_ODD_SPACE}", lambda found: found[1] or " ", text)
    # The parser's work grows with the square of a dotted key's length, so look before parsing.
    bare = re.sub(_TOML_TEXT, "", text)
    if any(key.count(".") >= MAX_DEPTH for key in re.split(r"[\n=,]", bare)):
        raise TackleBoxError(_TOO_DEEP)
    try:
        return _parse(tomllib.loads, text)
    except tomllib.TOMLDecodeError as error:
        raise TackleBoxError(_explain_toml(str(error), text)) from None


def _explain_toml(message: str, text: str) -> str:
    problem, _, where = message.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    found = re.match(r"line (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()
    if text.lstrip().startswith("{"):
        mend = "this looks like JSON or rich text, but a set is a plain TOML file"
    elif re.search("[“”„‘’]", line):
        mend = 'use straight quotes (") in place of curly ones'
    elif re.search(r"[−–—]\d", line):
        mend = "write a minus sign with the plain hyphen key (-)"
    elif not line.replace("\t", " ").isprintable():
        mend = "the line holds an invisible character; type it again"
    elif re.search("overwrite|twice|Duplicate|redefine|immutable", problem):
        mend = "a field is given twice; remove one"
    elif not found:
        mend = "the file stops too soon; close every quote, [ and {"
    elif problem.startswith("Unclosed"):
        mend = "a comma or a closing bracket is missing, here or on the line before"
    elif problem == "Invalid value":
        mend = "put text in quotes, and write numbers as plain digits"
    else:
        mend = "write each field as name = value, with text in quotes and commas in lists"
    return f"line {number}: {quoted(line, 60)} is not valid TOML; {mend}"
