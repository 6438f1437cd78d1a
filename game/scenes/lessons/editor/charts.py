"""How a set of Fishing Lessons plays: each goal's win rate, with the house set's beneath."""

from functools import partial

from game.coach.studies.lessons import wins
from game.coach.worker import Thinker
from game.engine.lessons.season import HOME
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import DIFFICULTIES, Difficulty
from game.engine.lessons.words import difficulty_name, member_name
from game.engine.limits import LEVELS
from game.i18n import _, comma_list, ngettext, percent
from game.scenes.lessons.board.family import portrait
from game.scenes.lessons.waters import name_of, set_of
from game.scenes.pieces.people.levels import LEVELS as LEVEL_NAMES
from game.scenes.workshop.study import Batches, Study
from game.scenes.workshop.study_page import bar, legend
from game.ui.layout import (
    Card,
    Column,
    Element,
    Heading,
    Name,
    Note,
    Picture,
    Row,
    Share,
    Sized,
    Space,
    Status,
    Table,
)
from game.ui.render.text import chosen
from game.ui.theme import DEEP, TEAL, WOOD

GAMES, BATCH = 60, 6
"""For each bar."""

_HOUSE = "/house"
_COLOURS = (WOOD, TEAL, DEEP)


class LessonsStudy(Study):
    def __init__(self, thinker: Thinker, game_set: LessonsSet) -> None:
        self._set = game_set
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

    def charts(self) -> Element:
        headings = (
            Share(Heading(difficulty_name(each), 28, align="centre")) for each in DIFFICULTIES
        )
        rows = [
            self._row(member.id, member_name(member), Picture(partial(portrait, member, 56), 56))
            for member in self._set.family
        ]
        house = self._row(_HOUSE, name_of(HOME), Picture("home", 56, 42))
        table = Table([(Space(), *headings), *rows, house], gap=10)
        return Column(legend(_COLOURS, (_(LEVEL_NAMES[level]) for level in LEVELS)), table, gap=6)

    def _row(self, id: str, name: str, picture: Element) -> list[Element]:
        who = Sized(Row(picture, Name(name), wrap=False), chosen(220))
        return [who, *(self._cell(id, name, difficulty) for difficulty in DIFFICULTIES)]

    def _cell(self, id: str, name: str, difficulty: Difficulty) -> Element:
        if (id, difficulty) not in self.tallies:
            return Space()
        games, won = self.tallies[id, difficulty]
        rates = [count / games for count in won]
        bars = (
            Row(
                bar(rate, colour, 30, 30),
                Sized(Note(str(round(rate * 100))), chosen(50)),
                gap=6,
                wrap=False,
            )
            for rate, colour in zip(rates, _COLOURS, strict=True)
        )
        value = comma_list(
            _("{level} {rate}", level=_(LEVEL_NAMES[level]), rate=percent(rate))
            for level, rate in zip(LEVELS, rates, strict=True)
        )
        label = _("{member}, {options}", member=name, options=difficulty_name(difficulty))
        face = Card(Row(*bars, gap=10, justify="fill", wrap=False), pad=10)
        return Status(f"chart {id} {difficulty}", label, value, face, f"{label}\n{value}")
