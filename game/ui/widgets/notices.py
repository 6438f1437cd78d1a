"""Short messages at the top of the window, each shown for long enough to read."""

from game.i18n import _, ngettext
from game.ui.announcer import Announcer
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.widgets.tips import bubble

_TOP, _WIDTH = 170, 1000
_LEAST_SECONDS, _LETTERS_A_SECOND = 2.5, 16


class Notices:
    def __init__(self, announcer: Announcer) -> None:
        self.texts: list[str] = []
        self._announcer = announcer
        self._age = 0.0

    def add(self, text: str) -> None:
        if text not in self.texts:
            self.texts.append(text)
            self._announcer.say("notice", text)

    def update(self, dt: float) -> None:
        self._age = self._age + dt if self.texts else 0
        if self.texts and self._age > _LEAST_SECONDS + len(self.texts[0]) / _LETTERS_A_SECOND:
            self.dismiss()

    def dismiss(self) -> None:
        self.texts, self._age = self.texts[1:], 0

    def clear(self) -> None:
        self.texts, self._age = [], 0

    def draw(self, ui: Ui) -> None:
        if not self.texts:
            return
        words = self.texts[0]
        if more := len(self.texts) - 1:
            words += "\n" + ngettext("({count} more)", "({count} more)", more)
        box = ui.put(bubble(words, _WIDTH), (ui.w / 2, _TOP), "top")
        ui.add(Control("notice", box, self.dismiss, label=_("Dismiss the notice"), value=words))
