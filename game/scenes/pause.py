"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.scenes.context import Context
from game.scenes.dialog import Dialog, MenuEntry, draw_menu
from game.scenes.game_list import ask_to_abandon
from game.scenes.help import Help
from game.scenes.settings import SettingsDialog
from game.storage.records import SavedGame
from game.ui.frame import Ui
from game.ui.text import paragraph
from game.ui.theme import BROWN

_PITCH = 92


class Pause(Dialog):
    heading = "Paused"

    def __init__(self, ctx: Context, game: SavedGame, extras: Sequence[MenuEntry]) -> None:
        super().__init__(ctx)
        self._kept = not game.match.is_over
        scenes = ctx.games[game.match.rules.game]
        abandon = partial(ask_to_abandon, ctx, game.info.id, scenes.title, ctx.go)
        self._entries: list[MenuEntry] = [
            ("Resume", "play", self.back),
            *extras,
            ("Help", "help", lambda: Help.open(ctx)),
            ("Settings", "settings", lambda: ctx.stage.push(SettingsDialog(ctx))),
            ("New game", "plus", lambda: ctx.go(scenes.setup(ctx))),
            *([("Abandon game", "trash", abandon)] if self._kept else []),
            ("Title screen", "home", ctx.go),
            ("Quit", "quit", ctx.quit),
        ]
        self.size = (620, len(self._entries) * _PITCH + 110 + 60 * self._kept)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        first = FRect(box.x + 20, box.y + 10, box.w - 40, 78)
        cells = [first.move(0, n * _PITCH) for n in range(len(self._entries))]
        draw_menu(ui, cells, self._entries, size=32)
        if self._kept:
            words = "This game is saved. Continue it from the title screen at any time."
            if not self.ctx.library.saving:
                words = "This game cannot be saved just now. Quitting would lose its last moves."
            note = paragraph(words, 22, box.w, 66, BROWN, align="centre")
            ui.put(note, (box.centerx, box.bottom - 28))
