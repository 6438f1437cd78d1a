"""The list of puzzles, a chapter at a time, afloat on their water."""

from concurrent.futures import Future
from functools import partial
from itertools import count
from typing import NamedTuple

from pygame import FRect

from game.coach.lessons.puzzles.finding import puzzle
from game.coach.lessons.puzzles.kinds import CHAPTER, NUMBERS, Puzzle, kind_of
from game.engine.lessons.sets import LessonsSet
from game.engine.words import set_name
from game.i18n import _, ngettext, notes
from game.scenes.anglers.solo import SoloBench, begun_alone, solo_id, solo_seats
from game.scenes.lessons.board.layout import layout_for, scenery
from game.scenes.lessons.board.sceneries import SCENERIES, scenery_of
from game.scenes.lessons.puzzles.progress import PuzzleProgress, position_of
from game.scenes.lessons.puzzles.tile import draw_tile
from game.scenes.match.opening import continue_game
from game.scenes.match.prompt import prompt_panel
from game.scenes.pieces.life import draw_birds, draw_ripples
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.scenes.shell.placed import PlacedDialog
from game.scenes.shell.waiting import Reading
from game.scenes.workshop.waters import water_button
from game.storage.lessons import puzzles as stored
from game.storage.logbook.summary import set_key
from game.storage.sets.shelf import SetChoice, bundled_sets
from game.ui.input.control_canvas import Ui
from game.ui.input.editing import Entry
from game.ui.render.art import icon
from game.ui.render.places import Band, Spot, row
from game.ui.render.shapes import panel, ribbon
from game.ui.theme import BRICK, CREAM
from game.ui.widgets.buttons import button
from game.ui.widgets.field import field
from game.ui.widgets.pager import Pager

_BANNER_SIZE, _BANNER_Y = 50, 56
_BENCH, _WITHIN_BENCH = Spot(-700, 108, 1400, 112), (-56, -44)
_TILE, _TILE_PITCH, _ACROSS, _TILES_RISE = (196, 231), (236, 262), 6, 824
_EARLIER, _LATER = Spot(-860, -630, 100, 120), Spot(760, -630, 100, 120)
_PROMPT, _PICTURE = Spot(-760, -282, 1520, 116), 70
_FOOT, _FOOT_SHARES, _FIELD = Spot(-760, -136, 1520, 88), (1, 2, 1.4, 0.8), Band(6, 72)


class _Search(NamedTuple):
    number: int
    quick: bool
    found: Future[Puzzle | None]


class Puzzles(PlacedDialog, Reading):
    help_topic = "lessons/puzzles"
    overlay = False

    def __init__(self, ctx: Context, game_set: LessonsSet | None = None, start: int = 0) -> None:
        """With `start`, that puzzle opens at once."""
        super().__init__(ctx, _("Puzzles"))
        self._bench, self.pager = SoloBench(ctx), Pager()
        self._search: _Search | None = None
        self._start = start if NUMBERS.allows(start) else 0
        self._typed = Entry("", len(str(NUMBERS.high)))
        self._chosen = ctx.chosen_set("lessons")
        same = (each for each in ctx.shelf.choices("lessons") if each.set == game_set)
        self._show(
            next(same, SetChoice("", set_name(game_set.name), game_set))
            if game_set
            else self._chosen
        )

    def _show(self, choice: SetChoice) -> None:
        assert isinstance(choice.set, LessonsSet)
        self._choice, self.game_set = choice, choice.set
        self.ambience = SCENERIES[scenery_of(choice.set)].ambience
        self.progress = PuzzleProgress(self.ctx.thinker, choice.set)
        self._paged_for: str | None = None

    def resume(self) -> None:
        super().resume()
        if (chosen := self.ctx.chosen_set("lessons")) != self._chosen:
            self._chosen = chosen
            self.progress.stop()
            self._show(chosen)

    @property
    def waiting(self) -> bool:
        return super().waiting or bool(self._search or self._start) or self.progress.waiting

    def back(self) -> None:
        self.progress.stop()
        if self._search:
            self._search.found.cancel()
            self._search = None
        else:
            super().back()

    def _open(self, number: int, quick: bool = True) -> None:
        self.progress.stop()
        self.pager.page, self._paged_for = (number - 1) // CHAPTER, solo_id(self.ctx)
        wanted = stored.Puzzle(number), set_key(self.game_set)
        begun = [
            game
            for game in begun_alone(self.ctx)
            if (stored.Puzzle.of(game), game.set_key) == wanted
        ]
        if begun:
            continue_game(self.ctx, begun[0])
            return
        quick = quick and self._choice not in bundled_sets("lessons")
        found = self.ctx.thinker.submit(puzzle, self.game_set, number, quick)
        self._search = _Search(number, quick, found)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.logbook is None:
            return
        if self._start:
            number, self._start = self._start, 0
            self._open(number)
        elif self._search is None:
            owner = solo_id(self.ctx)
            self.progress.update(self.logbook.page(owner).of(stored.PuzzleLog))
            if self._paged_for != owner:
                self.pager.page, self._paged_for = (self._next(1) - 1) // CHAPTER, owner
        elif self._search.found.done():
            search, self._search = self._search, None
            self._begin(search)

    def _next(self, first: int) -> int:
        return next(number for number in count(first) if number not in self.progress.solved)

    def _begin(self, search: _Search) -> None:
        ctx, number, found = self.ctx, search.number, search.found.result()
        if found is None:
            self._tell_of_none(search)
        elif begun := [game for game in begun_alone(ctx) if game.deal == position_of(found)]:
            continue_game(ctx, begun[0])
        else:
            seats = solo_seats(ctx)
            ctx.play(ctx.library.begin(found.match(), seats, stored.Puzzle(number)))

    def _tell_of_none(self, search: _Search) -> None:
        fields = {"number": search.number, "set": set_name(self.game_set.name)}
        if not search.quick:
            words = _(
                "The search found no puzzle {number} in {set}. Try another number or set.", **fields
            )
            self.ctx.notify(words)
            return
        words = _(
            "A quick search found no puzzle {number} in {set}. A longer one takes a few seconds.",
            **fields,
        )
        longer = partial(self._open, search.number, quick=False)
        answers = [
            Answer("done", _("Try another"), style="gold"),
            Answer("longer", _("Search longer"), longer),
        ]
        self.ctx.stage.push(Question(self.ctx, _("No puzzle found"), words, answers))

    def draw(self, ui: Ui) -> None:
        layout = layout_for(ui.w, ui.h)
        ui.show_scenery(scenery(ui, scenery_of(self.game_set)))
        draw_birds(ui, layout.flyway)
        draw_ripples(ui, layout.open_water)
        bench = _BENCH.at((ui.w / 2, 0))
        ui.put(panel(bench.w, bench.h), bench.center)
        ui.put(ribbon(self.heading, _BANNER_SIZE, BRICK, CREAM), (ui.w / 2, _BANNER_Y))
        ui.ask(self.heading)
        self._bench.draw_on(ui, bench.inflate(*_WITHIN_BENCH))
        self.draw_body(ui, FRect(0, 0, ui.w, ui.h))

    def draw_body(self, ui: Ui, box: FRect) -> None:
        numbers, foot = self.pager.cut(NUMBERS.values(), CHAPTER), box.midbottom
        solved, busy = self.progress.solved, self.logbook is None or self._search or self._start
        for n, number in enumerate(() if busy else numbers):
            x = box.centerx + (n % _ACROSS - (_ACROSS - 1) / 2) * _TILE_PITCH[0] - _TILE[0] / 2
            cell = FRect((x, box.bottom - _TILES_RISE + n // _ACROSS * _TILE_PITCH[1]), _TILE)
            is_next, choose = number == self._next(numbers[0]), partial(self._open, number)
            draw_tile(ui, cell, self.game_set, number, solved.get(number), is_next, choose)
        heading, note = _chapter_words(numbers[0])
        heading = notes(heading, ngettext("{count} solved", "{count} solved", len(solved)))
        if busy:
            heading = _("Laying out the lake…") if self._search else _("Reading the logbook…")
        if self.logbook is None:
            self.progress_bar().draw(ui, box)
        prompt_panel(ui, _PROMPT.at(foot), icon("puzzle", _PICTURE), heading, note)
        back, water, typed, go = row(_FOOT.at(foot), _FOOT_SHARES)
        button(
            ui, "close", back, _("Cancel") if self._search else _("Back"), self.back, picture="left"
        )
        if not busy:
            self.pager.draw_arrows(ui, _EARLIER.at(foot), _LATER.at(foot))
            water_button(self.ctx, "lessons", self.game_set).draw(ui, water)
            self._draw_jump(ui, _FIELD.of(typed), go)

    def _draw_jump(self, ui: Ui, box: FRect, go: FRect) -> None:
        typed = self._typed.value.strip()
        number = int(typed) if typed.isdecimal() else 0
        field(ui, "puzzle number", box, _("Puzzle number"), self._typed, _("Any number"))
        refusal = _("Type a puzzle's number, from 1 to {last:,}.", last=NUMBERS.high)
        why_not = None if NUMBERS.allows(number) else refusal
        button(ui, "go", go, _("Open"), partial(self._open, number), why_not=why_not)


def _chapter_words(first: int) -> tuple[str, str]:
    turns, length = kind_of(first)
    fields = {"first": first, "last": first + CHAPTER - 1, "length": length}
    if turns > 1:
        note = _("The lake and your last draw are known. One placement alone leads to a win.")
        return _("{first}–{last}: two turns, from a row of {length}", **fields), note
    note = _("The whole lake is known. Find the one placement that wins this turn.")
    if length == 1:
        return _("{first}–{last}: one turn, from a short row", **fields), note
    return _("{first}–{last}: one turn, from a row of {length}", **fields), note
