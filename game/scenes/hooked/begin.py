"""The ways to begin a game of Hooked: alone, or as one of a Cup's."""

import random
import secrets
from collections.abc import Sequence
from typing import TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from game.engine import new_match
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import WATERS
from game.engine.hooked.state import HookedOptions
from game.engine.limits import SEED_BITS
from game.scenes.hooked.waters import set_of
from game.scenes.shell.context import Context
from game.storage.anglers.roster import VISITOR
from game.storage.importing import claim
from game.storage.info import Seat, Series
from game.storage.saves.records import SavedGame

T = TypeVar("T")


def _rules(ctx: Context, game_set: HookedSet, seats: Sequence[Seat], stacks: int) -> HookedRules:
    anglers = (None if seat.computer else ctx.roster.find(seat.angler) for seat in seats)
    bait = tuple(angler.head_start if angler else 0 for angler in anglers)
    return HookedRules(game_set, HookedOptions(len(seats), stacks, bait if any(bait) else UNSET))


def _begin(
    ctx: Context,
    rules: HookedRules,
    seats: Sequence[Seat],
    series: Series | None = None,
    foreign: bool = False,
) -> SavedGame:
    match = new_match(rules, secrets.randbits(SEED_BITS))
    return ctx.library.begin(match, seats, series=series, foreign=foreign)


def single(ctx: Context, game_set: HookedSet, seats: Sequence[Seat], stacks: int) -> SavedGame:
    return _begin(ctx, _rules(ctx, game_set, seats, stacks), seats)


def cup(ctx: Context, games: int, seats: Sequence[Seat], stacks: int) -> SavedGame:
    waters = tuple(random.Random(secrets.randbits(SEED_BITS)).sample(WATERS, games))
    rules = _rules(ctx, set_of(waters[0]).quick(), seats, stacks)
    return _begin(ctx, rules, seats, Series(waters))


def _passed_on(row: Sequence[T]) -> tuple[T, ...]:
    """The start passes to the second player."""
    return (*row[1:], *row[:1])


def next_of_cup(ctx: Context, ended: SavedGame) -> SavedGame | None:
    """It is saved at once, so that the Cup can be continued. None when no game follows."""
    info, rules = ended.info, ended.match.rules
    if not (info.series and info.result) or info.series.is_last:
        return None
    earlier = tuple(map(_passed_on, (*info.series.earlier, info.result.scores)))
    series, options = replace(info.series, earlier=earlier), rules.options
    if options.head_start:
        options = replace(options, head_start=_passed_on(options.head_start))
    following = HookedRules(set_of(series.stages[len(earlier)]).quick(), options)
    return _begin(ctx, following, _passed_on(info.seats), series, info.foreign)


def again(ctx: Context, ended: SavedGame) -> SavedGame:
    """A rematch, or a new Cup after a Cup."""
    info, rules = ended.info, ended.match.rules
    seats = [replace(seat, angler=VISITOR) for seat in info.seats] if info.foreign else info.seats
    if info.series and seats:
        return cup(ctx, len(info.series.stages), _passed_on(seats), rules.options.stacks)
    assert isinstance(rules, HookedRules)
    return (
        single(ctx, rules.set, seats, rules.options.stacks) if seats else _begin(ctx, rules, seats)
    )


def carry_claim(ctx: Context, ended: SavedGame, following: SavedGame) -> None:
    """A game of a Cup that is claimed after its end takes the next one with it."""
    if following.info.foreign and not ended.info.foreign:
        claim(ctx.library, following, _passed_on(ended.info.seats))
