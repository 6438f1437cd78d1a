"""A month of Daily lakes, in which any day up to today can be chosen."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.pieces.dates import day_words, month_words, weekday_initials
from game.scenes.pieces.fish import fish
from game.storage.info import FIRST_DAY
from game.storage.lessons.daily import DailyLake
from game.storage.logbook.summary import Summary
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control, chosen_value
from game.ui.render.places import Band, Icon, Line, Spot, shift
from game.ui.render.shapes import flat, plate, ring
from game.ui.theme import (
    BROWN,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    IVORY,
    MINT,
    PAPER,
    RED,
    SAND,
    STRAW,
    TEAL,
)
from game.ui.widgets.buttons import Options, icon_button

_EARLIER, _LATER = Spot(0, 4, 72, 62), Spot(-72, 4, 72, 62)
_MONTH, _BESIDE_MONTH = Line(38, TEAL, (0, 34)), 170
_WEEKDAYS, _WEEKDAY = Band(74, 34), Line(24, BROWN)
_WEEKS, _DAYS, _GAP, _RADIUS, _LIP, _LIFT = Band(112, 82, 89), 7, 7, 14, 4, 3
_NUMBER = Line(24, at=(9, 19), anchor="left", fixed=True)
_FISH_SIZE, _MARK_AT, _LOST, _BADGE = (
    (78, 46),
    (6, 10),
    Icon(34, RED, (6, 10)),
    Icon(24, at=(-17, 18)),
)
_TODAY, _TODAY_EDGE, _BESIDE_TODAY = Line(22, at=(0, -26), fixed=True), 5, 16
_CATCHES = ("sunfish", "perch", "trout", "bass", "catfish", "pike", "sturgeon")
"""From Monday, as the week gets harder."""


def _outcome(done: Summary | None) -> str:
    if not (done and done.result):
        return _("not played")
    if not done.result.won:
        return _("lost")
    return _("won on a later day") if DailyLake.held_by(done).late else _("won")


class Month:
    def __init__(self, day: date) -> None:
        self.first = day.replace(day=1)

    def _turn(self, way: int) -> None:
        days = calendar.monthrange(self.first.year, self.first.month)[1]
        self.first = (self.first + timedelta(days if way > 0 else -1)).replace(day=1)

    def draw(
        self,
        ui: Ui,
        box: FRect,
        played: Mapping[str, Summary],
        today: date,
        chosen: date,
        choose: Callable[[date], object],
    ) -> None:
        self._draw_heading(ui, box, today)
        offset, days = calendar.monthrange(self.first.year, self.first.month)
        for n in range(days):
            day, cell = self.first + timedelta(n), _WEEKS.cell(box, offset + n, _DAYS, _GAP)
            cell = cell.move_to(w=round(cell.w))
            if not FIRST_DAY <= day <= today:
                ui.put(flat(cell.w, cell.h, SAND, _RADIUS, 0.5), cell.center)
                _NUMBER.put(ui, cell.topleft, str(day.day), colour=BROWN)
                continue
            done = played.get(day.isoformat())
            control = Control(f"day {day.day}", cell, partial(choose, day), label=day_words(day))
            control.role, control.value = "choice", chosen_value(day == chosen, _outcome(done))
            control.tabs = day == chosen or day.day == 1
            cell = cell.move(0, -_LIFT * ui.add(control).lift)
            _draw_day(ui, cell, day, done, is_chosen=day == chosen)
            if day == today:
                _draw_today(ui, cell, named=not done, is_chosen=day == chosen)

    def _draw_heading(self, ui: Ui, box: FRect, today: date) -> None:
        name = month_words(self.first)
        _MONTH.put(ui, box.midtop, name, box.w - _BESIDE_MONTH)
        options: Options = {"value": name, "repeats": True, "keys": ("page up",)}
        options["why_not"] = None if self.first > FIRST_DAY else _("No lake is older.")
        cell, turn = _EARLIER.at(box.topleft), partial(self._turn, -1)
        icon_button(ui, "page up", cell, _("Earlier month"), turn, picture="left", **options)
        is_past = self.first < today.replace(day=1)
        options |= {"keys": ("page down",), "why_not": None if is_past else _("Those are to come.")}
        cell, turn = _LATER.at(box.topright), partial(self._turn, 1)
        icon_button(ui, "page down", cell, _("Later month"), turn, picture="right", **options)
        for n, initials in enumerate(weekday_initials()):
            cell = _WEEKDAYS.cell(box, n, _DAYS, _GAP)
            _WEEKDAY.put(ui, cell.center, initials, cell.w)


def _draw_today(ui: Ui, cell: FRect, *, named: bool, is_chosen: bool) -> None:
    ui.put(ring(cell.w, cell.h, GOLD, _RADIUS, _TODAY_EDGE), cell.center)
    if named:
        ink = CREAM if is_chosen else INK
        _TODAY.put(ui, cell.midbottom, _("Today"), cell.w - _BESIDE_TODAY, ink)


def _draw_day(ui: Ui, cell: FRect, day: date, done: Summary | None, is_chosen: bool) -> None:
    won = bool(done and done.result and done.result.won)
    top, foot = (TEAL, DARK_TEAL) if is_chosen else (IVORY, PAPER)
    if done and won and not is_chosen:
        top = foot = MINT if DailyLake.held_by(done).late else STRAW
    ui.put(plate(cell.w, cell.h, top, foot, radius=_RADIUS, edge=2, lip=_LIP), cell.center)
    badge, lost = (each._replace(colour=CREAM) if is_chosen else each for each in (_BADGE, _LOST))
    if done and won:
        ui.put(fish(_CATCHES[day.weekday()], *_FISH_SIZE), shift(cell.center, _MARK_AT))
        badge.put(ui, cell.topright, "history" if DailyLake.held_by(done).late else "flame")
    elif done:
        lost.put(ui, cell.center, "close")
    _NUMBER.put(ui, cell.topleft, str(day.day), colour=CREAM if is_chosen else INK)
