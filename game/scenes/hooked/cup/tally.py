"""How a Cup stands, as seen from one of its games."""

from game.engine.hooked import cup
from game.i18n import _, comma_list
from game.scenes.pieces.people.seating import players_of
from game.scenes.shell.context import Context
from game.storage.hooked.cup import Cup
from game.storage.saves.records import SavedGame


class Tally:
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        self.series, result = Cup.held_by(game).series, game.info.result
        self.seats = players_of(ctx.roster, game)
        this = [result.scores] if result else []
        self.games: list[cup.Scores] = [*self.series.earlier, *this]
        self.table = cup.standings(self.games) or [cup.CupStanding(0, 0)] * len(self.seats)
        """By seat."""

    def words(self, seat: int) -> str:
        scores = comma_list(scores[seat] for scores in self.games) or "–"
        return _(
            "Points: {points}. Scores: {scores}.", points=self.table[seat].points, scores=scores
        )
