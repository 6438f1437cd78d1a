"""Builds logbooks in the background."""

from concurrent.futures import Future
from threading import Thread

from game.storage.anglers.roster import Roster
from game.storage.games import KEEPERS
from game.storage.logbook.pace import Pace
from game.storage.logbook.pages import Logbook
from game.storage.logbook.summary import Summary
from game.storage.saves.copies import once_each
from game.storage.saves.folder import GameFolder
from game.storage.saves.index import Index


class Survey(Future[Logbook]):
    """A logbook that is on its way."""

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self.roster = roster
        self.pace = Pace()


class Surveys:
    def __init__(self, folder: GameFolder, index: Index) -> None:
        self._folder = folder
        self._index = index
        self._threads: dict[Thread, Pace] = {}
        self._running: Survey | None = None

    def begin(self, roster: Roster, unsaved: dict[str, Summary]) -> Survey:
        survey = Survey(roster)
        survey.set_running_or_notify_cancel()
        medals = {game: keeper.medals() for game, keeper in KEEPERS.items()}

        def build() -> None:
            try:
                summaries = once_each(self._folder, self._index.survey(survey.pace) | unsaved)
                survey.set_result(Logbook(summaries.values(), roster, medals, survey.pace))
            except Exception as error:
                survey.set_exception(error)

        thread = Thread(target=build, name="logbook", daemon=True)
        thread.start()
        self._threads = {each: pace for each, pace in self._threads.items() if each.is_alive()}
        self._threads[thread] = survey.pace
        return survey

    def running(self, roster: Roster, unsaved: dict[str, Summary]) -> Survey:
        """A logbook that is built once, and then takes each game that ends here."""
        if self._running is None or self._running.roster != roster:
            self._running = self.begin(roster, unsaved)
        return self._running

    def game_ended(self, summary: Summary) -> None:
        if self._running and self._running.done() and not self._running.exception():
            self._running.result().add([summary], Pace())
        else:
            self.results_changed()

    def results_changed(self) -> None:
        self._running = None

    def close(self) -> None:
        self._running = None
        for pace in self._threads.values():
            pace.stopped = True
        for thread in self._threads:
            thread.join()
