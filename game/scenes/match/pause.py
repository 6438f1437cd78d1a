"""The pause menu, beside a glance at how the game stands."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _, notes
from game.scenes.help.dialog import open_help
from game.scenes.match.opening import ask_to_abandon
from game.scenes.pieces.glance import draw_scores, put_postcard
from game.scenes.pieces.people.seating import players_of
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry, way_out
from game.scenes.shell.placed import PlacedDialog, draw_card
from game.scenes.shell.settings import SettingsDialog
from game.storage.saves.records import SavedGame
from game.storage.saves.summarising import summarise
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Art, Band, Block, Line, row, shift
from game.ui.theme import BROWN
from game.ui.widgets.buttons import button

_SHARES, _APART, _NOTE_ROOM = (1, 1.2), 28, 56
_NOTE = Block(22, BROWN, (0, -20), height=56, align="centre")

_INSIDE = 18
_POSTCARD_WIDTH, _POSTCARD_AT = 360, (0, 132)
_PORTRAIT = Art(150, (-170, 190))
_TITLE = Line(38, at=(0, 278))
_SEATS, _SEAT_GAP, _MOST_IN_A_COLUMN = Band(312, 52, 60), 10, 3
_HEADING = Block(32, at=(0, 380), height=170, align="centre")
_NOTES = Block(22, BROWN, (0, -42), height=62, align="centre")

_RESUME_SHARE, _RESUME_SIZE, _GAP, _BELOW_RESUME = 1.2, 44, 14, 20


class Pause(PlacedDialog):
    size = (1360, 730)
    help_topic = "general/pause"

    def __init__(self, ctx: Context, game: SavedGame, extras: Sequence[MenuEntry]) -> None:
        """The labels of `extras` are marked messages, since the language may change meanwhile."""
        super().__init__(ctx, "")
        self._game, self._extras = game, extras
        ctx.library.keep(game)
        self._summary = summarise(game.snapshot())

    def draw(self, ui: Ui) -> None:
        self.heading = _("Paused")
        super().draw(ui)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        unfinished = not self._game.match.is_over
        above = box.move_to(h=box.h - _NOTE_ROOM if unfinished else box.h)
        glance, menu = row(above, _SHARES, _APART)
        self._draw_menu(ui, menu)
        self._draw_glance(ui, glance.move_to(w=round(glance.w)))
        if unfinished:
            _NOTE.put(ui, box.midbottom, words := self._keeping(), box.w)
            ui.ask(words)

    def _rows(self) -> list[list[MenuEntry]]:
        """Below Resume: what keeps the game on the screen, then what leaves it."""
        ctx, game, way = self.ctx, self._game, self.ctx.way_of(self._game)
        ending = []
        if not ctx.trying_out:
            ending.append(
                MenuEntry("new game", _("New game"), "plus", lambda: ctx.go(way.setup(ctx)))
            )
        if not game.match.is_over:
            abandon = partial(ask_to_abandon, ctx, self._summary, _(way.title), ctx.go)
            ending.append(MenuEntry("abandon", _("Abandon game"), "trash", abandon))
        rows = [
            [entry._replace(label=_(entry.label)) for entry in self._extras],
            [
                MenuEntry("help", _("Help"), "help", partial(open_help, ctx)),
                MenuEntry("settings", _("Settings"), "settings", partial(ctx.open, SettingsDialog)),
            ],
            ending,
            [way_out(ctx, game), MenuEntry("quit", _("Quit"), "quit", ctx.quit)],
        ]
        return [entries for entries in rows if entries]

    def _draw_menu(self, ui: Ui, box: FRect) -> None:
        rows = self._rows()
        pitch = (box.h - _BELOW_RESUME) / (len(rows) + _RESUME_SHARE)
        top = box.move_to(h=pitch * _RESUME_SHARE)
        gold = partial(button, style="gold", size=_RESUME_SIZE, primary=True)
        gold(ui, "resume", top, _("Resume"), self.back, picture="play")
        for n, entries in enumerate(rows, 1 - len(rows)):
            strip = box.move_to(h=pitch - _GAP, bottom=box.bottom + n * pitch)
            for cell, entry in zip(row(strip, [1] * len(entries)), entries, strict=True):
                button(ui, entry.key, cell, entry.label, entry.action, picture=entry.picture)

    def _draw_glance(self, ui: Ui, box: FRect) -> None:
        summary, players = self._summary, players_of(self.ctx.roster, self._game)
        listing = self.ctx.way_of(self._game).listing(summary, players)
        inside, about = box.inflate(-2 * _INSIDE, 0), notes(*listing.notes)
        draw_card(ui, box)
        put_postcard(ui, shift(box.midtop, _POSTCARD_AT), summary.water, _POSTCARD_WIDTH)
        if listing.title:
            _TITLE.put(ui, box.midtop, listing.title, inside.w)
            across = 1 if len(players) <= _MOST_IN_A_COLUMN else 2
            cells = [_SEATS.cell(inside, n, across, _SEAT_GAP) for n in range(len(players))]
            draw_scores(ui, cells, players, summary)
        else:
            _PORTRAIT.put(ui, box.midtop, listing.portrait)
            _HEADING.put(ui, box.midtop, listing.heading, inside.w)
        _NOTES.put(ui, box.midbottom, about, inside.w)
        ui.add(Control("standing", box, label=listing.heading, role="status", value=about))

    def _keeping(self) -> str:
        if self.ctx.library.is_failing(self._game):
            return _("This game cannot be saved just now. Quitting would lose its last moves.")
        if not self._game.decided:
            return _("No move has been made yet. The game is saved from its first move.")
        return _("This game is saved. Continue it from the title screen at any time.")
