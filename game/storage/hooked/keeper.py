"""Hooked, as storage sees it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.engine.hooked import limits
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import LAKE, WATERS, catch_length, water_of
from game.engine.hooked.state import HookedState
from game.paths import ASSETS
from game.storage.hooked.coder import CODER
from game.storage.hooked.cup import Cup
from game.storage.hooked.medals import medals
from game.storage.hooked.settings import HookedSettings
from game.storage.hooked.trip import Trip
from game.storage.info import Result
from game.storage.keeper import Keeper


def _result(rules: HookedRules, state: HookedState, result: Result) -> Result:
    return replace(
        result,
        winners=tuple(rules.winners(state)),
        scores=tuple(rules.scores(state)),
        boxes=tuple(angler.box for angler in state.anglers),
    )


def _names(game_set: HookedSet, _: Mapping[str, Any], result: Result | None) -> dict[str, str]:
    kept = {fish for box in result.boxes for fish in box} if result else set()
    return {fish.id: fish.name for fish in game_set.fish if fish.id in kept}


def _lengths(seed: int, result: Result) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(catch_length(seed, player, place, fish) for place, fish in enumerate(box))
        for player, box in enumerate(result.boxes, 1)
    )


HOOKED = Keeper(
    house_file=ASSETS / "sets" / "hooked.toml",
    settings=HookedSettings,
    result=_result,
    medals=medals,
    ways=(Trip, Cup),
    blank=lambda house: house | {"spinner": [], "fish": []},
    more_sets={id: ASSETS / "sets" / f"hooked-{id}.toml" for id in WATERS if id != LAKE},
    names=_names,
    water=water_of,
    measures=_lengths,
    is_quick=lambda game_set: game_set.box == limits.QUICK_BOX,
    coder=CODER,
)
