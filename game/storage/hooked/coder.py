"""What a Trip's code holds. Its daylight and marks are in it, since ours may be retuned."""

from collections.abc import Mapping
from typing import Any

from game.engine import new_match
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.state import HookedOptions, TripOptions
from game.engine.hooked.trip.rules import TripRules
from game.storage.coder import Challenge, Coder
from game.storage.hooked.trip import Trip
from game.storage.info import Feat

_MARKS = ("bronze", "silver", "gold")


def _write(challenge: Challenge) -> dict[str, Any]:
    options = challenge.match.rules.options
    return {
        "players": options.players,
        "stacks": options.stacks,
        "days": options.trip.days,
        "daylight": options.trip.daylight,
        **dict(zip(_MARKS, options.trip.marks, strict=True)),
        "seed": challenge.match.dealer.saved()["seed"],
        "assisted": challenge.feat.assisted,
        "stars": challenge.feat.stars,
    }


def _read(game_set: HookedSet, fields: Mapping[str, Any]) -> Challenge:
    trip = TripOptions(fields["days"], fields["daylight"], tuple(fields[mark] for mark in _MARKS))
    rules = TripRules(game_set, HookedOptions(fields["players"], fields["stacks"], trip=trip))
    feat = Feat(fields["assisted"], stars=fields["stars"])
    return Challenge(new_match(rules, fields["seed"]), feat)


CODER = Coder(
    suits=lambda played: Trip.of(played) is not None,
    number=1,
    waters=("", "/pond", "/stream", "/reef", "/ice"),
    fields={
        "players": range(1, 7),
        "stacks": (3, 4),
        "days": range(1, 10),
        "daylight": range(4, 41),
        **dict.fromkeys(_MARKS, range(1, 100_001)),
        "seed": range(-(2**80), 2**80),
        "assisted": (False, True),
        "stars": range(100_000),
    },
    write=_write,
    read=_read,
)
