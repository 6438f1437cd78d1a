"""Lists of stored games, and the dialog that continues one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _, notes
from game.scenes.common.context import Context
from game.scenes.common.dates import time_words
from game.scenes.common.definition import Listing
from game.scenes.common.dialog import Dialog, draw_card, footer
from game.scenes.common.people.seating import players_in
from game.scenes.match.opening import ask_to_abandon, continue_game
from game.storage.summary import Summary
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Art, Band, Line, Spot, row
from game.ui.theme import BROWN
from game.ui.widgets.buttons import SMALLER, button
from game.ui.widgets.pager import Pager

_ROWS, _PAGER_ROOM, _PAGER_SIZE = Band(0, 100, 110), 70, (460, 64)
_PORTRAIT = Art(88, (10, 0), "left")
_HEADING = Line(28, at=(112, 31), anchor="left", body=True)
_NOTES = Line(22, BROWN, (112, 71), "left", body=True)
_BESIDE_WORDS = 590
_BUTTONS = Spot(-460, 16, 444, 70)

_WIDTH, _AROUND_ROWS, _MOST_ROWS = 1560, 176, 6
_NOTHING = Line(32, BROWN)


def _listing(ctx: Context, summary: Summary) -> Listing:
    return ctx.games[summary.game].listing(summary, players_in(ctx.roster, summary))


def game_name(ctx: Context, summary: Summary) -> str:
    heading = _listing(ctx, summary).heading
    return _("{game} ({time})", game=heading, time=time_words(summary.updated))


class GameList:
    def __init__(self, ctx: Context, buttons: Callable[[Ui, FRect, Summary, str], None]) -> None:
        """`buttons` draws those of one row. It is given the game's name, as their value."""
        self._ctx, self._buttons = ctx, buttons
        self.pager = Pager()

    def draw(self, ui: Ui, box: FRect, games: Sequence[Summary]) -> None:
        for n, summary in enumerate(
            self.pager.cut(games, int((box.h - _PAGER_ROOM) // _ROWS.pitch))
        ):
            self._draw_row(ui, _ROWS.of(box, n), summary)
        self.pager.draw(ui, footer(box, *_PAGER_SIZE))

    def _draw_row(self, ui: Ui, box: FRect, summary: Summary) -> None:
        portrait, heading, own = _listing(self._ctx, summary)
        aid = _("assisted") if summary.assisted else None
        standing = _("not counted") if summary.foreign else aid
        line = notes(time_words(summary.updated), *own, standing)
        draw_card(ui, box)
        _PORTRAIT.put(ui, box.midleft, portrait)
        _HEADING.put(ui, box.topleft, heading, box.w - _BESIDE_WORDS)
        _NOTES.put(ui, box.topleft, line, box.w - _BESIDE_WORDS)
        self._buttons(ui, _BUTTONS.at(box.topright), summary, notes(heading, line))


class Unfinished(Dialog):
    help_topic = "general/continue"

    def __init__(self, ctx: Context, game: str) -> None:
        super().__init__(ctx, _("Continue"))
        self._game = game
        self._list = GameList(ctx, self._draw_buttons)

    def resume(self) -> None:
        self.games = self.ctx.library.to_continue(self._game)
        self.size = _WIDTH, _AROUND_ROWS + _ROWS.pitch * max(1, min(_MOST_ROWS, len(self.games)))

    def draw_body(self, ui: Ui, box: FRect) -> None:
        self._list.draw(ui, box, self.games)
        if not self.games:
            _NOTHING.put(ui, box.center, words := _("No game is waiting."))
            ui.ask(words)

    def _draw_buttons(self, ui: Ui, box: FRect, summary: Summary, name: str) -> None:
        ctx, id = self.ctx, summary.id
        go, drop = row(box, [1, 1])
        each = partial(button, ui, size=SMALLER, value=name)
        resume = partial(continue_game, ctx, summary)
        each(
            f"continue {id}", go, _("Continue"), resume, picture="play", style="gold", primary=True
        )
        abandon = partial(
            ask_to_abandon, ctx, id, game_name(ctx, summary), self.resume, summary.series
        )
        each(f"abandon {id}", drop, _("Abandon"), abandon, picture="trash")
