"""Changes to the player's own sets: saving a draft, renaming, copying, exporting and deleting.

Each method raises `FileError`. No file's content is ever lost: what is deleted or replaced against
an outside change moves to `deleted-sets`.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from game.engine import TackleBoxError
from game.engine.words import COPY, label
from game.i18n import _
from game.storage.disk.decoding import toml_text
from game.storage.disk.errors import FileError, reason
from game.storage.disk.files import digest, locked, read_bytes, write_atomically, write_new
from game.storage.disk.names import numbered
from game.storage.games import KEEPERS
from game.storage.info import new_id
from game.storage.sets.drafts import Data, Draft, Origin, data_of, kept_drafts
from game.storage.sets.shelf import MAX_SET_BYTES, SetChoice, decode_set, tidied
from game.storage.sets.writing import rewritten

Clash = Literal["ask", "keep both", "replace"]


class ChangedOutsideError(FileError):
    """The file is no longer the one that its draft began from."""


class Workshop:
    def __init__(self, home: Path, game: str) -> None:
        self._game, self._home = game, home
        self._sets, self._deleted = home / "sets", home / "deleted-sets"
        self._drafts = home / "drafts"

    def drafts(self) -> tuple[dict[str, Draft], list[str]]:
        """By the key of the set that each began from, and the new names of any unreadable ones."""
        drafts, unreadable = kept_drafts(self._drafts, self._game)
        aside = [f"unreadable-{new_id()}.txt" for _path in unreadable]
        for path, name in zip(unreadable, aside, strict=True):
            with suppress(OSError):
                path.rename(path.with_name(name))
        return {draft.origin.key: draft for draft in drafts}, aside

    def open(self, key: str) -> Draft:
        """A bundled set opens as a copy."""
        if kept := self.drafts()[0].get(key):
            return kept
        origin, data = self._read(key)
        if origin.is_bundled:
            data["name"] += COPY
        return Draft(self._drafts, origin, data)

    def save(self, draft: Draft, clash: Clash = "ask") -> str:
        """Returns the key of the file. The draft must have no fault."""
        assert draft.set is not None
        origin = draft.origin
        path = self._path(origin.key)
        content = self._content(origin, data_of(draft.set))
        if origin.is_bundled or clash == "keep both":
            path = self._write_new(content)
        else:
            self._write_over(path, origin, content, ask=clash == "ask")
        draft.mark_saved(Origin(self._game, path.name, toml_text(content), digest(content)))
        return path.name

    def rename(self, key: str, name: str) -> None:
        """A draft of the set takes the name too, and is no further from its file than it was."""
        origin, data = self._read(key)
        content = self._content(origin, data | {"name": name})
        self._write_over(self._path(key), origin, content, ask=True)
        if (draft := self.drafts()[0].get(key)) and draft.origin == origin:
            draft.origin = Origin(self._game, key, toml_text(content), digest(content))
            draft.change(lambda data: data.update(name=name))

    def copy(self, key: str) -> str:
        origin, data = self._read(key)
        data["name"] = label(data["name"]) + COPY
        return self._write_new(self._content(origin, data), again=True).name

    def export(self, key: str) -> Path:
        content = read_bytes(self._path(key), MAX_SET_BYTES)
        return write_new(self._home / "exports", f"{self._game}-set", ".toml", content)

    def delete(self, key: str) -> None:
        self._move(self._sets / key, self._deleted)

    def deleted(self) -> list[SetChoice]:
        """Those that can be brought back, the latest first."""
        found = []
        with suppress(OSError):
            for path in sorted(self._deleted.iterdir(), key=os.path.getmtime, reverse=True):
                with suppress(FileError):
                    game_set = decode_set(path, read_bytes(path, MAX_SET_BYTES))
                    found.append(
                        SetChoice(path.name, label(game_set.name) or label(path.name), game_set)
                    )
        return [choice for choice in found if choice.set.game == self._game]

    def bring_back(self, key: str) -> str:
        return self._move(self._deleted / key, self._sets).name

    def _path(self, key: str) -> Path:
        keeper = KEEPERS[self._game]
        bundled = {"": keeper.house_file} | {
            f"/{id}": path for id, path in keeper.more_sets.items()
        }
        return bundled.get(key) or self._sets / Path(key).name

    def _read(self, key: str) -> tuple[Origin, Data]:
        content = read_bytes(path := self._path(key), MAX_SET_BYTES)
        data = data_of(decode_set(path, content))
        return Origin(self._game, key, toml_text(content), digest(content)), data

    def _content(self, origin: Origin, data: Data) -> bytes:
        """The file is read back first, so that no oddity in its text can change the set."""
        path, wanted = self._path(origin.key), tidied(data)
        with suppress(TackleBoxError, ValueError, LookupError):
            content = rewritten(origin.text, wanted).encode()
            if data_of(decode_set(path, content)) == wanted:
                return content
        comments = [line for line in origin.text.splitlines() if "#" in line]
        notes = "".join(f"# {line.lstrip('# ')}\n" for line in comments)
        return (notes + rewritten("", wanted)).encode()

    def _write_new(self, content: bytes, again: bool = False) -> Path:
        stem = f"my-{self._game}-set"
        if again:
            stem = next(p.stem for p in numbered(self._sets, stem, ".toml") if not p.exists())
        return write_new(self._sets, stem, ".toml", content)

    def _write_over(self, path: Path, origin: Origin, content: bytes, *, ask: bool) -> None:
        try:
            with locked(self._sets.with_suffix(".lock")):
                now = read_bytes(path, MAX_SET_BYTES) if os.path.lexists(path) else None
                if now is not None and digest(now) != origin.digest:
                    if ask:
                        raise ChangedOutsideError(path, _("has been changed by another program"))
                    write_new(self._deleted, path.stem, path.suffix, now)
                write_atomically(Path(os.path.realpath(path)), content)
        except OSError as error:
            raise FileError(path, _("cannot be written ({reason})", reason=reason(error))) from None

    def _move(self, path: Path, folder: Path) -> Path:
        moved = write_new(folder, path.stem, path.suffix, read_bytes(path, MAX_SET_BYTES))
        try:
            path.unlink()
        except OSError as error:
            raise FileError(path, _("cannot be removed ({reason})", reason=reason(error))) from None
        return moved
