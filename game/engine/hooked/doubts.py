"""What is valid in a set of Hooked, but probably not meant."""

from collections.abc import Collection, Iterator

from game.engine.errors import SetError
from game.engine.hooked import limits
from game.engine.hooked.odds import landing_odds
from game.engine.hooked.sets import HookedSet
from game.engine.slips import slips
from game.i18n import _, ngettext

LONG_GAME_MINUTES = 45
_SECONDS_A_TURN, _SECONDS_A_SPIN = 10, 4
"""A guess at the pace of a family."""
_PASSES = 400


def minutes(turns: float, spins: float) -> float:
    return (turns * _SECONDS_A_TURN + spins * _SECONDS_A_SPIN) / 60


def doubts(found: HookedSet, known: Collection[str]) -> Iterator[SetError]:
    yield from slips(((f"fish[{n}].id", fish.id) for n, fish in enumerate(found.fish, 1)), known)
    odds = [float(chance) for chance in landing_odds(found.track, found.spinner)]
    tiles = sum(fish.count for fish in found.fish if odds[fish.slot] * limits.LANDED_ONE_IN >= 1)
    if tiles < 2 * found.box - 1:
        problem = ngettext(
            "is {box}, but only {count} fish tile is landed one time in {tries} or more, so two "
            "players may never fill a box",
            "is {box}, but only {count} fish tiles are landed one time in {tries} or more, so two "
            "players may never fill a box",
            tiles,
            box=found.box,
            tries=limits.LANDED_ONE_IN,
        )
        yield SetError("box", problem)
        return
    turns, spins = _length(found, odds)
    if minutes(turns, spins) > LONG_GAME_MINUTES:
        problem = _(
            "is {box}, which makes a very long game: about {turns:,.0f} turns and {spins:,.0f} "
            "spins for two players, or {minutes:,.0f} minutes",
            box=found.box,
            turns=turns,
            spins=spins,
            minutes=minutes(turns, spins),
        )
        yield SetError("box", problem)


def _fight_lengths(found: HookedSet) -> list[float]:
    """The spins to expect from each slot, with the catch zone at index 0."""
    spins = [0.0] * (found.track + 2)
    for _pass in range(_PASSES):
        for slot in range(1, found.track + 1):
            after = (spins[max(0, min(found.track + 1, slot - wedge))] for wedge in found.spinner)
            spins[slot] = 1 + sum(after) / len(found.spinner)
    return spins


def _length(found: HookedSet, odds: list[float]) -> tuple[float, float]:
    """Roughly the turns and spins until a box is full, if the other is three quarters full."""
    fights, left = _fight_lengths(found), [float(fish.count) for fish in found.fish]
    turns = spins = 0.0
    for _catch in range(found.box + 3 * found.box // 4):
        chances = [tiles * odds[fish.slot] for tiles, fish in zip(left, found.fish, strict=True)]
        landed = sum(chances)
        turns += sum(left) / landed
        spins += (
            sum(n * fights[fish.slot] for n, fish in zip(left, found.fish, strict=True)) / landed
        )
        left = [max(0, n - chance / landed) for n, chance in zip(left, chances, strict=True)]
    return turns + min(found.bait + found.lures, turns), spins
