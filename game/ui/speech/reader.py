"""Decides what is read aloud, and what has gone stale.

Whatever was said before the player last acted is stale. Until then events are told in order and in
full, a prompt gives way to the next prompt, and a control to the next control.
"""

from collections.abc import Callable

from game.ui.announcer import Announcement, Announcer, Kind
from game.ui.speech import voices
from game.ui.speech.speaker import Speaker

_CONTROLS: tuple[Kind, ...] = ("focus", "pointer")
_OUTDATES: dict[Kind, tuple[Kind, ...]] = {
    "prompt": ("prompt", *_CONTROLS),
    "focus": _CONTROLS,
    "pointer": _CONTROLS,
}


class Reader:
    def __init__(self, announcer: Announcer, notify: Callable[[str], None]) -> None:
        self.language = "en"
        self.on = False
        self._announcer, self._notify = announcer, notify
        self._speaker: Speaker | None = None
        self._last: list[Announcement] = []
        self._acted = self._complained = False
        announcer.listeners.append(self._hear)

    @property
    def speaking(self) -> bool:
        return self._speaker is not None and self._speaker.speaking

    @property
    def _mute(self) -> bool:
        return self._speaker is None or self._speaker.failed

    def lack(self) -> str | None:
        """What to install, if there is no voice that speaks."""
        mute = self._mute if self.on else voices.find_voice() is None
        return voices.what_to_install() if mute else None

    def switch(self, on: bool) -> None:
        if on == self.on:
            return
        self.on, self._complained, self._last = on, False, []
        if self._speaker:
            self._speaker.close()
            self._speaker = None
        if on:
            voice = voices.find_voice()
            self._speaker = Speaker(voice) if voice else None
            self._announcer.afresh("prompt", "focus")

    def update(self) -> None:
        """Tell once that the voice is missing."""
        if self.on and self._mute and not self._complained:
            self._complained = True
            self._notify(self.lack() or "")

    def player_acted(self) -> None:
        self._acted = True

    def hush(self) -> None:
        if self._speaker:
            self._speaker.drop()

    def answer(self, text: str) -> None:
        """Say at once what the player has asked for."""
        self.player_acted()
        self._hear(Announcement("notice", text))

    def repeat(self) -> None:
        self.player_acted()
        for said in list(self._last):
            self._hear(said)

    def _hear(self, said: Announcement) -> None:
        if not self._speaker:
            return
        outdated = _OUTDATES.get(said.kind, ())
        if self._acted:
            self._acted, self._last = False, []
            self._speaker.drop()
        elif said.kind == "event" and any(each.kind == "prompt" for each in self._last):
            self._last = []
        self._speaker.drop(outdated)
        self._last = [*(each for each in self._last if each.kind not in outdated), said]
        self._speaker.say(said, self.language)

    def close(self) -> None:
        speaker = self._speaker
        self.switch(False)
        if speaker:
            speaker.wait_for_silence()
