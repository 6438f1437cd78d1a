"""Fishing Lessons in the logbook: a chart of every goal, difficulty and challenge."""

from datetime import date
from itertools import product

from pygame import FRect

from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import DIFFICULTIES, LessonsOptions
from game.engine.lessons.words import options_words
from game.engine.words import counted
from game.scenes.lessons.board.family import portrait
from game.storage.lessons.log import ChartKey, LessonsLog, SetChart, Tally
from game.storage.logbook import Logbook
from game.storage.sets import house_set
from game.storage.summary import set_key
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art, icon
from game.ui.render.places import row
from game.ui.render.shapes import flat
from game.ui.render.text import text
from game.ui.theme import BROWN, GOLD, MINT, SAND, TEAL, WHITE
from game.ui.widgets.pager import Pager

_CHALLENGES = ((False, False), (True, False), (False, True), (True, True))
_A_PAGE = 6


class LessonsTab:
    def __init__(self, book: Logbook) -> None:
        house = house_set("lessons")
        assert isinstance(house, LessonsSet)
        logbook = book.of(LessonsLog)
        others = dict(logbook.charts)
        own = others.pop(set_key(house), SetChart(""))
        charts = [(house.name, {m.id: m.name for m in house.family}, own.chart)]
        charts += [(other.name, other.goals, other.chart) for other in others.values()]
        self._pages = [
            (name, list(goals.items())[start : start + _A_PAGE], chart)
            for name, goals, chart in charts
            for start in range(0, len(goals), _A_PAGE)
        ]
        streak = counted(logbook.streak(date.today()), "day")
        self._extras = f"{counted(len(logbook.puzzles), 'puzzle')} solved · Daily streak: {streak}"
        self.pager = Pager()

    def __call__(self, ui: Ui, box: FRect) -> None:
        [(name, goals, chart)] = self.pager.cut(self._pages, 1)
        names, *groups = row(box, [0.62, 1, 1, 1], 20)
        ui.put(text(name, 30, TEAL, width=names.w), (names.x, box.y + 50), "left")
        for n, (id, member) in enumerate(goals):
            ui.put(portrait(id, 92), (names.x, box.y + 166 + 100 * n), "left")
            ui.put(
                text(member, 32, width=names.w - 104),
                (names.x + 102, box.y + 166 + 100 * n),
                "left",
            )
        for group, level in zip(groups, DIFFICULTIES, strict=True):
            ui.put(text(level.capitalize(), 36, TEAL), (group.centerx, box.y + 24))
            columns = list(zip(row(group, [1] * 4, 8), _CHALLENGES, strict=True))
            for column, (night, ramp) in columns:
                marks = ["moon"] * night + ["ramp"] * ramp or ["daily"]
                for k, mark in enumerate(marks):
                    ui.put(
                        icon(mark, 40),
                        (column.centerx + 44 * (k - (len(marks) - 1) / 2), box.y + 82),
                    )
            for (n, (id, member)), (column, (night, ramp)) in product(enumerate(goals), columns):
                options = LessonsOptions(id, level, night, ramp)
                tally = chart.get(ChartKey(id, level, night, ramp))
                cell = FRect(column.x, box.y + 120 + 100 * n, column.w, 92)
                _draw_cell(ui, cell, f"{member}, {options_words(options)}", tally)
        x, y = box.x, box.bottom - 30
        for mark, words in (
            ("icon-star", "Won"),
            ("icon-hint", "Won with help"),
            ("icon-moon", "Night Fishing"),
            ("icon-ramp", "Boat Ramp"),
        ):
            x = ui.put(art(mark, 32), (x, y), "left").right + 6
            x = ui.put(text(words, 22, BROWN, body=True, fixed=True), (x, y), "left").right + 22
        ui.put(text(self._extras, 24, BROWN, body=True, width=520), (box.right, y), "right")
        foot = FRect(x + 10, box.bottom - 62, 340, 62)
        self.pager.draw(ui, foot)


def _draw_cell(ui: Ui, box: FRect, name: str, tally: Tally | None) -> None:
    clean, assisted, losses = (tally.clean, tally.assisted, tally.losses) if tally else (0, 0, 0)
    fill = GOLD if clean else MINT if assisted else SAND if losses else WHITE
    ui.put(flat(round(box.w), box.h, fill, 14, 0.6), box.center)
    if clean or assisted:
        ui.put(art("icon-star" if clean else "icon-hint", 56), (box.centerx, box.centery - 12))
        count = f"{clean} + {assisted}" if clean and assisted else str(clean or assisted)
        ui.put(text(count, 22, width=box.w - 8, fixed=True), (box.centerx, box.bottom - 16))
    elif losses:
        ui.put(text("Tried", 22, BROWN, width=box.w - 8), box.center)
    tip = f"{name}: {counted(clean, 'clean win')}, {assisted} assisted, {losses} lost."
    ui.add(Control(f"cell {box.x:.0f} {box.y:.0f}", box, tip=tip, tabs=False))
