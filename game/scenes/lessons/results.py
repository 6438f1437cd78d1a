"""How a game of Fishing Lessons ended."""

from datetime import date
from functools import partial

from pygame import FRect

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.words import goal_words, options_words, shortfalls
from game.engine.words import label
from game.i18n import and_list
from game.scenes.common.context import Context
from game.scenes.common.dialog import MenuEntry
from game.scenes.lessons.begin import begin
from game.scenes.lessons.board import family, lake_card
from game.scenes.lessons.daily import Daily
from game.scenes.lessons.puzzles import Puzzles
from game.scenes.lessons.review import Review
from game.scenes.match.results import GameResults
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.render.sprites import sized
from game.ui.render.text import paragraph, text
from game.ui.theme import BROWN, RED, TEAL
from game.ui.timeline import Script, clamp


class Results(GameResults):
    size = (1400, 800)
    help_topic = "lessons/results"

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, "", game)
        assert isinstance(game.match.rules, LessonsRules)
        self._rules, self._state = game.match.rules, game.match.state
        self.won = self._state.result == "won"
        self.heading = "What a catch!" if self.won else "The fish got away"
        self._dealt = 0.0

    def reveal(self) -> Script:
        for t in self.timeline.over(0.7):
            self._dealt = t
            yield
        if self.won:
            self.celebrate()
        else:
            self.ctx.sound("lose")

    def draw_body(self, ui: Ui, box: FRect) -> None:
        rules, state, info = self._rules, self._state, self.game.info
        who = label(rules.member.name, rules.member.id)
        ui.put(family.portrait(rules.member.id, 230), (box.x + 130, box.y + 130))
        left, room = box.x + 280, box.w - 300
        if self.won:
            ui.put(art("trophy", 110), (box.x + 216, box.y + 206))
            headline = (
                f"Puzzle {info.puzzle} is solved!"
                if info.puzzle
                else f"{who} wins on turn {state.turn}!"
            )
            detail = f"Exactly {goal_words(rules.member.goal)}."
        else:
            headline = "Not this way" if info.puzzle else f"{who} is out of lessons"
            detail = f"At the end: {and_list(shortfalls(rules.goal_report(state)))}."
        ui.put(
            text(headline, 64, TEAL if self.won else RED, width=room), (left, box.y + 56), "left"
        )
        ui.put(paragraph(detail, 30, room, 84), (left, box.y + 146), "left")
        lake = f"Lake {self.game.match.dealer.saved()['lake_number']}"
        notes = [options_words(rules.options), *[lake] * (not info.puzzle)]
        notes += ["assisted" if info.assisted else "no help used"] * self.won
        ui.put(
            text(" · ".join(notes), 26, BROWN, body=True, width=room), (left, box.y + 222), "left"
        )
        for n, card in enumerate(state.lake):
            up = card is not None and n + 1 in state.face_up
            side = (
                sized(0.82, lake_card.face, rules.fish[card])
                if card and up
                else sized(0.82, lake_card.back)
            )
            shown = clamp(self._dealt * 8 - n)
            ui.put(
                side,
                (box.centerx + (n - 3) * 186, box.y + 440 - 20 * up),
                alpha=shown * (1 if up else 0.5),
            )
        self.draw_buttons(ui, box, self._onward())

    def _onward(self) -> list[MenuEntry]:
        ctx, game, info = self.ctx, self.game, self.game.info
        again = MenuEntry(
            "again",
            "Try again" if info.puzzle else "Same lake",
            "undo",
            lambda: ctx.play(ctx.library.fork(game, 0)),
        )
        review = MenuEntry("review", "Review", "review", lambda: ctx.stage.push(Review(ctx, game)))
        if number := info.puzzle:
            onward = MenuEntry(
                "next",
                "Next puzzle",
                "puzzle",
                lambda: ctx.go(Puzzles(ctx, self._rules.set, number + 1)),
            )
            return [onward] if self.won else [again, review, onward]
        if day := info.daily:
            share = MenuEntry(
                "daily",
                "Streak and result",
                "daily",
                lambda: ctx.stage.push(Daily(ctx, date.fromisoformat(day))),
            )
            return [share, review]
        rematch = MenuEntry("rematch", "Rematch", "play", partial(begin, ctx, self._rules))
        return [rematch, review] if self.won else [rematch, again, review]
