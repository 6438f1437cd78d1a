"""Hooked, as the engine sees it."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from game.engine.game import Game
from game.engine.hooked.clear import ClearRules
from game.engine.hooked.dealer import HookedDealer
from game.engine.hooked.doubts import doubts
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet, parse_hooked_set
from game.engine.hooked.state import HookedOptions, HookedState
from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.trip.words import narrate as narrate_trip
from game.engine.hooked.words import narrate
from game.engine.rules import Moment
from game.i18n import N_


def rules_for(game_set: HookedSet, options: HookedOptions) -> HookedRules:
    if options.trip:
        return TripRules(game_set, options)
    if options.clear_water:
        return ClearRules(game_set, options)
    # An older release would refuse the option, even when it is off.
    return HookedRules(game_set, replace(options, clear_water=UNSET))


def _narrate(rules: HookedRules, moment: Moment[HookedState], names: Sequence[str]) -> str:
    if isinstance(rules, TripRules):
        return narrate_trip(rules, moment, names)
    return narrate(rules, moment, names)


HOOKED = Game(
    title=N_("Hooked"),
    parse_set=parse_hooked_set,
    options=HookedOptions,
    rules=rules_for,
    dealer=lambda rules, seed, _lake_number: HookedDealer(rules, seed),
    narrate=_narrate,
    doubts=doubts,
)
