"""How hard the puzzles on show are. They are measured one by one, while the list is in use."""

from collections.abc import Iterable
from concurrent.futures import Future

from game.coach.lessons.puzzles.hardness import GRADES, grade, tries_for
from game.coach.worker import Thinker
from game.engine.lessons.sets import LessonsSet
from game.i18n import _
from game.storage.sets.shelf import bundled_sets


class Hardness:
    def __init__(self, thinker: Thinker, game_set: LessonsSet) -> None:
        self._thinker, self._set = thinker, game_set
        self._quick = all(choice.set != game_set for choice in bundled_sets("lessons"))
        self._job: tuple[int, Future[int | None]] | None = None
        self.tries: dict[int, int | None] = {}
        """By number. None where no puzzle was found."""

    @property
    def waiting(self) -> bool:
        return self._job is not None

    def update(self, numbers: Iterable[int]) -> None:
        if self._job and self._job[1].done():
            (number, job), self._job = self._job, None
            self.tries[number] = job.result()
        if self._job is None and (due := [n for n in numbers if n not in self.tries]):
            self._job = due[0], self._thinker.submit(tries_for, self._set, due[0], self._quick)


def hardness_words(tries: int) -> str:
    return _(
        "Hardness {grade} of {grades}: guessing solves it once in {tries:,}",
        grade=grade(tries),
        grades=GRADES,
        tries=tries,
    )
