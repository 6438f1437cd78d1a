"""The list of puzzles."""

from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.lessons.puzzles import NUMBERS, Puzzle, puzzle, row_length
from game.engine.lessons.sets import LessonsSet
from game.engine.words import set_name
from game.i18n import N_, _, notes
from game.scenes.common.anglers.solo import SoloBench, begun_alone, solo_id, solo_seats
from game.scenes.common.context import Context
from game.scenes.common.fish import fish
from game.scenes.common.waiting import Reading, draw_empty
from game.scenes.lessons.puzzle_progress import PuzzleProgress, position_of
from game.scenes.match.opening import continue_game
from game.storage.lessons.log import LessonsLog
from game.storage.summary import set_key
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Line, row, shift
from game.ui.theme import BROWN
from game.ui.widgets.buttons import Options, Style, button


class _Look(NamedTuple):
    style: Style
    picture: str | None
    words: str


_LOOKS = {
    True: _Look("green", "check", N_("Solved")),
    False: _Look("teal", "hint", N_("Solved with help")),
    None: _Look("plain", None, N_("Not solved yet")),
}
_RANKS = ("minnow", "sunfish", "trout", "bass", "sturgeon")
_ACROSS, _RANK_SHARE, _GAP = 12, 1.4, 10
_WORDS, _ROWS = Line(28, at=(0, 26), body=True), Band(72, 98, 114)
_FISH_HEIGHT, _FISH_AT, _RANK = 74, (0, 32), Line(24, BROWN, (0, -14))
_PROGRESS = Line(26, BROWN, (0, -24), body=True)


class Puzzles(Reading):
    help_topic = "lessons/puzzles"
    size = (1700, 872)

    def __init__(self, ctx: Context, game_set: LessonsSet | None = None, start: int = 0) -> None:
        """With `start`, that puzzle opens at once."""
        super().__init__(ctx, _("Puzzles"))
        chosen = game_set or ctx.chosen_set("lessons").set
        assert isinstance(chosen, LessonsSet)
        self.game_set = chosen
        self.progress = PuzzleProgress(ctx.thinker, chosen)
        self._bench = SoloBench(ctx)
        self._search: tuple[int, Future[Puzzle | None]] | None = None
        self._start = start if start in NUMBERS else 0

    @property
    def waiting(self) -> bool:
        return super().waiting or bool(self._search or self._start) or self.progress.waiting

    def back(self) -> None:
        self.progress.stop()
        if self._search:
            self._search[1].cancel()
        super().back()

    def _open(self, number: int) -> None:
        self.progress.stop()
        wanted = number, set_key(self.game_set)
        begun = [game for game in begun_alone(self.ctx) if (game.puzzle, game.set_key) == wanted]
        if begun:
            continue_game(self.ctx, begun[0])
        else:
            self._search = number, self.ctx.thinker.submit(puzzle, self.game_set, number)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.logbook is None:
            return
        if self._start:
            number, self._start = self._start, 0
            self._open(number)
        elif self._search is None:
            self.progress.update(self.logbook.page(solo_id(self.ctx)).of(LessonsLog))
        elif self._search[1].done():
            (number, search), self._search = self._search, None
            self._begin(number, search.result())

    def _begin(self, number: int, found: Puzzle | None) -> None:
        ctx = self.ctx
        if found is None:
            ctx.notify(
                _(
                    "The search found no puzzle {number} in {set}. Try another number or set.",
                    number=number,
                    set=set_name(self.game_set.name),
                )
            )
        elif begun := [game for game in begun_alone(ctx) if game.deal == position_of(found)]:
            continue_game(ctx, begun[0])
        else:
            seats = solo_seats(ctx)
            ctx.play(ctx.library.begin(found.match(), seats, mode="puzzle", puzzle=number))

    def draw_body(self, ui: Ui, box: FRect) -> None:
        if self.logbook is None or self._search or self._start:
            words = _("Laying out the lake…") if self._search else _("Reading the logbook…")
            draw_empty(ui, box, words)
            return
        box, solved = self._bench.draw_on(ui, box), self.progress.solved
        words = _("The whole lake is known. Find the one placement that wins this turn.")
        _WORDS.put(ui, box.midtop, words, box.w)
        first = next((number for number in NUMBERS if number not in solved), 1)
        for line, start in enumerate(NUMBERS[::_ACROSS]):
            rank, *cells = row(_ROWS.of(box, line), [_RANK_SHARE] + [1] * _ACROSS, _GAP)
            ui.put(fish(_RANKS[line], rank.w, _FISH_HEIGHT), shift(rank.midtop, _FISH_AT))
            _RANK.put(ui, rank.midbottom, _("Row of {length}", length=row_length(start)), rank.w)
            for number, cell in enumerate(cells, start):
                self._draw_number(ui, cell, number, number == first)
        count = _("{number} of {total} solved", number=len(solved), total=len(NUMBERS))
        _PROGRESS.put(ui, box.midbottom, notes(count, set_name(self.game_set.name)), box.w)
        ui.ask(words, count)

    def _draw_number(self, ui: Ui, cell: FRect, number: int, is_next: bool) -> None:
        style, picture, words = _LOOKS[self.progress.solved.get(number)]
        style = "gold" if is_next and picture is None else style
        options: Options = {"tip": _(words), "value": _(words), "primary": is_next}
        key, choose = f"puzzle {number}", partial(self._open, number)
        button(ui, key, cell, str(number), choose, picture=picture, style=style, **options)
