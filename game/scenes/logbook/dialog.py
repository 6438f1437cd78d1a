"""The logbook: a page for each angler, and every finished game."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.anglers.chip import draw_chip
from game.scenes.anglers.roster import Anglers
from game.scenes.anglers.solo import solo_id
from game.scenes.logbook.game_list import GameList, game_name
from game.scenes.logbook.overview import Overview
from game.scenes.match.opening import watch
from game.scenes.medals.tab import MedalsTab
from game.scenes.pieces.people.seating import Player, everyone, guest
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question, tell_of_file
from game.scenes.shell.game_scenes import LogbookTab, title_of
from game.scenes.shell.placed import FULL_PAGE, PlacedDialog, draw_empty, footer
from game.scenes.shell.waiting import Reading
from game.storage.logbook.pages import Logbook
from game.storage.logbook.summary import Summary
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, row
from game.ui.widgets.buttons import SIZE, SMALLER, button, choices, icon_button
from game.ui.widgets.pager import PAGER_SIZE, Pager

_OVERVIEW, _MEDALS, _PAST = "overview", "medals", "past"
_TABS, _BELOW_TABS = Band(0, 68), 88
_RAIL_WIDTH, _BESIDE_RAIL = 330, 356
_RAIL, _ANGLERS_A_PAGE = Band(0, 80, 89), 8
_BUTTONS_WIDTH, _BUTTON_SHARES = 420, (3.2, 1, 1)


class LogbookDialog(PlacedDialog, Reading):
    size = FULL_PAGE
    help_topic = "general/logbook"

    def __init__(self, ctx: Context, tab: str = _OVERVIEW, owner: str = "") -> None:
        """A game's own `tab` has the game's id, so Hooked's is the album."""
        self._tabs: dict[tuple[str, str], LogbookTab] = {}
        super().__init__(ctx, _("Logbook"))
        self.tab, self._owner = tab, owner
        self._list = GameList(ctx, self._draw_buttons, _BUTTONS_WIDTH)
        self._rail = Pager("anglers", keys=False)

    def reload(self) -> None:
        super().reload()
        self._tabs.clear()

    def _show(self, name: str, value: str) -> None:
        setattr(self, name, value)
        self.ctx.stage.refresh()

    def _owners(self) -> dict[str, Player]:
        """The guest has a page while it holds results, or nobody else has one."""
        roster = self.ctx.roster
        owners = everyone(roster)
        if (self.logbook and roster.guest in self.logbook.pages) or not owners:
            owners[roster.guest] = guest()
        return owners

    def draw_body(self, ui: Ui, box: FRect) -> None:
        games = ((game, title_of(game)) for game in self.ctx.games)
        tabs = [
            (_OVERVIEW, _("Overview")),
            *games,
            (_MEDALS, _("Medals")),
            (_PAST, _("Past games")),
        ]
        beside = box.move_to(w=box.w - _BESIDE_RAIL, right=box.right)
        choices(ui, "tab", _TABS.of(beside), tabs, self.tab, partial(self._show, "tab"), SIZE)
        manage, cell = partial(self.ctx.open, Anglers), _TABS.of(box).move_to(w=_RAIL_WIDTH)
        button(ui, "anglers", cell, _("Anglers"), manage, picture="pencil")
        body = FRect(box.x, box.y + _BELOW_TABS, box.w, box.h - _BELOW_TABS)
        if self.tab != _PAST:
            self._draw_page(ui, body)
        elif self.logbook is None:
            self.still_reading(_("Reading the logbook…")).draw(ui, body)
        elif self.logbook.games:
            self._list.draw(ui, body, self.logbook.games)
        else:
            draw_empty(ui, body, _("Finish a game, and you can watch it again here."))

    def _draw_page(self, ui: Ui, box: FRect) -> None:
        owners = self._owners()
        wanted = (self.ctx.roster.current(self._owner), solo_id(self.ctx), *owners)
        owner = next(id for id in wanted if id in owners)
        rail = box.move_to(w=_RAIL_WIDTH)
        for n, id in enumerate(self._rail.cut([*owners], _ANGLERS_A_PAGE)):
            choose = partial(self._show, "_owner", id)
            draw_chip(ui, f"angler {id}", _RAIL.of(rail, n), owners[id], choose, id == owner)
        self._rail.draw(ui, footer(rail, height=PAGER_SIZE[1]))
        page = box.move_to(w=box.w - _BESIDE_RAIL, right=box.right)
        if self.logbook is None:
            if self.tab == _OVERVIEW:
                page = Overview(self.ctx, None, owner).draw_head(ui, page)
            self.still_reading(_("Reading the logbook…")).draw(ui, page)
            return
        if (self.tab, owner) not in self._tabs:
            self._tabs[self.tab, owner] = self._open_tab(self.logbook, owner)
        self._tabs[self.tab, owner](ui, page)

    def _open_tab(self, logbook: Logbook, owner: str) -> LogbookTab:
        if self.tab == _OVERVIEW:
            return Overview(self.ctx, logbook, owner)
        if self.tab == _MEDALS:
            return MedalsTab(self.ctx, logbook.page(owner))
        return self.ctx.games[self.tab].logbook(logbook.page(owner))

    def _draw_buttons(self, ui: Ui, box: FRect, summary: Summary, name: str) -> None:
        first, second, third = row(box, _BUTTON_SHARES)
        ctx, id = self.ctx, summary.id
        replay = partial(ctx.attempt, partial(self._watch, id))
        export = partial(ctx.attempt, partial(self._export, id))
        wide = partial(button, ui, picture="play", size=SMALLER, value=name)
        wide(f"replay {id}", first, _("Replay"), replay)
        small = partial(icon_button, ui, value=name)
        small(f"export {id}", second, _("Export this game as a file"), export, picture="export")
        delete = partial(self._ask, summary)
        small(f"delete {id}", third, _("Delete this game"), delete, picture="trash")

    def _watch(self, id: str) -> None:
        game = self.ctx.library.load(id)
        self.ctx.library.note_watched(game)
        watch(self.ctx, game)

    def _export(self, id: str) -> None:
        tell_of_file(self.ctx, _("Exported"), self.ctx.library.export(id))

    def _ask(self, summary: Summary) -> None:
        def delete() -> None:
            self.ctx.attempt(lambda: self.ctx.library.delete(summary.id))
            self.reload()

        words = _(
            "{game}\nIt will be removed for good, and the logbook will no longer count it.",
            game=game_name(self.ctx, summary),
        )
        answers = [Answer("keep", _("Keep it")), Answer("delete", _("Delete it"), delete, "red")]
        self.ctx.stage.push(Question(self.ctx, _("Delete this game?"), words, answers))
