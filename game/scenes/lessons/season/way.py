"""The season, as a way to play."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.lessons.season import STOPS
from game.i18n import N_
from game.scenes.lessons.feats import par_tag
from game.scenes.lessons.listing import solo_listing
from game.scenes.lessons.play import LessonsPlay
from game.scenes.lessons.season.map import SeasonMap
from game.scenes.lessons.season.results import SeasonResults
from game.scenes.lessons.way import PLAIN
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Listing
from game.storage.lessons.season import Season
from game.storage.logbook.summary import Summary
from game.storage.saves.records import SavedGame
from game.ui.scene import Scene


class SeasonPlay(LessonsPlay):
    def deal_name(self) -> str:
        stop = STOPS[Season.held_by(self.game).stop]
        return par_tag(stop.difficulty, stop.par)

    def results(self) -> Scene:
        return SeasonResults(self.ctx, self.game)


def _map(ctx: Context, game: SavedGame) -> Scene:
    """At the game's stop, or after a win at the next."""
    stops, result = list(STOPS), game.info.result
    place = stops.index(Season.held_by(game).stop) + bool(result and result.won)
    return SeasonMap(ctx, STOPS[stops[min(place, len(stops) - 1)]])


def _listing(summary: Summary, players: Sequence[Player]) -> Listing:
    number = list(STOPS).index(Season.held_by(summary).stop) + 1
    heading = N_("Season, stop {number}: {member}, {options}")
    return solo_listing(summary, players, heading, number=number)


SEASON = replace(
    PLAIN,
    kind=Season,
    label=N_("Season"),
    picture="map",
    setup=SeasonMap,
    home=_map,
    play=SeasonPlay,
    listing=_listing,
    demo=None,
)
