"""Reading within a limit, writing all or nothing, and taking turns with other running copies."""

import errno
import hashlib
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.i18n import _
from game.storage.disk.errors import FileError, reason

KB = 1024
MB = 1024 * KB
_LOCK_PATIENCE = 2.0
# What a held lock gives. Wine gives no number at all.
_LOCK_IS_HELD = (errno.EAGAIN, errno.EACCES, errno.EDEADLK, 0)

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, held: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)
else:
    import fcntl

    def _set_lock(descriptor: int, held: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content, refused unread when it is too large. Raises `FileError`."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(path, _("is a folder; choose a file"))
        if status.st_size <= limit:
            with path.open("rb") as file:
                # A pipe has no size, so the limit is checked again on what it gives.
                content = file.read((status.st_size or limit) + 1)
                if len(content) > status.st_size:
                    content += file.read(limit + 1 - len(content))
            if len(content) <= limit:
                return content
    except FileNotFoundError:
        raise FileError(path, _("there is no such file")) from None
    except OSError as error:
        raise FileError(path, _("cannot be read ({reason})", reason=reason(error))) from None
    except ValueError:
        raise FileError(path, _("is not a possible name for a file")) from None
    if limit >= MB:
        raise FileError(path, _("is too large; the limit is {size} MB", size=limit // MB))
    raise FileError(path, _("is too large; the limit is {size} kB", size=limit // KB))


def write_through(file: BinaryIO, content: bytes) -> None:
    """It returns once the content is on the disk."""
    file.write(content)
    file.flush()
    os.fsync(file.fileno())


def write_atomically(path: Path, content: bytes) -> None:
    """Leave the old content or the new, never a part. Call it while holding the file's lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            write_through(file, content)
        move_over(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def move_over(draft: Path, path: Path) -> None:
    # Windows refuses for as long as a reader or a virus scanner has the file open.
    for pause in (0.002, 0.01, 0.05, 0.2):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def write_new(folder: Path, stem: str, suffix: str, content: bytes, again: bool = False) -> Path:
    """Write under the first free name. Unless `again`, a file with this content will do."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
        return next(
            path
            for path in paths
            if not (again and os.path.lexists(path)) and _create(path, content)
        )
    except OSError as error:
        raise FileError(
            folder, _("cannot be written to ({reason})", reason=reason(error))
        ) from None


def _create(path: Path, content: bytes) -> bool:
    if os.path.lexists(path):
        with suppress(FileError):
            return read_bytes(path, len(content)) == content
        return False
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other threads and programs out. The system frees the lock if its holder dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        _acquire(descriptor)
        yield
    finally:
        with suppress(OSError):
            _set_lock(descriptor, False)
        os.close(descriptor)


def _acquire(descriptor: int) -> None:
    deadline = time.monotonic() + _LOCK_PATIENCE
    while True:
        try:
            return _set_lock(descriptor, True)
        except OSError as error:
            if error.errno not in _LOCK_IS_HELD:
                return None  # Some network drives have no locks; saving matters more.
        if time.monotonic() > deadline:
            raise TimeoutError(_("another copy of Tackle Box is using the folder"))
        time.sleep(0.001)
