"""The files in `drafts/`. Each is one draft's own, so no draft can overwrite or remove another."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.engine.limits import FORMAT
from game.storage.disk.errors import FileError
from game.storage.disk.files import MB, digest, holds, locked, read_bytes, write_atomically

MAX_DRAFT_BYTES = 8 * MB


class Origin(Struct, frozen=True, omit_defaults=True):
    """Where a draft comes from."""

    game: str
    key: str
    """A `SetChoice.key`."""
    text: str
    """Of that set's file, when it was opened or last saved."""
    digest: str
    """Of the same file's bytes."""
    is_windows_1252: bool = False

    @property
    def is_bundled(self) -> bool:
        return not self.key or self.key.startswith("/")


class Kept(Struct):
    format: int
    origin: Origin
    saved: dict[str, Any]
    data: dict[str, Any]

    def encode(self) -> bytes:
        body = msgspec.json.encode(self)
        return digest(body).encode() + b"\n" + body


def decode_draft(content: bytes) -> Kept | None:
    """None if it is damaged or newer."""
    checksum, _end, body = content.partition(b"\n")
    if checksum == digest(body).encode():
        with suppress(msgspec.MsgspecError):
            kept = msgspec.json.decode(body, type=Kept)
            return kept if kept.format == FORMAT else None
    return None


class DraftFile:
    """A file is a draft's for as long as it holds what that draft last read or wrote."""

    def __init__(self, folder: Path, name: str = "", content: bytes | None = None) -> None:
        self._folder, self.name, self._content = folder, name, content

    def write(self, kept: Kept) -> None:
        """If another copy of the program has taken the file, it starts a new one."""
        content = kept.encode()
        with locked(self._folder.with_suffix(".lock")):
            if not self._is_ours():
                self.name, self._content = f"{kept.origin.game}-{os.urandom(12).hex()}.draft", None
            if content != self._content:
                write_atomically(self._folder / self.name, content)
                self._content = content

    def remove(self) -> None:
        if self._content is not None:
            with locked(self._folder.with_suffix(".lock")):
                if self._is_ours():
                    (self._folder / self.name).unlink()
                self._content = None

    def _is_ours(self) -> bool:
        return self._content is not None and holds(self._folder / self.name, self._content)


def read_drafts(folder: Path, game: str = "*") -> list[tuple[DraftFile, Kept | None]]:
    """The latest first. A file that cannot be opened just now is left out."""
    found = []
    with suppress(OSError):
        for path in folder.glob(f"{game}-*.draft"):
            with suppress(OSError, FileError):
                found.append(
                    (path.stat().st_mtime_ns, path.name, read_bytes(path, MAX_DRAFT_BYTES))
                )
    return [
        (DraftFile(folder, name, content), decode_draft(content))
        for _time, name, content in sorted(found, reverse=True)
    ]
