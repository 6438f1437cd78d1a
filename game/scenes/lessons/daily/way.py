"""The Daily lake, as a way to play."""

from datetime import date
from functools import partial

from msgspec.structs import replace

from game.coach.lessons.par import par_of
from game.i18n import N_, _, notes
from game.scenes.lessons.daily.screen import Daily
from game.scenes.lessons.feats import par_tag
from game.scenes.lessons.listing import solo_listing
from game.scenes.lessons.play import LessonsPlay
from game.scenes.lessons.results import Results
from game.scenes.lessons.way import PLAIN
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry, way_out
from game.storage.info import today
from game.storage.lessons.daily import DailyLake, DailyLog
from game.storage.saves.records import SavedGame
from game.ui.scene import Scene


def _calendar(ctx: Context, game: SavedGame) -> Scene:
    return Daily(ctx, date.fromisoformat(DailyLake.held_by(game).daily))


class DailyResults(Results):
    def __init__(self, ctx: Context, game: SavedGame, par: int) -> None:
        super().__init__(ctx, game)
        self._par = par

    def lake_name(self) -> str:
        tag = par_tag(self.rules.options.difficulty, self._par)
        is_made = self.won and self.rules.effort(self.game.match.state) <= self._par
        return notes(super().lake_name(), tag, _("You made par!") if is_made else None)

    def onward(self) -> list[MenuEntry]:
        calendar = way_out(self.ctx, self.game)._replace(label=_("Streak and result"))
        return [calendar]


class DailyPlay(LessonsPlay):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        self._par = par_of(game.match)
        super().__init__(ctx, game)

    def deal_name(self) -> str:
        return par_tag(self.board.rules.options.difficulty, self._par)

    def results(self) -> Scene:
        return DailyResults(self.ctx, self.game, self._par)


DAILY = replace(
    PLAIN,
    kind=DailyLake,
    label=N_("Daily lake"),
    picture="daily",
    done_today=lambda page: today().isoformat() in page.of(DailyLog).days,
    setup=Daily,
    home=_calendar,
    play=DailyPlay,
    listing=partial(solo_listing, heading=N_("Daily lake: {member}, {options}")),
    demo=None,
)
