"""The list of puzzles."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.lessons.sets import LessonsSet
from game.engine.words import label
from game.scenes.common.context import Context
from game.scenes.common.fish import fish
from game.scenes.common.waiting import Reading, draw_empty
from game.scenes.match.opening import continue_game
from game.storage.lessons.log import LessonsLog
from game.storage.summary import set_key
from game.ui.input.control_canvas import Ui
from game.ui.render.places import row
from game.ui.render.text import text
from game.ui.theme import BROWN
from game.ui.widgets.buttons import Style, button

if TYPE_CHECKING:
    from game.coach.lessons.puzzles import Puzzle

_ACROSS = 12
_RANKS = ("minnow", "sunfish", "trout", "bass", "sturgeon")
_LOOKS: dict[str | None, tuple[Style, str | None, str]] = {
    "clean": ("green", "check", "Solved"),
    "assisted": ("teal", "hint", "Solved with help"),
    None: ("plain", None, "Not solved yet"),
}


class Puzzles(Reading):
    help_topic = "lessons/puzzles"
    size = (1700, 800)

    def __init__(self, ctx: Context, game_set: LessonsSet | None = None, start: int = 0) -> None:
        """With `start`, that puzzle opens at once."""
        from game.coach.lessons.puzzles import PUZZLE_COUNT

        super().__init__(ctx, "Puzzles")
        self.game_set = game_set or ctx.chosen_set("lessons").set
        self._numbers = range(1, PUZZLE_COUNT + 1)
        self._search: tuple[int, Future[Puzzle | None]] | None = None
        self._start = start if start in self._numbers else 0

    @property
    def waiting(self) -> bool:
        return super().waiting or self._search is not None

    def _open(self, number: int) -> None:
        from game.coach.lessons.puzzles import puzzle

        wanted = number, set_key(self.game_set)
        begun = [s for s in self.ctx.library.unfinished() if (s.puzzle, s.set_key) == wanted]
        if begun:
            continue_game(self.ctx, begun[0])
        else:
            self._search = number, self.ctx.thinker.submit(puzzle, self.game_set, number)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._start:
            number, self._start = self._start, 0
            self._open(number)
        elif self._search and self._search[1].done():
            (number, search), self._search = self._search, None
            if found := search.result():
                self.ctx.play(self.ctx.library.begin(found.match(), mode="puzzle", puzzle=number))
            else:
                name = label(self.game_set.name, "this-set")
                self.ctx.notify(
                    f"The search found no puzzle {number} in {name}. Try another number or set."
                )

    def draw_body(self, ui: Ui, box: FRect) -> None:
        from game.coach.lessons.puzzles import row_length

        if self.logbook is None or self._search or self._start:
            draw_empty(ui, box, "Laying out the lake…" if self._search else "Reading the logbook…")
            return
        key, known = set_key(self.game_set), self.logbook.of(LessonsLog).puzzles
        solved = {n: known[key, n] for n in self._numbers if (key, n) in known}
        words = "The whole lake is known. Find the one placement that wins this turn."
        ui.put(text(words, 28, body=True, width=box.w), (box.centerx, box.y + 20))
        first = next((number for number in self._numbers if number not in solved), 1)
        for line, start in enumerate(self._numbers[::_ACROSS]):
            name, *cells = row(
                FRect(box.x, box.y + 72 + 114 * line, box.w, 98), [1.4] + [1] * _ACROSS, 10
            )
            ui.put(fish(_RANKS[line], name.w, 74), (name.centerx, name.top + 32))
            ui.put(
                text(f"Row of {row_length(start)}", 24, BROWN, width=name.w),
                (name.centerx, name.bottom - 14),
            )
            for number, cell in enumerate(cells, start):
                style, picture, tip = _LOOKS[solved.get(number)]
                style = "gold" if number == first and picture is None else style
                button(
                    ui,
                    f"puzzle {number}",
                    cell,
                    str(number),
                    partial(self._open, number),
                    picture=picture,
                    style=style,
                    tip=tip,
                    primary=number == first,
                )
        set_name = label(self.game_set.name, "own-set")
        progress = f"{len(solved)} of {len(self._numbers)} solved · {set_name}"
        ui.put(text(progress, 26, BROWN, body=True, width=box.w), (box.centerx, box.bottom - 24))
