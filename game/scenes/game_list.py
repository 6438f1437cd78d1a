"""Lists of stored games, and the dialog that continues one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.scenes.context import Context
from game.scenes.dialog import Answer, Dialog, Question, footer
from game.scenes.replay import open_game
from game.storage.library import Summary
from game.ui.art import art
from game.ui.controls import Action
from game.ui.frame import Ui
from game.ui.shapes import flat
from game.ui.text import text
from game.ui.theme import BROWN, WHITE
from game.ui.widgets import button, pager, row

_PITCH = 110


def _when(summary: Summary) -> str:
    when = summary.updated.astimezone()
    return f"{when.day} {when:%b %Y, %H:%M}"


def game_name(ctx: Context, summary: Summary) -> str:
    return f"{ctx.games[summary.game].describe(summary)[1]} ({_when(summary)})"


class GameList:
    def __init__(self, ctx: Context, buttons: Callable[[Ui, FRect, Summary], None]) -> None:
        self._ctx, self._buttons = ctx, buttons
        self.page = 0

    def draw(self, ui: Ui, box: FRect, games: Sequence[Summary]) -> None:
        a_page = int((box.h - 70) // _PITCH)
        pages = -(-len(games) // a_page)
        self.page = max(0, min(self.page, pages - 1))
        for n, summary in enumerate(games[self.page * a_page : (self.page + 1) * a_page]):
            self._draw_row(ui, FRect(box.x, box.y + n * _PITCH, box.w, _PITCH - 10), summary)
        pager(ui, footer(box, 460, 64), self.page, pages, partial(setattr, self, "page"))

    def _draw_row(self, ui: Ui, box: FRect, summary: Summary) -> None:
        portrait, heading, line = self._ctx.games[summary.game].describe(summary)
        line = f"{_when(summary)} · {line}" + " · assisted" * summary.assisted
        ui.put(flat(box.w, box.h, WHITE, 18, 0.6), box.center)
        ui.put(art(portrait, 88), (box.x + 10, box.centery), "left")
        room = box.w - 590
        ui.put(text(heading, 28, body=True, width=room), (box.x + 112, box.y + 31), "left")
        ui.put(text(line, 22, BROWN, body=True, width=room), (box.x + 112, box.y + 71), "left")
        self._buttons(ui, FRect(box.right - 460, box.y + 16, 444, 70), summary)


def continue_game(ctx: Context, summary: Summary) -> None:
    ctx.attempt(lambda: open_game(ctx, ctx.library.load(summary.id)))


class Unfinished(Dialog):
    heading = "Continue"
    size = (1560, 850)

    def __init__(self, ctx: Context, game: str) -> None:
        super().__init__(ctx)
        self._game = game
        self._list = GameList(ctx, self._draw_buttons)

    def resume(self) -> None:
        self.games = [s for s in self.ctx.library.unfinished() if s.game == self._game]
        self.size = (1560, 176 + _PITCH * max(1, min(6, len(self.games))))

    def draw_body(self, ui: Ui, box: FRect) -> None:
        self._list.draw(ui, box, self.games)
        if not self.games:
            ui.put(text("No game is waiting.", 32, BROWN), box.center)

    def _draw_buttons(self, ui: Ui, box: FRect, summary: Summary) -> None:
        go, drop = row(box, [1, 1])
        action = partial(continue_game, self.ctx, summary)
        button(
            ui,
            f"continue {summary.id}",
            go,
            "Continue",
            action,
            picture="play",
            style="gold",
            size=28,
            primary=True,
        )
        button(
            ui,
            f"abandon {summary.id}",
            drop,
            "Abandon",
            partial(
                ask_to_abandon, self.ctx, summary.id, game_name(self.ctx, summary), self.resume
            ),
            picture="trash",
            size=28,
        )


def ask_to_abandon(ctx: Context, id: str, name: str, then: Action) -> None:
    def abandon() -> None:
        ctx.attempt(lambda: ctx.library.abandon(id))
        then()

    words = f"{name}\nIt will be removed for good, and count as neither a win nor a loss."
    answers = [Answer("Keep it"), Answer("Abandon it", abandon, "red")]
    ctx.stage.push(Question(ctx, "Abandon this game?", words, answers))
