"""Sound effects, ambience and music. With no audio device, all of it is silent.

An open device keeps Windows awake even while it plays nothing, so it is closed at rest.
"""

import contextlib
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import pygame

from game.paths import ASSETS
from game.ui import sdl
from game.ui.soundtrack.ambience import Ambience
from game.ui.soundtrack.music import Music

_FOLDER = ASSETS / "sounds"
_RATE, _SPEAKERS, _BUFFER = 22050, 1, 1024
_EFFECT_CHANNELS = 15
_MOST_AT_ONCE = 2


class Volumes(NamedTuple):
    """Each from 0 to 1."""

    effects: float
    ambience: float
    music: float


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._wanted: list[str] = []
        self._due: list[str] = []
        """Effects that wait for the device."""
        self._porter = ThreadPoolExecutor(1, "audio")
        """Closes and reopens the device and loads loops: any can take longer than a frame."""
        self._ambience = Ambience(_FOLDER, self._porter)
        self._music = Music(_FOLDER / "music.ogg")
        self._waking: Future[bool] | None = None
        self._asleep = False
        self._missing = False
        """The device did not come back. It is looked for again after the next rest."""
        self.available = False

    def open(self) -> None:
        """Start the audio device. It can be slow, so this waits until the title is showing."""
        with contextlib.suppress(pygame.error, OSError, ImportError, NotImplementedError):
            pygame.mixer.init(_RATE, -16, _SPEAKERS, _BUFFER, allowedchanges=0)
            for path in _FOLDER.glob("*.wav"):
                if path.stem != "ambience":
                    self._sounds[path.stem] = pygame.mixer.Sound(path)
            self._set_channels()
            self.available = True

    def _set_channels(self) -> None:
        pygame.mixer.set_num_channels(self._ambience.channels + _EFFECT_CHANNELS)
        pygame.mixer.set_reserved(self._ambience.channels)
        self._asleep = False

    def play(self, name: str) -> None:
        self._wanted.append(name)

    def update(self, dt: float, volumes: Volumes, water: str, *, resting: bool = False) -> None:
        """Play this frame's effects; a skipped animation is heard by its last ones only."""
        wanted, self._wanted = list(dict.fromkeys(self._wanted))[-_MOST_AT_ONCE:], []
        if not self.available:
            return
        self._due = list(dict.fromkeys(self._due + wanted)) if volumes.effects else []
        needed = bool(
            self._due or volumes.ambience or volumes.music or (volumes.effects and not resting)
        )
        if self._ambience.loading or (self._asleep and not self._wake(needed)):
            return
        due, self._due = self._due, []
        for name in due:
            self._sounds[name].set_volume(volumes.effects)
            self._sounds[name].play()
        self._music.update(volumes.music, dt)
        self._ambience.update(water, volumes.ambience, dt)
        if not (needed or self._music.playing or pygame.mixer.get_busy()):
            self._asleep = True
            self._porter.submit(sdl.close_audio)

    def _wake(self, needed: bool) -> bool:
        """Returns whether the device is open again."""
        reopen = partial(sdl.reopen_audio, _RATE, _SPEAKERS, _BUFFER)
        if self._missing:
            self._missing, self._due = needed, []
        elif self._waking is None:
            self._waking = self._porter.submit(reopen) if needed else None
        elif self._waking.done():
            # A driver may answer only the thread that started it.
            self._missing, self._waking = not (self._waking.result() or reopen()), None
            if not self._missing:
                self._set_channels()
        return not self._asleep

    def close(self) -> None:
        self._porter.shutdown()
        if self.available:
            self.available = False
            pygame.mixer.quit()
