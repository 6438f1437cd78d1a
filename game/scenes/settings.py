"""The settings dialog, and the mute button that other screens carry."""

from functools import partial

from pygame import FRect

from game.scenes.context import SPEEDS, Context
from game.scenes.dialog import Dialog, footer
from game.ui.frame import Ui
from game.ui.text import text
from game.ui.theme import TEAL
from game.ui.widgets import button, choices, row, slider, switch

_SEEING = (
    ("reduced_motion", "Reduced motion", "Pieces fade instead of moving"),
    ("large_text", "Larger text", "For prompts, notes and menus"),
    ("fullscreen", "Fullscreen", "F11 does this too"),
)
_AIDS = (
    ("odds", "Landing odds", "Hooked: the chance of landing a fish"),
    ("auto_spin", "Auto-spin", "Hooked: stops for every real choice"),
    ("remembered_cards", "Remembered cards", "Lessons: shows cards that you have seen"),
    ("flip_preview", "Flip preview", "Lessons: marks the cards that will turn"),
)


def mute_button(ui: Ui, ctx: Context, box: FRect) -> None:
    muted = ctx.settings.muted
    picture, tip = ("mute", "Turn the sound on (M)") if muted else ("sound", "Mute (M)")
    button(ui, "mute", box, "", ctx.toggle("muted"), picture=picture, tip=tip)


class SettingsDialog(Dialog):
    heading = "Settings"
    size = (1500, 830)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ctx, settings = self.ctx, self.ctx.settings
        left, right = row(box, [1.15, 1], 60)
        self._heading(ui, "Animation speed", left, 0)
        speeds = [(speed, speed.capitalize()) for speed in SPEEDS]
        cell = FRect(left.x, left.y + 52, left.w, 68)
        choices(ui, "speed", cell, speeds, settings.speed, lambda s: ctx.change(speed=s), 26)
        self._switches(ui, _SEEING, left, 140)
        self._heading(ui, "Sound", left, 430)
        for n, name in enumerate(("effects", "ambience")):
            label, rail, amount = row(
                FRect(left.x, left.y + 484 + 66 * n, left.w, 56), [2, 5, 1.1], 8
            )
            volume = getattr(settings, f"{name}_volume")
            ui.put(text(name.capitalize(), 28, width=label.w), label.midleft, "left")
            slider(ui, name, rail, volume, 100, partial(self._set_volume, name), 10)
            ui.put(text(f"{volume}%", 28, width=amount.w), amount.midright, "right")
        self._switches(ui, (("muted", "Mute everything", "M does this too"),), right, 500)
        self._heading(ui, "Aids", right, 0)
        self._switches(ui, _AIDS, right, 52)
        button(ui, "done", footer(box, 320), "Done", self.back, style="gold", size=34, primary=True)

    def _set_volume(self, name: str, volume: int) -> None:
        if name == "effects" and volume // 10 != self.ctx.settings.effects_volume // 10:
            self.ctx.sound("star")
        self.ctx.change(**{f"{name}_volume": volume})

    def _heading(self, ui: Ui, words: str, column: FRect, y: float) -> None:
        ui.put(text(words, 34, TEAL), (column.x, column.y + y), "topleft")

    def _switches(
        self, ui: Ui, entries: tuple[tuple[str, str, str], ...], column: FRect, y: float
    ) -> None:
        for n, (name, label, note) in enumerate(entries):
            cell = FRect(column.x, column.y + y + 92 * n, column.w, 84)
            on = getattr(self.ctx.settings, name)
            switch(ui, name, cell, label, on, self.ctx.toggle(name), note)
