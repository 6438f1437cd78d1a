"""The title screen."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.help.dialog import open_help
from game.scenes.logbook.dialog import LogbookDialog
from game.scenes.logbook.game_list import Unfinished
from game.scenes.match.opening import continue_game
from game.scenes.menus.title_art import draw_title_art
from game.scenes.pieces.game_box import COVER, SPINE
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.scenes.shell.game_scenes import WayScenes, title_of
from game.scenes.shell.settings import SettingsDialog, mute_button
from game.storage.logbook.summary import Summary
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.canvas import DESIGN_SIZE
from game.ui.render.places import ORIGIN, Spot, row
from game.ui.render.shapes import flat
from game.ui.scene import Scene
from game.ui.widgets.buttons import button, icon_button, natural_width, quiet_button
from game.ui.widgets.pager import Pager

_DROP_SHARE = 0.7
_BOXES_A_PAGE, _BOX_FOOT, _BOX_ASIDE, _SPREAD_SHARE = 2, 870, 484, 0.12
_BOX_LIFT, _BOX_RADIUS = 12, 4
_BUTTONS, _BUTTON_SHARES = Spot(-COVER[0] / 2, 18, COVER[0], 84), (1.2, 0.95, 1.2)
_PLAY_SIZE, _BUTTON_SIZE = 46, 29
_EXTRAS, _EXTRAS_RADIUS, _EXTRAS_INSET = Spot(-COVER[0] / 2, 114, COVER[0], 80), 18, 4
_EXTRA_SIZE = 23
_EARLIER, _LATER = Spot(24, 0, 80, 100), Spot(-104, 0, 80, 100)
_LOGBOOK, _LOGBOOK_SIZE = Spot(24, 20, 184, 52), 24
_SETTINGS = Spot(216, 20, 52, 52)
_TOOLS, _TOOL_GAP = Spot(-196, 20, 172, 52), 8


class Title(Scene):
    help_topic = "general/title"

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self._waiting: list[Summary] = []
        self._pager = Pager(turned=ctx.stage.refresh)

    def resume(self) -> None:
        self._waiting = self.ctx.library.to_continue()

    def back(self) -> None:
        answers = [
            Answer("stay", _("Stay"), style="gold"),
            Answer("quit", _("Quit"), self.ctx.quit),
        ]
        self.ctx.stage.push(Question(self.ctx, _("Quit?"), _("Leave Tackle Box for now?"), answers))

    def draw(self, ui: Ui) -> None:
        drop = (ui.h - DESIGN_SIZE[1]) * _DROP_SHARE
        draw_title_art(ui, drop)
        ui.ask(_("Tackle Box"))
        aside = _BOX_ASIDE + (ui.w - DESIGN_SIZE[0]) * _SPREAD_SHARE
        games = self._pager.cut(list(self.ctx.games), _BOXES_A_PAGE)
        for n, game in enumerate(games):
            side = 2 * n - len(games) + 1
            self._draw_game(ui, game, ui.w / 2 + side * aside, _BOX_FOOT + drop, n)
        self._pager.draw_arrows(ui, _EARLIER.at((0, ui.h / 2)), _LATER.at((ui.w, ui.h / 2)))
        self._draw_tools(ui)

    def _draw_game(self, ui: Ui, game: str, x: float, foot: float, n: int) -> None:
        ctx, title, plain = self.ctx, title_of(game), self.ctx.games[game].plain
        play = partial(self._set_up, game, plain)
        first, second, third = row(_BUTTONS.at((x, foot)), _BUTTON_SHARES)
        each = partial(button, ui, size=_BUTTON_SIZE, value=title)
        each(
            f"play {game}",
            first,
            _("Play"),
            play,
            picture="play",
            style="gold",
            size=_PLAY_SIZE,
            primary=n == 0,
            keys=(str(n + 1),),
        )
        learn = partial(ctx.open, plain.course.begin)
        each(f"learn {game}", second, _("Learn"), learn, picture="learn")
        waiting = [summary for summary in self._waiting if summary.game == game]
        why_not = None if waiting else _("No game of {game} is waiting.", game=title)
        resume = partial(self._continue, game, waiting)
        each(f"continue {game}", third, _("Continue"), resume, picture="continue", why_not=why_not)
        self._draw_extras(ui, game, _EXTRAS.at((x, foot)))
        picture = ctx.games[game].box()
        box = FRect(0, 0, picture.w, picture.h)
        box.midbottom = x + SPINE / 2 * (1 if x < ui.w / 2 else -1), foot
        look = ui.add(Control(f"box {game}", box, play, label=title, radius=_BOX_RADIUS))
        ui.put(picture, (box.centerx, box.centery - _BOX_LIFT * look.lift))

    def _draw_extras(self, ui: Ui, game: str, box: FRect) -> None:
        """A game's further ways to play, on a strip as wide as its box and of its colour."""
        scenes = self.ctx.games[game]
        ways = {id: way for id, way in scenes.ways.items() if way.label}
        if not ways:
            return
        ui.put(flat(box.w, box.h, scenes.colour, _EXTRAS_RADIUS), box.center)
        shares = [natural_width(_(way.label), _EXTRA_SIZE) for way in ways.values()]
        cells = row(box.inflate(-2 * _EXTRAS_INSET, -2 * _EXTRAS_INSET), shares, 0)
        for cell, (id, way) in zip(cells, ways.items(), strict=True):
            begin = partial(self._set_up, game, way)
            quiet_button(
                ui, id, cell, _(way.label), begin, picture=way.picture, value=title_of(game)
            )

    def _draw_tools(self, ui: Ui) -> None:
        ctx, place = self.ctx, _LOGBOOK.at(ORIGIN)
        read = partial(ctx.open, LogbookDialog)
        button(ui, "logbook", place, _("Logbook"), read, picture="logbook", size=_LOGBOOK_SIZE)
        guide, mute, leave = row(_TOOLS.at((ui.w, 0)), (1, 1, 1), _TOOL_GAP)
        change, show = partial(ctx.open, SettingsDialog), partial(open_help, ctx)
        icon_button(ui, "settings", _SETTINGS.at(ORIGIN), _("Settings"), change, picture="settings")
        icon_button(ui, "help", guide, _("Help"), show, picture="help", tip=_("Help (F1)"))
        mute_button(ui, ctx, mute)
        icon_button(ui, "quit", leave, _("Quit"), ctx.quit, picture="quit")

    def _continue(self, game: str, waiting: list[Summary]) -> None:
        if len(waiting) == 1:
            continue_game(self.ctx, waiting[0])
        else:
            self.ctx.stage.push(Unfinished(self.ctx, game))

    def _set_up(self, game: str, way: WayScenes[Context]) -> None:
        ctx, course = self.ctx, way.course
        ctx.open(way.setup)
        if ctx.mark_offered(course.id):
            words = _("A short tutorial shows you how to play, on the real board.")
            answers = [
                Answer("teach", _("Teach me"), lambda: ctx.go(course.begin(ctx)), "gold"),
                Answer("just play", _("Just play")),
            ]
            question = _(course.question, game=title_of(game))
            ctx.stage.push(Question(ctx, question, words, answers))
