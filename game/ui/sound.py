"""Sound effects and the lake's ambience. With no audio device, all of it is silent."""

import contextlib

import pygame

from game.paths import ASSETS

_MOST_AT_ONCE = 2


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._wanted: list[str] = []
        self._ambience = 0.0
        self.available = False

    def open(self) -> None:
        """Start the audio device. It can be slow, so this waits until the title is showing."""
        with contextlib.suppress(pygame.error, OSError, NotImplementedError):
            pygame.mixer.init(22050, -16, 1, 1024, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
            for path in (ASSETS / "sounds").glob("*.wav"):
                self._sounds[path.stem] = pygame.mixer.Sound(path)
            pygame.mixer.set_reserved(1)
            pygame.mixer.Channel(0).play(self._sounds["ambience"], loops=-1)
            pygame.mixer.Channel(0).pause()
            self.available = True

    def play(self, name: str) -> None:
        self._wanted.append(name)

    def update(self, effects: float, ambience: float) -> None:
        """Play this frame's effects; a skipped animation is heard by its last ones only."""
        wanted, self._wanted = list(dict.fromkeys(self._wanted))[-_MOST_AT_ONCE:], []
        if not self.available:
            return
        for name in wanted if effects else ():
            self._sounds[name].set_volume(effects)
            self._sounds[name].play()
        if ambience != self._ambience:
            self._ambience = ambience
            self._sounds["ambience"].set_volume(ambience)
            channel = pygame.mixer.Channel(0)
            (channel.unpause if ambience else channel.pause)()

    def close(self) -> None:
        if self.available:
            self.available = False
            pygame.mixer.quit()
