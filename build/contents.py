"""What the frozen program needs beyond its imports, and what it can do without."""

import pkgutil
import re
import sys
from importlib.util import find_spec
from pathlib import Path, PureWindowsPath

ROOT = Path(__file__).resolve().parent.parent

_UNUSED_MODULES = (
    # Tools and optional companions that happen to be installed.
    "_distutils_hack attr attrs numpy OpenGL pkg_resources setuptools tomli_w yaml",
    "typing_extensions",
    # Python has SHA-256 of its own, so OpenSSL stays out.
    "_hashlib _ssl ssl",
    # The game is offline and reads no archives.
    "_bz2 _lzma _uuid asyncio bz2 doctest email ftplib http lzma pdb pydoc pyexpat readline",
    "sqlite3 statistics tarfile tkinter unittest urllib.request webbrowser xml xmlrpc",
    # Parts of pygame that are not for players.
    "pygame.docs pygame.examples pygame.sndarray pygame.surfarray pygame.tests",
)

_UNUSED_FILES = re.compile(
    # pygame's default font.
    r"freesansbold\.ttf"
    # Every Linux desktop has these, and its graphics drivers need its own versions.
    r"|lib(gcc_s|stdc\+\+|z)\.so[.\d]*"
    # Part of Windows since Windows 10.
    r"|(api-ms-win-.*|ucrtbase)\.dll"
    # On Windows, SDL loads a codec only when a file needs it. The game has WAV, SVG and PNG,
    # and Ogg Vorbis, whose decoder is inside SDL2_mixer.dll: libogg serves only Opus.
    r"|(lib(jpeg|ogg|opus|tiff|wavpack|webp|xmp).*|portmidi)\.dll",
    re.IGNORECASE,
)


def command_modules() -> list[str]:
    """The command line imports these by name, where PyInstaller cannot see it."""
    commands = pkgutil.iter_modules([str(ROOT / "game" / "cli")])
    return [f"game.cli.{command.name}" for command in commands]


def speech_libraries() -> list[tuple[str, str]]:
    """Prism finds these by their folder, and they import `_cffi_backend`."""
    if sys.platform != "win32":
        return []
    spec = find_spec("prism")
    assert spec and spec.origin, "prismatoid is not installed"
    files = (Path(spec.origin).parent / "_native").iterdir()
    return [(str(file), "prism/_native") for file in files if file.suffix in (".dll", ".pyd")]


def unused_modules() -> list[str]:
    unused = " ".join(_UNUSED_MODULES).split()
    # Prism, which speaks on Windows, imports asyncio.
    return [name for name in unused if name != "asyncio" or sys.platform != "win32"]


def file_name(path: str) -> str:
    """The last part of a path with either kind of slash."""
    return PureWindowsPath(path).name


def is_needed(path: str) -> bool:
    return not _UNUSED_FILES.fullmatch(file_name(path))
