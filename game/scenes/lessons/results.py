"""How a game of Fishing Lessons ended."""

from datetime import date
from functools import partial

from pygame import FRect

from game.engine.lessons.goal_words import reasons_sentence, shortfalls, wish_words
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import CENTRE, LessonsRules
from game.engine.lessons.season import STOPS, Stop
from game.engine.lessons.words import member_name, options_words
from game.i18n import _, and_list, notes
from game.scenes.anglers.solo import seat_for, solo_seats
from game.scenes.lessons.begin import begin
from game.scenes.lessons.board import family, lake_card
from game.scenes.lessons.board.sceneries import scenery_of
from game.scenes.lessons.daily.screen import Daily
from game.scenes.lessons.puzzles.screen import Puzzles
from game.scenes.lessons.review.screen import Review
from game.scenes.lessons.season.map import SeasonMap
from game.scenes.lessons.season.stars import star
from game.scenes.lessons.season.words import star_words
from game.scenes.match.results import GameResults
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.storage.anglers.roster import solo_owner
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Art, Band, Block, Line, row, shift
from game.ui.render.sprites import sized
from game.ui.theme import BROWN, RED, TEAL
from game.ui.timeline import OUT_BACK, Script, clamp

_PORTRAIT, _PORTRAIT_AT = 230, (130, 130)
_TROPHY = Art(110, (216, 206))
_WORDS_LEFT, _BESIDE_WORDS = 280, 300
_HEADLINE = Line(64, at=(_WORDS_LEFT, 56), anchor="left")
_DETAIL = Block(30, at=(_WORDS_LEFT, 146), anchor="left", height=84)
_SMALL_PRINT = Line(26, BROWN, (_WORDS_LEFT, 222), "left", body=True)
_LAKE_Y, _CARD_PITCH, _CARD_ZOOM, _FACE_UP_RISE = 440, 186, 0.82, 20
_DEAL_SECONDS = 0.7
_STARS, _STAR_SHARES, _STARS_ROOM, _STAR, _STAR_SECONDS = Band(572, 90), (0.7, 1, 2), 100, 76, 0.35
_STAR_WORDS = Line(28, at=(_STAR + 12, 0), anchor="left", body=True)


class Results(GameResults):
    size: tuple[float, float] = (1400, 800)
    help_topic = "lessons/results"

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, "", game)
        assert isinstance(game.match.rules, LessonsRules)
        self._rules, self._state = game.match.rules, game.match.state
        self.won = self._state.result == "won"
        self.heading = _("What a catch!") if self.won else _("The fish got away")
        self._dealt = self._starred = 0.0
        self.stop = stop = STOPS.get(game.info.stop or "")
        effort = self._rules.effort(self._state)
        self.stars = stop.stars(self.won, not game.info.assisted, effort) if stop else 0
        if stop:
            self.size = self.size[0], self.size[1] + _STARS_ROOM

    def reveal(self) -> Script:
        for t in self.timeline.over(_DEAL_SECONDS):
            self._dealt = t
            yield
        for n in range(self.stars):
            self.ctx.sound("star")
            for t in self.timeline.over(_STAR_SECONDS):
                self._starred = n + t
                yield
        if self.won:
            self.celebrate()
        else:
            self.ctx.sound("lose")

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ui.put(family.portrait(self._rules.member, _PORTRAIT), shift(box.topleft, _PORTRAIT_AT))
        if self.won:
            _TROPHY.put(ui, box.topleft, "trophy")
        headline, detail, small_print = self._headline(), self._detail(), self._small_print()
        room = box.w - _BESIDE_WORDS
        _HEADLINE.put(ui, box.topleft, headline, room, TEAL if self.won else RED)
        _DETAIL.put(ui, box.topleft, detail, room)
        _SMALL_PRINT.put(ui, box.topleft, small_print, room)
        ui.ask(headline, detail, small_print)
        for place in range(1, LAKE_SIZE + 1):
            self._draw_card(ui, box, place)
        if self.stop:
            self._draw_stars(ui, _STARS.of(box), self.stop)
        self.draw_buttons(ui, box, self._onward())

    def _draw_stars(self, ui: Ui, box: FRect, stop: Stop) -> None:
        cells = row(box, _STAR_SHARES)
        for n, (cell, words) in enumerate(zip(cells, star_words(stop), strict=True)):
            at = ui.put(star(_STAR, False), cell.midleft, "left").center
            ui.put(star(_STAR, True), at, zoom=OUT_BACK(clamp(self._starred - n)))
            _STAR_WORDS.put(ui, cell.midleft, words, cell.w - _STAR_WORDS.at[0])
            value = _("Star earned.") if n < self.stars else _("No star.")
            ui.ask(notes(words, value))
            ui.add(
                Control(f"star {n + 1}", cell, label=words, role="status", value=value, tabs=False)
            )

    def _headline(self) -> str:
        name, puzzle = member_name(self._rules.member), self.game.info.puzzle
        if puzzle:
            return _("Puzzle {number} is solved!", number=puzzle) if self.won else _("Not this way")
        if self.won:
            return _("{name} wins on turn {turn}!", name=name, turn=self._state.turn)
        return _("{name} is out of lessons", name=name)

    def _detail(self) -> str:
        if self.won:
            return reasons_sentence(wish_words(self._rules.member))
        reasons = shortfalls(self._rules.goal_report(self._state))
        return _("At the end: {reasons}.", reasons=and_list(reasons))

    def _small_print(self) -> str:
        info = self.game.info
        lake = _("Lake {number}", number=self.game.match.dealer.saved()["lake_number"])
        aid = _("assisted") if info.assisted else _("no help used")
        options = options_words(self._rules.options)
        return notes(options, None if info.puzzle else lake, aid if self.won else None)

    def _draw_card(self, ui: Ui, box: FRect, place: int) -> None:
        card, y = self._state.lake[place - 1], box.y + _LAKE_Y
        alpha = clamp(self._dealt * (LAKE_SIZE + 1) - (place - 1))
        if card and place in self._state.face_up:
            fish = self._rules.fish[card]
            side, y = sized(_CARD_ZOOM, lake_card.face, fish), y - _FACE_UP_RISE
            value = lake_card.face_up_words(fish)
        else:
            side, value, alpha = (
                sized(_CARD_ZOOM, lake_card.back, scenery_of(self._rules.set)),
                _("Face down."),
                alpha / 2,
            )
        cell = ui.put(side, (box.centerx + (place - CENTRE) * _CARD_PITCH, y), alpha=alpha)
        name = _("Card {place}", place=place)
        ui.add(Control(f"lake {place}", cell, label=name, role="piece", value=value, tabs=False))

    def _onward(self) -> list[MenuEntry]:
        ctx, game, info = self.ctx, self.game, self.game.info
        again = MenuEntry(
            "again",
            _("Try again") if info.puzzle else _("Same lake"),
            "undo",
            lambda: ctx.play(ctx.library.fork(game, 0)),
        )
        review = MenuEntry(
            "review", _("Review"), "review", lambda: ctx.stage.push(Review(ctx, game))
        )
        if number := info.puzzle:
            onward = MenuEntry(
                "next",
                _("Next puzzle"),
                "puzzle",
                lambda: ctx.go(Puzzles(ctx, self._rules.set, number + 1)),
            )
            return [onward] if self.won else [again, review, onward]
        if day := info.daily:
            share = MenuEntry(
                "daily",
                _("Streak and result"),
                "daily",
                lambda: ctx.stage.push(Daily(ctx, date.fromisoformat(day))),
            )
            return [share, review]
        seats = solo_seats(ctx) if info.foreign else [seat_for(ctx, solo_owner(info.seats))]
        if stop := self.stop:
            fresh = partial(begin, ctx, self._rules, seats, stop=stop.id)
            retry = MenuEntry("rematch", _("Fresh deal"), "undo", fresh)
            ids = list(STOPS)
            chosen = STOPS[ids[min(ids.index(stop.id) + self.won, len(ids) - 1)]]
            label = _("Onward") if self.won else _("Map")
            onward = MenuEntry("map", label, "map", lambda: ctx.go(SeasonMap(ctx, chosen)))
            return [onward, retry, review] if self.won else [retry, onward, review]
        rematch = MenuEntry(
            "rematch", _("Rematch"), "play", partial(begin, ctx, self._rules, seats)
        )
        return [rematch, review] if self.won else [rematch, again, review]
