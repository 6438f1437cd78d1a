"""The voice of each system."""

import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import cached_property
from threading import Event
from typing import Any, Protocol

from game.i18n import _
from game.ui.desktop import outside_environment

_POLL_SECONDS, _ANSWER_SECONDS = 0.02, 5
_LETTERS_A_SECOND = 20
"""A guess at a screen reader that does not tell when it has finished."""


class VoiceError(Exception):
    """The voice is installed, but does not speak."""


class Voice(Protocol):
    """Its methods block, and are all called from one thread."""

    def say(self, text: str, language: str, stop: Event) -> None:
        """Returns when it has been said, or has been cut off because `stop` was set."""


def _run(command: Sequence[str], stop: Event, text: str = "") -> bool:
    """Returns whether the command ran to its end. It reads `text`."""
    try:
        with subprocess.Popen(
            command,
            env=outside_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as process:
            assert process.stdin is not None
            process.stdin.write(text.encode())
            process.stdin.close()
            while process.poll() is None:
                if stop.wait(_POLL_SECONDS):
                    process.kill()
                    return False
    except (OSError, UnicodeError) as error:
        raise VoiceError from error
    if process.returncode:
        raise VoiceError
    return True


def _ask(*command: str) -> str:
    try:
        return subprocess.run(
            command,
            env=outside_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_ANSWER_SECONDS,
        ).stdout.decode(errors="replace")
    except (OSError, subprocess.TimeoutExpired):
        return ""


class SpeechDispatcher:
    def __init__(self, program: str) -> None:
        self._program = program

    def say(self, text: str, language: str, stop: Event) -> None:
        if not _run([self._program, "-w", "-l", language, "--", text], stop):
            _ask(self._program, "-C")  # The server speaks on after its client has gone.


class MacVoice:
    def __init__(self, program: str) -> None:
        self._program = program

    @cached_property
    def _voices(self) -> dict[str, str]:
        """By language, the first that `say` lists. English keeps the system's own choice."""
        found = re.findall(r"(?m)^(.+?) +([a-z]{2,3})[_-]\w+ +#", _ask(self._program, "-v", "?"))
        return {language: name for name, language in reversed(found) if language != "en"}

    def say(self, text: str, language: str, stop: Event) -> None:
        voice = ["-v", self._voices[language]] if language in self._voices else []
        _run([self._program, *voice], stop, text)


class WindowsVoice:
    """A running screen reader, or else the system's voice, through Prism."""

    def __init__(self) -> None:
        self._context: Any = None
        self._backend: Any = None
        self._language = ""

    def say(self, text: str, language: str, stop: Event) -> None:
        try:
            self._say(text, language, stop)
        except Exception as error:  # Prism's errors are many, and some come as it loads.
            self._backend = None  # A screen reader may have closed.
            raise VoiceError from error

    def _say(self, text: str, language: str, stop: Event) -> None:
        if self._backend is None:
            import prism

            self._context = self._context or prism.Context()
            self._backend, self._language = self._context.create_best(), ""
        backend, can = self._backend, self._backend.features
        if language != self._language and can.supports_set_voice:
            self._choose_voice(language)
        (backend.output if can.supports_output else backend.speak)(text, interrupt=False)
        if can.supports_is_speaking:
            while not stop.wait(_POLL_SECONDS) and backend.speaking:
                pass
        else:
            stop.wait(len(text) / _LETTERS_A_SECOND)
        if stop.is_set() and can.supports_stop:
            backend.stop()

    def _choose_voice(self, language: str) -> None:
        backend, self._language = self._backend, language
        for index in (backend.voice, *range(backend.voices_count)):
            if backend.get_voice_language(index).lower().startswith(language):
                backend.voice = index
                return


def find_voice() -> Voice | None:
    if sys.platform == "win32":
        return WindowsVoice()
    if sys.platform == "darwin":
        return MacVoice(program) if (program := shutil.which("say")) else None
    return SpeechDispatcher(program) if (program := shutil.which("spd-say")) else None


def what_to_install() -> str:
    if sys.platform == "win32":
        return _("No voice: add one in the Speech settings of Windows")
    if sys.platform == "darwin":
        return _("No voice: add one under Spoken Content in System Settings")
    return _("No voice: install speech-dispatcher and espeak-ng")
