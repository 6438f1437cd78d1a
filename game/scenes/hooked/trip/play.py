"""Playing a Trip."""

from game.coach.hooked.simple_players import SPIN
from game.coach.hooked.trip.simple_players import CUT
from game.engine import Step
from game.scenes.hooked.play import HookedPlay
from game.scenes.hooked.trip.board.board import TripBoard
from game.scenes.hooked.trip.results import TripResults
from game.scenes.shell.context import Context
from game.storage.saves.records import SavedGame
from game.ui.scene import Scene


class TripPlay(HookedPlay):
    board_kind = TripBoard

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, game)
        self.help_topic = "hooked/trip"

    def automatic_step(self) -> Step | None:
        """While there is daylight to save, letting go is a real choice. A child is spared it."""
        step, state = super().automatic_step(), self.match.state
        is_choice = step == SPIN and CUT in self.match.legal() and state.crew.daylight
        return None if is_choice and not self.board.seats[state.player - 1].pictures else step

    def results(self) -> Scene:
        return TripResults(self.ctx, self.game)
