"""The logbook: each game's records, and every finished game."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.scenes.context import Context, LogbookTab
from game.scenes.dialog import Answer, Dialog, Question
from game.scenes.game_list import GameList, game_name
from game.scenes.replay import Replay
from game.storage.library import Summary
from game.ui import desktop
from game.ui.art import art
from game.ui.frame import Ui
from game.ui.text import text
from game.ui.theme import BROWN
from game.ui.widgets import button, choices, row

if TYPE_CHECKING:
    from game.storage.logbook import Logbook

_PAST = "past"


def draw_empty(ui: Ui, box: FRect, words: str) -> None:
    ui.put(art("boat-distant", 300), (box.centerx, box.centery - 80))
    ui.put(text(words, 32, BROWN, width=box.w), (box.centerx, box.centery + 50))


class Reading(Dialog):
    """A dialog that shows the logbook, which is read in the background."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.reload()

    def reload(self) -> None:
        self._reading = self.ctx.library.logbook()
        self.logbook: Logbook | None = None

    @property
    def waiting(self) -> bool:
        return self.logbook is None

    def update(self, dt: float) -> None:
        if self.logbook is None and self._reading.done():
            self.logbook = self._reading.result()
            self.ctx.stage.refresh()


class LogbookDialog(Reading):
    heading = "Logbook"
    size = (1780, 980)

    def __init__(self, ctx: Context) -> None:
        self._tabs: dict[str, LogbookTab] = {}
        super().__init__(ctx)
        self.tab = next(iter(ctx.games))
        self._list = GameList(ctx, self._draw_buttons)

    def _open_tab(self, tab: str) -> None:
        self.tab = tab
        self.ctx.stage.refresh()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        tabs = [(game.id, game.title) for game in self.ctx.games.values()] + [(_PAST, "Past games")]
        choices(
            ui, "tab", FRect(box.centerx - 480, box.y, 960, 68), tabs, self.tab, self._open_tab, 30
        )
        body = FRect(box.x, box.y + 88, box.w, box.h - 88)
        if self.logbook is None:
            draw_empty(ui, body, "Reading the logbook…")
        elif self.tab != _PAST:
            if self.tab not in self._tabs:
                self._tabs[self.tab] = self.ctx.games[self.tab].logbook(self.logbook)
            self._tabs[self.tab](ui, body)
        elif self.logbook.games:
            self._list.draw(ui, body, self.logbook.games)
        else:
            draw_empty(ui, body, "Finish a game, and you can watch it again here.")

    def _draw_buttons(self, ui: Ui, box: FRect, summary: Summary) -> None:
        watch, export, delete = row(box, [3, 1, 1])
        id, attempt = summary.id, self.ctx.attempt
        button(
            ui,
            f"replay {id}",
            watch,
            "Replay",
            partial(attempt, partial(self._watch, id)),
            picture="play",
            style="gold",
            size=28,
        )
        button(
            ui,
            f"export {id}",
            export,
            "",
            partial(attempt, partial(self._export, id)),
            picture="export",
            tip="Export this game as a file",
        )
        button(
            ui,
            f"delete {id}",
            delete,
            "",
            partial(self._ask, summary),
            picture="trash",
            tip="Delete this game",
        )

    def _watch(self, id: str) -> None:
        self.ctx.stage.push(Replay(self.ctx, self.ctx.library.load(id)))

    def _export(self, id: str) -> None:
        path = self.ctx.library.export(id)
        answers = [
            Answer("Done"),
            Answer("Open the folder", lambda: desktop.open_folder(path.parent)),
        ]
        self.ctx.stage.push(
            Question(self.ctx, "Exported", f"{path.name} is in\n{path.parent}", answers)
        )

    def _ask(self, summary: Summary) -> None:
        def delete() -> None:
            self.ctx.attempt(lambda: self.ctx.library.delete(summary.id))
            self._tabs.clear()
            self.reload()

        name = game_name(self.ctx, summary)
        words = f"{name}\nIt will be removed for good, and the logbook will no longer count it."
        answers = [Answer("Keep it"), Answer("Delete it", delete, "red")]
        self.ctx.stage.push(Question(self.ctx, "Delete this game?", words, answers))
