"""The logbook: each game's records, and every finished game."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.common.context import Context
from game.scenes.common.definition import LogbookTab, title_of
from game.scenes.common.dialog import FULL_PAGE, Answer, Question
from game.scenes.common.waiting import Reading, draw_empty
from game.scenes.match.opening import watch
from game.scenes.menus.game_list import GameList, game_name
from game.storage.summary import Summary
from game.ui import desktop
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Spot, row
from game.ui.widgets.buttons import SIZE, SMALLER, button, choices, icon_button

_PAST = "past"
_TABS, _BELOW_TABS = Spot(-480, 0, 960, 68), 88
_BUTTON_SHARES = (3, 1, 1)


class LogbookDialog(Reading):
    size = FULL_PAGE
    help_topic = "general/logbook"

    def __init__(self, ctx: Context) -> None:
        self._tabs: dict[str, LogbookTab] = {}
        super().__init__(ctx, _("Logbook"))
        self.tab = next(iter(ctx.games))
        self._list = GameList(ctx, self._draw_buttons)

    def _open_tab(self, tab: str) -> None:
        self.tab = tab
        self.ctx.stage.refresh()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        tabs = [*((game, title_of(game)) for game in self.ctx.games), (_PAST, _("Past games"))]
        choices(ui, "tab", _TABS.at(box.midtop), tabs, self.tab, self._open_tab, SIZE)
        body = FRect(box.x, box.y + _BELOW_TABS, box.w, box.h - _BELOW_TABS)
        if self.logbook is None:
            draw_empty(ui, body, _("Reading the logbook…"))
        elif self.tab != _PAST:
            if self.tab not in self._tabs:
                self._tabs[self.tab] = self.ctx.games[self.tab].logbook(self.logbook)
            self._tabs[self.tab](ui, body)
        elif self.logbook.games:
            self._list.draw(ui, body, self.logbook.games)
        else:
            draw_empty(ui, body, _("Finish a game, and you can watch it again here."))

    def _draw_buttons(self, ui: Ui, box: FRect, summary: Summary, name: str) -> None:
        first, second, third = row(box, _BUTTON_SHARES)
        ctx, id = self.ctx, summary.id
        replay = partial(ctx.attempt, lambda: watch(ctx, ctx.library.load(id)))
        export = partial(ctx.attempt, partial(self._export, id))
        wide = partial(button, ui, picture="play", style="gold", size=SMALLER, value=name)
        wide(f"replay {id}", first, _("Replay"), replay)
        small = partial(icon_button, ui, value=name)
        small(f"export {id}", second, _("Export this game as a file"), export, picture="export")
        delete = partial(self._ask, summary)
        small(f"delete {id}", third, _("Delete this game"), delete, picture="trash")

    def _export(self, id: str) -> None:
        path = self.ctx.library.export(id)
        answers = [
            Answer("done", _("Done")),
            Answer("folder", _("Open the folder"), lambda: desktop.open_folder(path.parent)),
        ]
        words = _("{file} is in\n{folder}", file=path.name, folder=path.parent)
        self.ctx.stage.push(Question(self.ctx, _("Exported"), words, answers))

    def _ask(self, summary: Summary) -> None:
        def delete() -> None:
            self.ctx.attempt(lambda: self.ctx.library.delete(summary.id))
            self._tabs.clear()
            self.reload()

        words = _(
            "{game}\nIt will be removed for good, and the logbook will no longer count it.",
            game=game_name(self.ctx, summary),
        )
        answers = [Answer("keep", _("Keep it")), Answer("delete", _("Delete it"), delete, "red")]
        self.ctx.stage.push(Question(self.ctx, _("Delete this game?"), words, answers))
