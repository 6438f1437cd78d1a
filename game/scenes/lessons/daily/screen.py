"""The Daily lake: a calendar of deals, the streak, and a result to copy."""

from datetime import date
from functools import partial

from pygame import FRect

from game.coach.lessons.daily import daily_match
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.words import options_words
from game.i18n import _, ngettext, sentences
from game.scenes.anglers.solo import SoloBench, begun_alone, solo_id, solo_seats
from game.scenes.lessons.board.family import family_card
from game.scenes.lessons.board.goal_panel import wish_sentence
from game.scenes.lessons.daily.month import Month
from game.scenes.lessons.daily.sharing import share_text
from game.scenes.match.opening import continue_game
from game.scenes.pieces.dates import day_words
from game.scenes.shell.context import Context
from game.scenes.shell.placed import PlacedDialog, draw_empty, footer
from game.scenes.shell.waiting import Reading
from game.storage.info import today
from game.storage.lessons.daily import DailyLake, DailyLog
from game.storage.logbook.summary import Summary
from game.storage.sets.shelf import house_set
from game.ui import desktop
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Block, Icon, Line, row, shift
from game.ui.theme import BROWN, FLAME, TEAL
from game.ui.widgets.buttons import Options, Style, button

_MONTH_DROP, _COLUMN_SHARES, _COLUMN_GAP = 8, (1, 1.05), 44
_DAY, _OPTIONS = Line(46, TEAL, (0, 42), "left"), Line(30, at=(0, 96), anchor="left")
_CARD_AT, _BESIDE_CARD = (0, 140), 28
_WORDS = Block(26, BROWN, (0, 8), "topleft", 270)
_FLAME, _STREAK = Icon(64, FLAME, (0, 330), "left"), Line(34, at=(8, 0), anchor="left")


def _words(done: Summary | None, begun: Summary | None, is_today: bool) -> str:
    if done and done.result:
        won = _("You won on turn {turn}.", turn=done.turn)
        outcome = won if done.result.won else _("The fish got away.")
        return sentences(outcome, _("There is a new lake tomorrow.") if is_today else None)
    if is_today:
        return _("Everyone gets the same deal today. Win at the first try to keep your streak.")
    if begun and not DailyLake.held_by(begun).late:
        return _("You began this lake on its day, so a first-try win still counts for your streak.")
    return _("This day has gone by. You can still fish it, and your streak stays as it is.")


class Daily(PlacedDialog, Reading):
    help_topic = "lessons/daily"
    size = (1700, 900)

    def __init__(self, ctx: Context, day: date | None = None) -> None:
        super().__init__(ctx, _("Daily lake"))
        self._bench = SoloBench(ctx)
        self._show(min(day or today(), today()))

    def _show(self, day: date) -> None:
        self.day, self._shown_on, self.month = day, today(), Month(day)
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
            lakes = ((game, DailyLake.of(game)) for game in begun_alone(self.ctx))
            games = (game for game, lake in lakes if lake and lake.daily == self.day.isoformat())
            self._begun[owner] = next(games, None)
        return self._begun[owner]

    def draw_body(self, ui: Ui, box: FRect) -> None:
        if self.logbook is None:
            self.still_reading(_("Reading the logbook…")).draw(ui, box)
            return
        box, log = self._bench.draw_on(ui, box), self.logbook.page(solo_id(self.ctx)).of(DailyLog)
        month, lake = row(box, _COLUMN_SHARES, _COLUMN_GAP)
        self.month.draw(ui, month.move(0, _MONTH_DROP), log.days, today(), self.day, self._show)
        if self._match.done():
            self._draw_lake(ui, lake, log)
        else:
            draw_empty(ui, lake, _("Finding the lake…"))

    def _draw_lake(self, ui: Ui, box: FRect, log: DailyLog) -> None:
        rules, done = self._match.result().rules, log.days.get(self.day.isoformat())
        assert isinstance(rules, LessonsRules)
        day, options = day_words(self.day), options_words(rules.options)
        _DAY.put(ui, box.topleft, day, box.w)
        _OPTIONS.put(ui, box.topleft, options, box.w)
        card = ui.put(family_card(rules.member), shift(box.topleft, _CARD_AT), "topleft")
        corner = card.right + _BESIDE_CARD, card.top
        words = _words(done, self._begun_game(), self.day == today())
        _WORDS.put(ui, corner, words, box.right - corner[0])
        flame = _FLAME.put(ui, corner, "flame")
        run = ngettext("Streak: {count} day", "Streak: {count} days", log.streak(today()))
        _STREAK.put(ui, flame.midright, run, box.right - flame.right - _STREAK.at[0])
        ui.ask(day, options, wish_sentence(rules.member), words, run)
        self._draw_buttons(ui, footer(box), done, log.streak(self.day))

    def _draw_buttons(self, ui: Ui, box: FRect, done: Summary | None, streak: int) -> None:
        play, copy = row(box, [1, 1])
        label = _("Continue") if self._begun_game() else _("Play again") if done else _("Play")
        style: Style = "plain" if done else "gold"
        button(ui, "play", play, label, self._play, picture="play", style=style, primary=not done)
        share = partial(self.ctx.attempt, partial(self._copy, done, streak))
        options: Options = {"why_not": None if done else _("Finish this lake first.")}
        options["primary"] = True
        button(
            ui, "copy", copy, _("Copy my result"), share, picture="copy", style="gold", **options
        )

    def _play(self) -> None:
        ctx, day = self.ctx, self.day.isoformat()
        if begun := self._begun_game():
            continue_game(ctx, begun)
        else:
            match, seats, late = self._match.result(), solo_seats(ctx), self.day < today()
            ctx.play(ctx.library.begin(match, seats, DailyLake(day, late)))

    def _copy(self, done: Summary | None, streak: int) -> None:
        assert done is not None
        match = self.ctx.library.load(done.id).match
        words = share_text(self.day, match, done.assisted, streak, DailyLake.held_by(done).late)
        copied = desktop.copy(words)
        self.ctx.notify(_("Copied, with no spoilers. Paste it anywhere.") if copied else words)
