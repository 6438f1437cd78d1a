"""The Daily lake: today's deal, the streak, and a result to copy."""

from datetime import date
from functools import partial

from pygame import FRect

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.words import options_words
from game.engine.words import counted
from game.scenes.common.context import Context
from game.scenes.common.dialog import footer
from game.scenes.common.waiting import Reading, draw_empty
from game.scenes.lessons.board.family import family_card
from game.scenes.lessons.sharing import share_text
from game.scenes.match.opening import continue_game
from game.storage.lessons.log import LessonsLog
from game.storage.sets import house_set
from game.storage.summary import Summary
from game.ui import desktop
from game.ui.input.control_canvas import Ui
from game.ui.render.art import icon
from game.ui.render.places import row
from game.ui.render.text import paragraph, text
from game.ui.theme import BROWN, TEAL
from game.ui.widgets.buttons import button

today = date.today


class Daily(Reading):
    help_topic = "lessons/daily"
    size = (1240, 640)

    def __init__(self, ctx: Context, day: date | None = None) -> None:
        from game.coach.lessons.daily import daily_match

        super().__init__(ctx, "Daily lake")
        self._day = day or today()
        self._match = ctx.thinker.submit(daily_match, house_set("lessons"), self._day)
        self._begun = [s for s in ctx.library.unfinished() if s.daily == self._day.isoformat()]

    @property
    def waiting(self) -> bool:
        return super().waiting or not self._match.done()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        if self.waiting or self.logbook is None:
            draw_empty(ui, box, "Finding today's lake…")
            return
        day, rules = self._day, self._match.result().rules
        assert isinstance(rules, LessonsRules)
        done, streak = (
            self.logbook.of(LessonsLog).daily.get(day.isoformat()),
            self.logbook.of(LessonsLog).streak(day),
        )
        left = ui.put(family_card(rules.member), (box.x, box.y + 20), "topleft").right + 44
        room = box.right - left
        ui.put(
            text(f"{day:%A} {day.day} {day:%B}", 48, TEAL, width=room), (left, box.y + 56), "left"
        )
        ui.put(text(options_words(rules.options), 32, width=room), (left, box.y + 116), "left")
        words = "Everyone gets the same deal today. Win at the first try to keep your streak."
        if done and done.result:
            words = (
                f"You won on turn {done.turn}." if done.result.won else "The fish got away today."
            )
            words += " There is a new lake tomorrow."
        ui.put(paragraph(words, 28, room, 130, BROWN), (left, box.y + 160), "topleft")
        flame = ui.put(icon("flame", 72, "#DB5A32"), (left, box.y + 350), "left")
        ui.put(
            text(f"Streak: {counted(streak, 'day')}", 44, width=room - 90),
            (flame.right + 10, flame.centery),
            "left",
        )
        label = "Continue" if self._begun else "Play again" if done else "Play"
        play, copy = row(footer(box, 800), [1, 1])
        button(
            ui,
            "play",
            play,
            label,
            self._play,
            picture="play",
            style="plain" if done else "gold",
            primary=not done,
        )
        button(
            ui,
            "copy",
            copy,
            "Copy my result",
            partial(self.ctx.attempt, partial(self._copy, done, streak)),
            picture="copy",
            style="gold",
            why_not=None if done else "Finish today's lake first.",
            primary=True,
        )

    def _play(self) -> None:
        if self._begun:
            continue_game(self.ctx, self._begun[0])
        else:
            self.ctx.play(
                self.ctx.library.begin(
                    self._match.result(), mode="daily", daily=self._day.isoformat()
                )
            )

    def _copy(self, done: Summary | None, streak: int) -> None:
        assert done is not None
        words = share_text(self._day, self.ctx.library.load(done.id).match, done.assisted, streak)
        self.ctx.notify(
            "Copied, with no spoilers. Paste it anywhere." if desktop.copy(words) else words
        )
