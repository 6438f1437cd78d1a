"""The Daily lake: today's deal, the streak, and a result to copy."""

from datetime import date
from functools import partial

from pygame import FRect

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.words import options_words
from game.i18n import _, ngettext, sentences
from game.scenes.common.anglers.solo import SoloBench, begun_alone, solo_id, solo_seats
from game.scenes.common.context import Context
from game.scenes.common.dates import day_words
from game.scenes.common.dialog import footer
from game.scenes.common.waiting import Reading, draw_empty
from game.scenes.lessons.board.family import family_card
from game.scenes.lessons.sharing import share_text
from game.scenes.match.opening import continue_game
from game.storage.info import today
from game.storage.lessons.log import LessonsLog
from game.storage.sets import house_set
from game.storage.summary import Summary
from game.ui import desktop
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Block, Icon, Line, row
from game.ui.theme import BROWN, FLAME, TEAL
from game.ui.widgets.buttons import Options, Style, button

_CARD_DROP, _BESIDE_CARD, _BUTTONS_WIDTH = 20, 44, 800
_DAY, _OPTIONS = Line(48, TEAL, (0, 56), "left"), Line(32, at=(0, 116), anchor="left")
_WORDS = Block(28, BROWN, (0, 160), "topleft", 130)
_FLAME, _STREAK = Icon(72, FLAME, (0, 350), "left"), Line(44, at=(10, 0), anchor="left")


def _words(done: Summary | None) -> str:
    if not (done and done.result):
        return _("Everyone gets the same deal today. Win at the first try to keep your streak.")
    won = _("You won on turn {turn}.", turn=done.turn)
    outcome = won if done.result.won else _("The fish got away today.")
    return sentences(outcome, _("There is a new lake tomorrow."))


class Daily(Reading):
    help_topic = "lessons/daily"
    size = (1400, 712)

    def __init__(self, ctx: Context, day: date | None = None) -> None:
        super().__init__(ctx, _("Daily lake"))
        self._bench = SoloBench(ctx)
        self._show(day or today())

    def _show(self, day: date) -> None:
        from game.coach.lessons.daily import daily_match

        self.day, self._shown_on = day, today()
        self._match = self.ctx.thinker.submit(daily_match, house_set("lessons"), day)
        self._begun: dict[str, Summary | None] = {}

    @property
    def waiting(self) -> bool:
        return super().waiting or not self._match.done()

    def update(self, dt: float) -> None:
        super().update(dt)
        if today() != self._shown_on:
            self._show(today())

    def _begun_game(self) -> Summary | None:
        if (owner := solo_id(self.ctx)) not in self._begun:
            games = (game for game in begun_alone(self.ctx) if game.daily == self.day.isoformat())
            self._begun[owner] = next(games, None)
        return self._begun[owner]

    def draw_body(self, ui: Ui, box: FRect) -> None:
        if self.waiting or self.logbook is None:
            draw_empty(ui, box, _("Finding today's lake…"))
            return
        box = self._bench.draw_on(ui, box)
        rules, log = self._match.result().rules, self.logbook.page(solo_id(self.ctx)).of(LessonsLog)
        assert isinstance(rules, LessonsRules)
        done, streak = log.daily.get(self.day.isoformat()), log.streak(self.day)
        card = ui.put(family_card(rules.member), (box.x, box.y + _CARD_DROP), "topleft")
        corner = card.right + _BESIDE_CARD, box.y
        room, day, options = (
            box.right - corner[0],
            day_words(self.day),
            options_words(rules.options),
        )
        _DAY.put(ui, corner, day, room)
        _OPTIONS.put(ui, corner, options, room)
        _WORDS.put(ui, corner, _words(done), room)
        flame = _FLAME.put(ui, corner, "flame")
        run = ngettext("Streak: {count} day", "Streak: {count} days", streak)
        _STREAK.put(ui, flame.midright, run, box.right - flame.right)
        ui.ask(day, options, _words(done), run)
        self._draw_buttons(ui, footer(box, _BUTTONS_WIDTH), done, streak)

    def _draw_buttons(self, ui: Ui, box: FRect, done: Summary | None, streak: int) -> None:
        play, copy = row(box, [1, 1])
        label = _("Continue") if self._begun_game() else _("Play again") if done else _("Play")
        style: Style = "plain" if done else "gold"
        button(ui, "play", play, label, self._play, picture="play", style=style, primary=not done)
        share = partial(self.ctx.attempt, partial(self._copy, done, streak))
        options: Options = {"why_not": None if done else _("Finish today's lake first.")}
        options["primary"] = True
        button(
            ui, "copy", copy, _("Copy my result"), share, picture="copy", style="gold", **options
        )

    def _play(self) -> None:
        ctx, day = self.ctx, self.day.isoformat()
        if begun := self._begun_game():
            continue_game(ctx, begun)
        else:
            match = self._match.result()
            ctx.play(ctx.library.begin(match, solo_seats(ctx), mode="daily", daily=day))

    def _copy(self, done: Summary | None, streak: int) -> None:
        assert done is not None
        words = share_text(self.day, self.ctx.library.load(done.id).match, done.assisted, streak)
        copied = desktop.copy(words)
        self.ctx.notify(_("Copied, with no spoilers. Paste it anywhere.") if copied else words)
