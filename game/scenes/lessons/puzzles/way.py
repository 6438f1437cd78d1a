"""Puzzles, as a way to play."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.coach.lessons.puzzles.kinds import stop_of
from game.i18n import N_, _
from game.scenes.lessons.board import prompt
from game.scenes.lessons.board.board import LessonsBoard
from game.scenes.lessons.listing import solo_listing
from game.scenes.lessons.play import LessonsPlay
from game.scenes.lessons.puzzles.screen import Puzzles
from game.scenes.lessons.results import Results
from game.scenes.lessons.review.screen import Review
from game.scenes.lessons.way import PLAIN
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.scenes.shell.game_scenes import Listing
from game.storage.lessons.puzzles import Puzzle
from game.storage.logbook.summary import Summary
from game.storage.saves.records import SavedGame
from game.ui.scene import Scene


class PuzzleBoard(LessonsBoard):
    @property
    def remembers(self) -> bool:
        """A puzzle starts from a lake that is known."""
        return True

    def choosing(self, name: str) -> prompt.Prompt:
        return prompt.choosing(self.rules, self.shown, name, puzzle=True)


class PuzzleResults(Results):
    @property
    def _number(self) -> int:
        return Puzzle.held_by(self.game).puzzle

    def headline(self) -> str:
        if self.won:
            return _("Puzzle {number} is solved!", number=self._number)
        return _("Not this way")

    def lake_name(self) -> None:
        return None

    def onward(self) -> list[MenuEntry]:
        onward = MenuEntry("next", _("Next puzzle"), "puzzle", self._next)
        return [onward] if self.won else [self.again(_("Try again"))]

    def _next(self) -> None:
        self.ctx.go(Puzzles(self.ctx, self.rules.set, self._number + 1))


class PuzzlePlay(LessonsPlay):
    board_kind = PuzzleBoard

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        self._number = Puzzle.held_by(game).puzzle
        game.match.stop = stop_of(self._number)
        super().__init__(ctx, game)

    def deal_name(self) -> str:
        return _("Puzzle {number}", number=self._number)

    def results(self) -> Scene:
        return PuzzleResults(self.ctx, self.game)


def _review(ctx: Context, game: SavedGame) -> Scene:
    game.match.stop = stop_of(Puzzle.held_by(game).puzzle)
    return Review(ctx, game)


def _listing(summary: Summary, players: Sequence[Player]) -> Listing:
    heading = N_("Puzzle {number}: {member}, {options}")
    return solo_listing(summary, players, heading, number=Puzzle.held_by(summary).puzzle)


PUZZLES = replace(
    PLAIN,
    kind=Puzzle,
    label=N_("Puzzles"),
    picture="puzzle",
    setup=Puzzles,
    home=lambda ctx, game: Puzzles(ctx, game.match.rules.set),
    play=PuzzlePlay,
    replay=_review,
    listing=_listing,
    demo=None,
)
