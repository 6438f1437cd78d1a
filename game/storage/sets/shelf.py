"""The house sets, and the player's own set files."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.engine import SetError, TackleBoxError, parse_set
from game.engine.errors import quoted
from game.engine.games import GAMES
from game.engine.rules import GameSet
from game.engine.words import label
from game.i18n import _, worded
from game.paths import ASSETS
from game.storage.disk.decoding import decode_toml, looks_like
from game.storage.disk.errors import FileError, Notices, about
from game.storage.disk.files import KB, read_bytes, write_new
from game.storage.games import KEEPERS
from game.storage.saves.records import MAX_RECORD_BYTES
from game.storage.sets.templates import template

MAX_SET_BYTES = 256 * KB
_BACKUPS = ("~", ".bak")
"""How the names end of the copies that editors leave beside a file."""


class SetChoice(NamedTuple):
    key: str
    """The file's name in the sets folder; empty for the house set, `/ID` for another bundled."""
    name: str
    set: GameSet


@cache
def house_set(game: str) -> GameSet:
    return read_set(KEEPERS[game].house_file)


@cache
def bundled_sets(game: str) -> list[SetChoice]:
    """The house set, then the others that come with the program."""
    more = {f"/{id}": read_set(path) for id, path in KEEPERS[game].more_sets.items()}
    return [SetChoice(key, one.name, one) for key, one in {"": house_set(game), **more}.items()]


def read_set(path: Path) -> GameSet:
    """Read a set file of either game as people save and type it. Raises `FileError`."""
    return decode_set(path, read_bytes(path, MAX_SET_BYTES))


@cache
def pictured_species() -> frozenset[str]:
    names = (path.stem.removeprefix("fish-") for path in (ASSETS / "art").glob("fish-*.svg"))
    return frozenset(names) - {"generic"}


def _doubts(game_set: GameSet) -> Iterable[SetError]:
    return GAMES[game_set.game].doubts(game_set, pictured_species())


@worded
def _house_doubts(game: str) -> str:
    return "\n".join(map(str, _doubts(house_set(game))))


def doubts_about(game_set: GameSet) -> list[SetError]:
    """What is valid in a set, but probably not meant. What it has from the house set is meant."""
    meant = _house_doubts(game_set.game).split("\n")
    return [doubt for doubt in _doubts(game_set) if str(doubt) not in meant]


def is_set(path: Path) -> bool:
    """Whether a file is meant as a set rather than a record. Raises `FileError` if as neither.

    Its ending only decides which faults to tell of, when its content is past recognising.
    """
    if kind := looks_like(read_bytes(path, MAX_RECORD_BYTES)):
        return kind == "set"
    if _named_as_set(path) or path.suffix.lower() == ".json":
        return _named_as_set(path)
    raise FileError(path, _("is neither a set nor the record of a game"))


def _named_as_set(path: Path) -> bool:
    # Notepad and TextEdit like to add .txt to a name.
    return path.name.lower().endswith((".toml", ".toml.txt"))


def _belongs_on_shelf(path: Path) -> bool:
    if path.name.startswith(".") or path.name.lower().endswith(_BACKUPS):
        return False
    with suppress(OSError, FileError):
        return path.is_file() and (
            _named_as_set(path) or looks_like(read_bytes(path, MAX_SET_BYTES)) == "set"
        )
    return False


def decode_set(path: Path, content: bytes) -> GameSet:
    try:
        return parse_set(tidied(decode_toml(content)))
    except TackleBoxError as error:
        raise about(path, error) from None


def plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).strip().lower()


def tidied(value: Any, field: str = "") -> Any:
    """Keys, ids and species in lower case, and all text without stray spaces."""
    if isinstance(value, str):
        return value.strip() if field.rpartition(".")[2] == "name" else plain(value)
    if isinstance(value, list):
        return [tidied(item, f"{field}[{n}]") for n, item in enumerate(value, 1)]
    if not isinstance(value, dict):
        return value
    spelt: dict[str, str] = {}
    for key in value:
        if (first := spelt.setdefault(plain(key), key)) != key:
            raise SetError(
                field,
                _(
                    "{one} and {other} are one field; remove one",
                    one=quoted(first),
                    other=quoted(key),
                ),
            )
    return {
        tidy: tidied(value[key], f"{field}.{quoted(tidy)[1:-1]}".lstrip("."))
        for tidy, key in spelt.items()
    }


class SetShelf:
    """The `sets` folder. It is looked at afresh on each call, so edits show at once."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "sets"
        self._notices = Notices()
        self._decoded: dict[bytes, GameSet] = {}

    def choices(self, game: str) -> list[SetChoice]:
        """The bundled sets, then the player's sets for this game; no two share a name."""
        choices = [*bundled_sets(game)]
        errors = []
        for path in self._files():
            try:
                found = self._check(path, read_bytes(path, MAX_SET_BYTES))
            except FileError as error:
                errors.append(error)
                continue
            if found.game == game:
                name = label(found.name) or label(path.name)
                if any(choice.name == name for choice in choices):
                    name = _("{set} ({file})", set=name, file=label(path.name))
                choices.append(SetChoice(path.name, name, found))
        self._notices.unreadable(errors)
        return choices

    def own(self, game: str) -> list[SetChoice]:
        return self.choices(game)[len(bundled_sets(game)) :]

    def add(self, path: Path) -> SetChoice:
        """Check a set file and copy it in, unless it is there already. Raises `FileError`."""
        content = read_bytes(path, MAX_SET_BYTES)
        found = self._check(path, content)
        if not any(choice.set == found for choice in self.own(found.game)):
            stem = re.sub(r"[^a-z0-9]+", "-", path.stem.lower())[:40].strip("-")
            write_new(self.folder, f"{found.game}-{stem}".rstrip("-"), ".toml", content)
        for choice in self.own(found.game):
            if choice.set == found:
                return choice
        raise FileError(self.folder, _("cannot be read"))

    def write_template(self, game: str) -> Path:
        """A commented copy of the house set to edit. Raises `FileError`."""
        text = template(KEEPERS[game])
        return write_new(self.folder, f"my-{game}-set", ".toml", text.encode())

    def notices(self) -> list[str]:
        return self._notices.drain()

    def _files(self) -> list[Path]:
        with suppress(OSError):
            return sorted(filter(_belongs_on_shelf, self.folder.iterdir()))
        return []

    def _check(self, path: Path, content: bytes) -> GameSet:
        if content not in self._decoded:
            self._decoded[content] = decode_set(path, content)
        return self._decoded[content]
