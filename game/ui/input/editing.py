"""The text in a one-line field, and the keys that change it."""

from dataclasses import dataclass

from game.ui import desktop

# Joiners are not printable alone, but they hold emoji and some scripts together.
_JOINERS = "\u200c\u200d"


@dataclass
class Entry:
    value: str
    limit: int
    cursor: int = 0
    selected: bool = False
    """The whole text is selected, so typing replaces it."""

    def select_all(self) -> None:
        self.cursor, self.selected = len(self.value), True

    def type(self, typed: str) -> None:
        if self.selected:
            self.value, self.cursor, self.selected = "", 0, False
        kept = "".join(c if c.isprintable() or c in _JOINERS else " " * c.isspace() for c in typed)
        kept = kept[: max(0, self.limit - len(self.value))]
        self.value = self.value[: self.cursor] + kept + self.value[self.cursor :]
        self.cursor += len(kept)

    def press(self, key: str) -> bool:
        """Returns whether the key belongs to the field."""
        places = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": self.limit}
        if key in places:
            self.cursor, self.selected = max(0, min(len(self.value), places[key])), False
        elif key in ("backspace", "delete"):
            self._erase(self.cursor - (key == "backspace"))
        elif key == "ctrl+a":
            self.select_all()
        elif key == "ctrl+c":
            desktop.copy(self.value)
        elif key in ("ctrl+v", "shift+insert"):
            if pasted := desktop.paste()[:1000].strip():
                self.type(pasted)
        else:
            return key == "space" or len(key.removeprefix("shift+")) == 1
        return True

    def _erase(self, place: int) -> None:
        if self.selected:
            self.type("")
        elif place >= 0:
            self.value, self.cursor = self.value[:place] + self.value[place + 1 :], place
