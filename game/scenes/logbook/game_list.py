"""Lists of stored games, and the dialog that continues one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _, notes
from game.scenes.match.opening import ask_to_abandon, continue_game
from game.scenes.pieces.dates import time_words
from game.scenes.pieces.glance import draw_scores, put_postcard
from game.scenes.pieces.people.seating import players_in
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Listing
from game.scenes.shell.placed import PlacedDialog, draw_card, footer
from game.storage.logbook.summary import Summary
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Art, Band, Line, Spot, row, shift
from game.ui.theme import BROWN
from game.ui.widgets.buttons import SMALLER, Style, button, icon_button
from game.ui.widgets.pager import Pager

_ROWS, _PAGER_ROOM, _PAGER_SIZE = Band(0, 100, 110), 70, (460, 64)
_POSTCARD_WIDTH, _POSTCARD_AT = 130, (77, 0)
_PORTRAIT = Art(80, (156, 0), "left")
_HEADING = Line(28, at=(250, 31), anchor="left", body=True)
_TITLE = Line(30, at=(160, 32), anchor="left", width=190)
_SEATS, _SEAT_WIDTH, _SEAT_GAP = Spot(16, -24, 0, 48), 230, 8
_NOTES = Line(22, BROWN, (0, 77), "left", body=True)
_BUTTONS_TOP, _BUTTONS_HEIGHT, _BUTTONS_MARGIN = 16, 70, 16

_WIDTH, _AROUND_ROWS, _MOST_ROWS = 1640, 176, 6
_BUTTONS_WIDTH, _BUTTON_SHARES = 320, (3.2, 1)
_NOTHING = Line(32, BROWN)


def _listing(ctx: Context, summary: Summary) -> Listing:
    return ctx.way_of(summary).listing(summary, players_in(ctx.roster, summary))


def game_name(ctx: Context, summary: Summary) -> str:
    heading = _listing(ctx, summary).heading
    return _("{game} ({time})", game=heading, time=time_words(summary.updated))


class GameList:
    def __init__(
        self, ctx: Context, buttons: Callable[[Ui, FRect, Summary, str], None], width: float
    ) -> None:
        """`buttons` draws those of one row, in `width`. Their value is to be the game's name."""
        self._ctx, self._buttons = ctx, buttons
        self._place = Spot(-width - _BUTTONS_MARGIN, _BUTTONS_TOP, width, _BUTTONS_HEIGHT)
        self.pager = Pager()

    def draw(self, ui: Ui, box: FRect, games: Sequence[Summary]) -> None:
        for n, summary in enumerate(
            self.pager.cut(games, int((box.h - _PAGER_ROOM) // _ROWS.pitch))
        ):
            self._draw_row(ui, _ROWS.of(box, n), summary)
        self.pager.draw(ui, footer(box, *_PAGER_SIZE))

    def _draw_row(self, ui: Ui, box: FRect, summary: Summary) -> None:
        listing, buttons = _listing(self._ctx, summary), self._place.at(box.topright)
        aid = _("assisted") if summary.assisted else None
        standing = _("not counted") if summary.foreign else aid
        line = notes(time_words(summary.updated), *listing.notes, standing)
        right = buttons.left - _BUTTONS_MARGIN
        draw_card(ui, box)
        put_postcard(ui, shift(box.midleft, _POSTCARD_AT), summary.water, _POSTCARD_WIDTH)
        if listing.title:
            words = _TITLE.put(ui, box.topleft, listing.title)
            seats = _SEATS.at(words.midright)
            self._draw_seats(ui, seats.move_to(w=right - seats.x), summary)
        else:
            _PORTRAIT.put(ui, box.midleft, listing.portrait)
            words = _HEADING.put(ui, box.topleft, listing.heading, right - box.x - _HEADING.at[0])
        _NOTES.put(ui, (words.x, box.y), line, right - words.x)
        self._buttons(ui, buttons, summary, notes(listing.heading, line))

    def _draw_seats(self, ui: Ui, box: FRect, summary: Summary) -> None:
        players = players_in(self._ctx.roster, summary)
        box = box.move_to(w=min(box.w, _SEAT_WIDTH * len(players)))
        draw_scores(ui, row(box, [1] * len(players), _SEAT_GAP), players, summary)


class Unfinished(PlacedDialog):
    help_topic = "general/continue"

    def __init__(self, ctx: Context, game: str) -> None:
        super().__init__(ctx, _("Continue"))
        self._game = game
        self._list = GameList(ctx, self._draw_buttons, _BUTTONS_WIDTH)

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
        go, drop = row(box, _BUTTON_SHARES)
        style: Style = "gold" if summary is self.games[0] else "plain"
        each = partial(button, ui, size=SMALLER, value=name)
        resume = partial(continue_game, ctx, summary)
        each(f"continue {id}", go, _("Continue"), resume, picture="play", style=style, primary=True)
        abandon = partial(ask_to_abandon, ctx, summary, game_name(ctx, summary), self.resume)
        icon_button(ui, f"abandon {id}", drop, _("Abandon"), abandon, picture="trash", value=name)
