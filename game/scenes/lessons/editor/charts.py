"""How a set of Fishing Lessons plays: each goal's win rate, with the house set's beneath."""

from pygame import FRect

from game.coach.studies.lessons import wins
from game.coach.worker import Thinker
from game.engine.lessons.season import HOME
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import DIFFICULTIES, Difficulty
from game.engine.lessons.words import difficulty_name, member_name
from game.engine.limits import LEVELS
from game.i18n import _, comma_list, ngettext, percent
from game.scenes.lessons.board.family import portrait
from game.scenes.lessons.waters import set_of
from game.scenes.pieces.people.levels import LEVELS as LEVEL_NAMES
from game.scenes.workshop.study import Batches, Study
from game.scenes.workshop.study_panel import draw_bar
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Band, Icon, Line, row
from game.ui.render.shapes import flat
from game.ui.theme import BROWN, DEEP, SAND, STITCH, TEAL, WOOD
from game.ui.widgets.pager import Pager

GAMES, BATCH = 60, 6
"""For each bar."""

_HOUSE = "/house"
_COLOURS = (WOOD, TEAL, DEEP)
_KEY, _SWATCH, _KEY_WORDS = (
    Band(0, 30),
    20,
    Line(20, at=(26, 0), anchor="left", body=True, fixed=True),
)
_HEADINGS, _HEADING = Band(38, 34), Line(24, fixed=True)
_ROWS, _A_PAGE, _SHARES, _GAP, _BAR_GAP = Band(76, 84, 90), 6, (0.62, 1, 1, 1), 12, 3
_PORTRAIT, _PORTRAIT_Y, _HOME = 56, 30, Icon(42, at=(0, 32))
_NAME, _RATE = (
    Line(18, at=(0, -12), body=True, fixed=True),
    Line(18, BROWN, (0, -11), body=True, fixed=True),
)
_PLOT, _PERCENT, _HOUSE_OPACITY, _PAGER = Band(24, 58), 100, 0.5, Band(710, 52, inset=90)


class LessonsStudy(Study):
    def __init__(self, thinker: Thinker, game_set: LessonsSet) -> None:
        self._set, self._pager = game_set, Pager("chart", keys=False)
        self.tallies: dict[tuple[str, Difficulty], tuple[int, list[int]]] = {}
        """By goal and difficulty: the games of each level, and each level's wins."""
        super().__init__(thinker)

    def batches(self) -> Batches:
        house = set_of(HOME)
        subjects = {member.id: (self._set, [member.id]) for member in self._set.family}
        subjects[_HOUSE] = house, [member.id for member in house.family]
        for first in range(0, GAMES, BATCH):
            for id, (game_set, goals) in subjects.items():
                for difficulty in DIFFICULTIES:
                    more = yield wins, game_set, goals, difficulty, range(first, first + BATCH)
                    _games, before = self.tallies.get((id, difficulty), (0, [0] * len(LEVELS)))
                    self.tallies[id, difficulty] = (
                        first + BATCH,
                        [*map(sum, zip(before, more, strict=True))],
                    )

    @property
    def progress(self) -> float:
        cells = (len(self._set.family) + 1) * len(DIFFICULTIES)
        return sum(games for games, _wins in self.tallies.values()) / (GAMES * cells)

    def basis(self) -> str:
        return ngettext(
            "Percent won, from {count} game for each bar, without challenges.",
            "Percent won, from {count} games for each bar, without challenges.",
            min((games for games, _wins in self.tallies.values()), default=0),
        )

    def draw(self, ui: Ui, box: FRect) -> None:
        for cell, colour, level in zip(
            row(_KEY.of(box), [1] * len(LEVELS)), _COLOURS, LEVELS, strict=True
        ):
            ui.put(flat(_SWATCH, _SWATCH, colour, 2), cell.midleft, "left")
            _KEY_WORDS.put(ui, cell.midleft, _(LEVEL_NAMES[level]), cell.w - _KEY_WORDS.at[0])
        for cell, difficulty in zip(
            row(_HEADINGS.of(box), _SHARES, _GAP)[1:], DIFFICULTIES, strict=True
        ):
            _HEADING.put(ui, cell.center, difficulty_name(difficulty), cell.w)
        shown = self._pager.cut(self._set.family, _A_PAGE)
        for n, member in enumerate(shown):
            face = self._draw_row(ui, _ROWS.of(box, n), member.id, member_name(member))
            ui.put(portrait(member, _PORTRAIT), (face.centerx, face.y + _PORTRAIT_Y))
        house = _ROWS.of(box, len(shown))
        ui.put(flat(round(house.w) + _GAP, _ROWS.pitch, SAND, opacity=_HOUSE_OPACITY), house.center)
        _HOME.put(ui, self._draw_row(ui, house, _HOUSE, _("House")).midtop, "home")
        self._pager.draw(ui, _PAGER.of(box))

    def _draw_row(self, ui: Ui, box: FRect, id: str, name: str) -> FRect:
        """Returns the place for its picture."""
        face, *cells = row(box, _SHARES, _GAP)
        _NAME.put(ui, face.midbottom, name, face.w + _GAP)
        for cell, difficulty in zip(cells, DIFFICULTIES, strict=True):
            plot = _PLOT.of(cell)
            ui.put(flat(round(plot.w), 2, STITCH, 1), plot.midbottom, "top")
            if (id, difficulty) not in self.tallies:
                continue
            games, won = self.tallies[id, difficulty]
            rates = [count / games for count in won]
            for room, colour, rate in zip(
                row(plot, [1] * len(rates), _BAR_GAP), _COLOURS, rates, strict=True
            ):
                bar = draw_bar(ui, room, rate, colour, upright=True)
                _RATE.put(ui, bar.midtop, str(round(rate * _PERCENT)))
            value = comma_list(
                _("{level} {rate}", level=_(LEVEL_NAMES[level]), rate=percent(rate))
                for level, rate in zip(LEVELS, rates, strict=True)
            )
            label = _("{member}, {options}", member=name, options=difficulty_name(difficulty))
            key, tip = f"chart {id} {difficulty}", f"{label}\n{value}"
            ui.add(Control(key, cell, tip=tip, label=label, role="status", value=value, tabs=False))
        return face
