"""Fishing Lessons in an angler's logbook: a chart of every goal, difficulty and challenge."""

from itertools import product

from pygame import FRect

from game.engine.lessons.season import WATERS
from game.engine.lessons.state import DIFFICULTIES, LessonsOptions
from game.engine.lessons.words import difficulty_name, options_words
from game.engine.words import set_name
from game.i18n import N_, _
from game.scenes.lessons.board.family import likeness
from game.scenes.lessons.waters import set_of
from game.scenes.shell.game_scenes import Figure
from game.storage.info import today
from game.storage.lessons.daily import DailyLog
from game.storage.lessons.derby import DerbyLog
from game.storage.lessons.log import ChartKey, LessonsLog, SetChart, Tally
from game.storage.lessons.puzzles import PuzzleLog
from game.storage.lessons.season import SeasonLog
from game.storage.logbook.pages import Page
from game.storage.logbook.summary import set_key
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Art, Band, Icon, Line, Spot, row
from game.ui.render.shapes import flat
from game.ui.theme import BROWN, GOLD, MINT, SAND, TEAL, WHITE
from game.ui.widgets.pager import Pager

_CHALLENGES = {
    (False, False): ("daily",),
    (True, False): ("moon",),
    (False, True): ("ramp",),
    (True, True): ("moon", "ramp"),
}
"""The marks above a column, by Night Fishing and Boat Ramp."""
_LEGEND = (
    ("icon-star", N_("Won")),
    ("icon-hint", N_("Won with help")),
    ("icon-moon", N_("Night Fishing")),
    ("icon-ramp", N_("Boat Ramp")),
)
_A_PAGE, _SHARES, _GROUP_GAP, _COLUMN_GAP = 6, (0.7, 1, 1, 1), 18, 6
_SET, _LEVEL = Line(30, TEAL, (0, 50), "left"), Line(36, TEAL, (0, 24))
_MARK, _MARK_PITCH = Icon(36, at=(0, 82)), 38
_ROWS, _PORTRAIT = Band(120, 92, 100), Art(84, anchor="left")
_MEMBER = Line(30, at=(92, 0), anchor="left")
_CELL_RADIUS, _CELL_OPACITY, _CELL_SIDES = 14, 0.6, 8
_WON, _COUNT, _TRIED = Art(56, (0, -12)), Line(22, at=(0, -16), fixed=True), Line(22, BROWN)
_KEY_RISE, _KEY_MARK, _KEY_GAP = 30, Art(32, anchor="left"), 22
_KEY_WORDS = Line(22, BROWN, (6, 0), "left", body=True, fixed=True)
_PAGER = Spot(-340, -62, 340, 62)


def figures(page: Page) -> list[Figure]:
    log = page.of(LessonsLog)
    return [
        Figure(_("Clean wins"), log.total.clean),
        Figure(_("Wins with help"), log.total.assisted),
        Figure(_("Losses"), log.total.losses),
        Figure(_("Puzzles solved"), len(page.of(PuzzleLog).solved)),
        Figure(_("Daily streak"), page.of(DailyLog).streak(today())),
        Figure(_("Season stars"), page.of(SeasonLog).total),
        Figure(_("Derbies won"), page.of(DerbyLog).wins),
    ]


class LessonsTab:
    def __init__(self, page: Page) -> None:
        others = dict(page.of(LessonsLog).charts)
        charts = [
            (
                ours.name,
                {member.id: member.name for member in ours.family},
                others.pop(set_key(ours), SetChart("")).chart,
                {member.id: member.face or member.id for member in ours.family},
            )
            for ours in map(set_of, WATERS)
        ]
        charts += [(other.name, other.goals, other.chart, other.faces) for other in others.values()]
        self._pages = [
            (set_name(name), list(goals.items())[start : start + _A_PAGE], chart, faces)
            for name, goals, chart, faces in charts
            for start in range(0, len(goals), _A_PAGE)
        ]
        self.pager = Pager()

    def __call__(self, ui: Ui, box: FRect) -> None:
        [(name, goals, chart, faces)] = self.pager.cut(self._pages, 1)
        names, *groups = row(box, _SHARES, _GROUP_GAP)
        _SET.put(ui, names.topleft, name, names.w)
        ui.ask(name)
        for n, (id, member) in enumerate(goals):
            at = _ROWS.of(names, n).midleft
            _PORTRAIT.put(ui, at, f"portrait-{likeness(faces[id])}")
            _MEMBER.put(ui, at, member, names.w - _MEMBER.at[0])
        for group, level in zip(groups, DIFFICULTIES, strict=True):
            _LEVEL.put(ui, group.midtop, difficulty_name(level), group.w)
            cells = row(group, [1] * len(_CHALLENGES), _COLUMN_GAP)
            columns = list(zip(cells, _CHALLENGES, strict=True))
            for column, challenges in columns:
                _draw_marks(ui, column, _CHALLENGES[challenges])
            for (n, (id, member)), (column, challenges) in product(enumerate(goals), columns):
                options = options_words(LessonsOptions(id, level, *challenges))
                label = _("{member}, {options}", member=member, options=options)
                tally = chart.get(ChartKey(id, level, *challenges), Tally())
                _draw_cell(ui, _ROWS.of(column, n), label, tally)
        at = box.x, box.bottom - _KEY_RISE
        for mark, words in _LEGEND:
            end = _KEY_WORDS.put(ui, _KEY_MARK.put(ui, at, mark).midright, _(words))
            at = end.right + _KEY_GAP, at[1]
        self.pager.draw(ui, _PAGER.at(box.bottomright))


def _draw_marks(ui: Ui, column: FRect, marks: tuple[str, ...]) -> None:
    for n, mark in enumerate(marks):
        _MARK.put(ui, (column.centerx + _MARK_PITCH * (n - (len(marks) - 1) / 2), column.y), mark)


def _draw_cell(ui: Ui, box: FRect, name: str, tally: Tally) -> None:
    clean, assisted, losses = tally.clean, tally.assisted, tally.losses
    fill = GOLD if clean else MINT if assisted else SAND if losses else WHITE
    ui.put(flat(round(box.w), box.h, fill, _CELL_RADIUS, _CELL_OPACITY), box.center)
    if clean or assisted:
        _WON.put(ui, box.center, "icon-star" if clean else "icon-hint")
        count = f"{clean} + {assisted}" if clean and assisted else str(clean or assisted)
        _COUNT.put(ui, box.midbottom, count, box.w - _CELL_SIDES)
    elif losses:
        _TRIED.put(ui, box.center, _("Tried"), box.w - _CELL_SIDES)
    value = _(
        "Clean wins: {clean}. With help: {assisted}. Lost: {losses}.",
        clean=clean,
        assisted=assisted,
        losses=losses,
    )
    key, tip = f"cell {box.x:.0f} {box.y:.0f}", f"{name}\n{value}"
    ui.add(Control(key, box, tip=tip, label=name, role="status", value=value, tabs=False))
