"""The licence notices of a frozen program, composed from what it really holds."""

import platform
import re
import sys
import sysconfig
import textwrap
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from contents import ROOT, file_name

FILE_NAME = "LICENCES.txt"
_TEXTS = ROOT / "build" / "licences"

_PREFACE = """\
Tackle Box is free under the MIT licence. This file gives that licence and those of the
software and fonts that come with the program.

pygame-ce and some of the libraries that it uses are under the GNU Lesser General Public
License. Each entry says where to get the source. They are unmodified, and their compiled parts
are separate files that you may replace. To change any other part, install your version and
run `python build/package.py` in the source of Tackle Box.
"""


class UnknownLicenceError(Exception):
    """Something is bundled whose notice is missing."""


class Notice(NamedTuple):
    title: str
    words: str


def compose(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """The whole file, for a program with these Python modules and shared libraries."""
    with (_TEXTS / "index.toml").open("rb") as file:
        index = tomllib.load(file)
    entries = [*index["always"], *_entries_for(libraries, index["library"])]
    shared = sorted({name for entry in entries for name in entry.get("shared", ())})
    found = [
        Notice("Tackle Box", _read(ROOT / "LICENSE")),
        *(
            Notice(f"The font {path.name.removesuffix('-OFL.txt')}", _read(path))
            for path in sorted((ROOT / "assets" / "fonts").glob("*-OFL.txt"))
        ),
        _python(),
        *_packages(modules),
        *map(_from_index, entries),
        *(Notice(index["shared"][name], _read(_TEXTS / name)) for name in shared),
    ]
    listing = "".join(f"  - {notice.title}\n" for notice in found)
    rule = "=" * 79
    sections = (f"{rule}\n{title}\n{rule}\n\n{words}\n" for title, words in found)
    return "\n".join([_PREFACE, listing, *sections])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip("\n")


def _entries_for(libraries: Iterable[str], known: list[dict[str, str]]) -> Iterator[dict[str, str]]:
    names = {file_name(path) for path in libraries}
    # Python's own library is covered by Python's notice.
    unclaimed = {name for name in names if not re.match(r"(lib)?python(3|$)", name, re.I)}
    for entry in known:
        if claimed := {name for name in names if re.match(entry["files"], name, re.I)}:
            unclaimed -= claimed
            yield entry
    if unclaimed:
        raise UnknownLicenceError(
            f"No licence is known for {', '.join(sorted(unclaimed))}. Add it to "
            "build/licences/index.toml, or leave the file out in build/contents.py."
        )


def _from_index(entry: dict[str, str]) -> Notice:
    parts = [textwrap.fill(entry["words"], 79, break_on_hyphens=False)] if "words" in entry else []
    if "text" in entry:
        parts.append(_read(_TEXTS / entry["text"]))
    return Notice(entry["title"], "\n\n".join(parts))


def _python() -> Notice:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            words = f"{_read(path)}\n\n{_read(_TEXTS / 'python-incorporated.txt')}"
            return Notice(f"Python {platform.python_version()}", words)
    raise UnknownLicenceError(f"The Python in {sys.base_prefix} has no LICENSE.txt.")


def _packages(modules: Iterable[str]) -> Iterator[Notice]:
    owners = metadata.packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"game"}
    for name in sorted({owner for top in tops for owner in owners.get(top, ())}):
        package = metadata.distribution(name)
        title = f"{package.name} {package.version}"
        if package.name == "pygame-ce":  # Its wheel has no licence file in the usual place.
            yield Notice(title, _read(_TEXTS / "pygame-ce.txt").format(version=package.version))
            continue
        texts = [
            file.read_binary().decode(errors="replace").replace("\r\n", "\n").strip("\n")
            for file in package.files or ()
            if file.parts[0].endswith(".dist-info")
            and ("licenses" in file.parts or re.match("LICEN|COPYING", file.name))
        ]
        if not texts:
            raise UnknownLicenceError(f"{title} is bundled and has no licence file.")
        yield Notice(title, "\n\n".join(texts))
