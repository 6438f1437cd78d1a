"""The standings of a Cup, in a game's results and in its pause menu."""

from functools import partial

from game.engine.hooked import cup
from game.engine.hooked.species import LAKE, WATERS
from game.i18n import _
from game.scenes.hooked.cup.tally import Tally
from game.scenes.hooked.waters import name_of
from game.scenes.pieces.glance import postcard, score_chip
from game.ui.layout import (
    Card,
    Column,
    Element,
    Grid,
    Heading,
    Note,
    Picture,
    Row,
    Share,
    Status,
)
from game.ui.render.art import art


def the_cup() -> Element:
    return Picture(partial(art, "cup", 110), 110)


def standings(tally: Tally, between_games: bool = False) -> Element:
    """`between_games`, it has the points just won, and the water that comes next."""
    played, games = len(tally.games), len(tally.series.stages)
    heading = Heading(_("After {played} of {games}", played=played, games=games), 30, said=True)
    order = sorted(range(len(tally.seats)), key=tally.table.__getitem__, reverse=True)
    chips = [_chip(tally, n, between_games) for n in order]
    table = Share(Column(heading, Grid(chips, max(3, len(chips)), cell=250, gap=8), gap=6))
    ahead = _next_water(tally) if between_games and played < games else None
    return Card(Row(the_cup(), table, ahead, gap=18, wrap=False), pad=12)


def _chip(tally: Tally, n: int, gain: bool) -> Element:
    seat, standing = tally.seats[n], tally.table[n]
    won = Note(f"+{cup.points(tally.games[-1])[n]}") if gain else None
    leads = bool(tally.games) and standing == max(tally.table)
    chip = score_chip(seat, standing.points, leads, won, Picture("cup", 26))
    return Status(f"standing {n}", seat.name, tally.words(n), chip, tally.words(n))


def _next_water(tally: Tally) -> Element:
    water = tally.series.stages[len(tally.games)]
    water = water if water in WATERS else LAKE
    words = _("{water}\n{name} starts.", water=name_of(water), name=tally.seats[1].short)
    return Row(postcard(water, 150), Note(words, said=True), wrap=False)
