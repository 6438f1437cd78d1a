"""Playing one game of a Cup, and going on to the next."""

from functools import partial

from pygame import FRect

from game.i18n import N_, _
from game.scenes.hooked.begin import same_table
from game.scenes.hooked.cup.begin import begin_cup
from game.scenes.hooked.cup.standings import Standings
from game.scenes.hooked.play import HookedPlay
from game.scenes.hooked.results import Results
from game.scenes.match.opening import open_game
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.storage.hooked.cup import Cup
from game.storage.saves.records import SavedGame
from game.storage.way import passed_on
from game.ui.input.control_canvas import Ui
from game.ui.render.places import shift
from game.ui.render.shapes import tag
from game.ui.scene import Scene

_TAG_SIZE, _TAG_AT = 26, (-14, -2)


class CupPlay(HookedPlay):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        self._series = Cup.held_by(game).series
        super().__init__(ctx, game)

    def undo_refusal(self) -> str | None:
        if self.match.is_over:
            return _("This game has been added to the Cup.")
        return super().undo_refusal()

    def menu_extras(self) -> list[MenuEntry]:
        standings = MenuEntry("standings", N_("Standings"), "cup", self._show_standings)
        return [] if self.match.is_over else [standings, *super().menu_extras()]

    def draw_tools(self, ui: Ui, box: FRect) -> None:
        super().draw_tools(ui, box)
        series = self._series
        words = _("{number} of {total}", number=len(series.earlier) + 1, total=len(series.stages))
        ui.put(tag(words, _TAG_SIZE, picture="cup"), shift(box.midleft, _TAG_AT), "right")

    def results(self) -> Scene:
        onward = MenuEntry("standings", _("Standings"), "cup", self._show_standings)
        return Results(self.ctx, self.game, onward)

    def _show_standings(self) -> None:
        ctx, onward = self.ctx, []
        if self.match.is_over:
            if self._series.is_last:
                ctx.sound("fanfare")
                first = MenuEntry("rematch", _("Another Cup"), "cup", self._another_cup)
            else:
                first = MenuEntry("next", _("Next game"), "play", partial(ctx.attempt, self._go_on))
            onward = [first, MenuEntry("title", _("Title"), "home", ctx.go)]
        ctx.stage.replace(Standings(ctx, self.game, self._series, onward))

    def _go_on(self) -> None:
        if sequel := self.ctx.library.sequel(self.game):
            open_game(self.ctx, sequel)
        else:
            self.ctx.notify(_("The rest of this Cup has been abandoned."))

    def _another_cup(self) -> None:
        seats, stacks = passed_on(same_table(self.game)), self.board.rules.options.stacks
        begin_cup(self.ctx, len(self._series.stages), seats, stacks)
