"""Which of a set's numbered puzzles an angler has solved. Progress goes by the position itself."""

from concurrent.futures import Future

from game.coach.lessons.puzzles.finding import puzzle
from game.coach.lessons.puzzles.kinds import NUMBERS, Puzzle
from game.coach.worker import Thinker
from game.engine.lessons.sets import LessonsSet
from game.storage.lessons.puzzles import PuzzleLog, position_key
from game.storage.logbook.summary import set_key
from game.storage.sets.shelf import bundled_sets


def position_of(found: Puzzle) -> str:
    return position_key(found.match())


class PuzzleProgress:
    """A number that was solved with another set is searched for here, to see if it is the same."""

    def __init__(self, thinker: Thinker, game_set: LessonsSet) -> None:
        self._thinker, self._set = thinker, game_set
        bundled = {set_key(choice.set) for choice in bundled_sets("lessons")}
        self._strangers = bundled if set_key(game_set) in bundled else set()
        """The sets that are known to share no puzzle with this one."""
        self._positions: dict[int, str | None] = {}
        self._search: tuple[int, Future[Puzzle | None]] | None = None
        self.solved: dict[int, bool] = {}
        """By number, whether it was solved without help."""

    @property
    def waiting(self) -> bool:
        return self._search is not None

    def update(self, log: PuzzleLog) -> None:
        if self._search and self._search[1].done():
            (number, search), self._search = self._search, None
            self._positions[number] = position_of(found) if (found := search.result()) else None
        ours, doubtful = set_key(self._set), set()
        for position, solved in log.solved.items():
            for key, number in solved.numbers:
                if key == ours:
                    self._positions[number] = position
                elif key not in self._strangers:
                    doubtful.add(number)
        self.solved = {
            number: log.solved[position].clean
            for number, position in self._positions.items()
            if position is not None and position in log.solved
        }
        unknown = set(filter(NUMBERS.allows, doubtful)) - self._positions.keys()
        if unknown and self._search is None:
            self._search = min(unknown), self._thinker.submit(puzzle, self._set, min(unknown))

    def stop(self) -> None:
        if self._search:
            self._search[1].cancel()
        self._search = None
