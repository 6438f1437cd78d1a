"""What a puzzle is, and which kind each number has."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from game.coach.lessons.position import Position
from game.engine.by_name import new_match
from game.engine.errors import TackleBoxError
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState, Phase
from game.engine.limits import Limit
from game.engine.match import Match
from game.engine.steps import Step
from game.i18n import _

NUMBERS = Limit(1, 999_999_996)
"""As many whole chapters as a record can number."""
CHAPTER = 12
"""So many puzzles in a row are of one kind."""


class Kind(NamedTuple):
    turns: int
    """Two turns are the last two, so that the one lesson left in the deck is known."""
    row: int
    """How many lessons are in the row before the player places one."""


_FIRST_CHAPTERS = tuple(Kind(1, row) for row in range(1, TURNS))
_LATER_CHAPTERS = (Kind(2, 2), Kind(1, 3), Kind(1, 4), Kind(2, 2), Kind(1, 5))
FIRST_BOOK = CHAPTER * len(_FIRST_CHAPTERS)


class Puzzle(Struct, frozen=True):
    number: int
    set: LessonsSet
    options: LessonsOptions
    seed: int
    steps: tuple[Step, ...]
    """The legal play that leads to the position."""
    solution: Step
    """The only placement that can win."""
    lake_number: int | None = None

    def match(self) -> Match[LessonsState]:
        """The position, to be played until its turns are used up."""
        rules = LessonsRules(self.set, self.options)
        match = new_match(rules, self.seed, lake_number=self.lake_number)
        for step in self.steps:
            match.apply(step)
        match.floor, match.stop = len(self.steps), stop_of(self.number)
        return match


def _end_of_turn(state: LessonsState) -> bool:
    return state.phase in (Phase.DEAL, Phase.OVER)


def stop_of(number: int) -> Callable[[LessonsState], bool] | None:
    """A puzzle of two turns ends with its game."""
    return None if NUMBERS.allows(number) and kind_of(number).turns > 1 else _end_of_turn


def kind_of(number: int) -> Kind:
    if not NUMBERS.allows(number):
        raise TackleBoxError(_("Puzzles are numbered from 1 to {last:,}.", last=NUMBERS.high))
    chapter = (number - 1) // CHAPTER
    if chapter < len(_FIRST_CHAPTERS):
        return _FIRST_CHAPTERS[chapter]
    return _LATER_CHAPTERS[(chapter - len(_FIRST_CHAPTERS)) % len(_LATER_CHAPTERS)]


def only_win(rules: LessonsRules, state: LessonsState, kind: Kind) -> Step | None:
    """The proof of a puzzle, in a position whose whole lake is known."""
    position = Position(rules, state)
    wins = [
        line.step
        for line in position.lines
        if (position.may_win_now(line) if kind.turns == 1 else position.sure_win([line]))
    ]
    return wins[0] if len(wins) == 1 else None
