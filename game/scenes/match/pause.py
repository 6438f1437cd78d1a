"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.common.context import Context
from game.scenes.common.dialog import Dialog, MenuEntry, draw_menu, way_out
from game.scenes.common.help import open_help
from game.scenes.common.settings import SettingsDialog
from game.scenes.match.opening import ask_to_abandon
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Block
from game.ui.theme import BROWN

_WIDTH, _AROUND_ROWS, _NOTE_ROOM = 620, 110, 60
_ROWS, _LABEL_SIZE = Band(10, 78, 92, inset=20), 32
_NOTE = Block(22, BROWN, (0, -28), height=66, align="centre")


class Pause(Dialog):
    help_topic = "general/pause"

    def __init__(self, ctx: Context, game: SavedGame, extras: Sequence[MenuEntry]) -> None:
        super().__init__(ctx, _("Paused"))
        self._game = game
        ctx.library.keep(game)
        self._unfinished = not game.match.is_over
        setup = ctx.scenes_of(game).setup_for(game)
        self._entries = [
            MenuEntry("resume", _("Resume"), "play", self.back),
            *extras,
            MenuEntry("help", _("Help"), "help", partial(open_help, ctx)),
            MenuEntry("settings", _("Settings"), "settings", partial(ctx.open, SettingsDialog)),
        ]
        if not ctx.trying_out:
            self._entries.append(
                MenuEntry("new game", _("New game"), "plus", lambda: ctx.go(setup(ctx)))
            )
        if self._unfinished:
            name = ctx.scenes_of(game).title_for(game)
            abandon = partial(ask_to_abandon, ctx, game.info.id, name, ctx.go, game.info.series)
            self._entries.append(MenuEntry("abandon", _("Abandon game"), "trash", abandon))
        self._entries += [
            way_out(ctx, _("Title screen")),
            MenuEntry("quit", _("Quit"), "quit", ctx.quit),
        ]
        height = len(self._entries) * _ROWS.pitch + _AROUND_ROWS
        self.size = _WIDTH, height + _NOTE_ROOM if self._unfinished else height

    def draw_body(self, ui: Ui, box: FRect) -> None:
        cells = [_ROWS.of(box, n) for n in range(len(self._entries))]
        draw_menu(ui, cells, self._entries, _LABEL_SIZE)
        if self._unfinished:
            _NOTE.put(ui, box.midbottom, words := self._keeping(), box.w)
            ui.ask(words)

    def _keeping(self) -> str:
        if self.ctx.library.is_failing(self._game):
            return _("This game cannot be saved just now. Quitting would lose its last moves.")
        if not self._game.decided:
            return _("No move has been made yet. The game is saved from its first move.")
        return _("This game is saved. Continue it from the title screen at any time.")
