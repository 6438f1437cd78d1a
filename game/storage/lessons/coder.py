"""What the code of a solo game of Fishing Lessons holds."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from game.engine import new_match
from game.engine.lessons.dealer import LAKE_NUMBERS
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions
from game.storage.coder import Challenge, Coder
from game.storage.info import Feat
from game.storage.lessons.daily import DailyLake

_EVE = date(1970, 12, 31).toordinal()
"""Daily lakes are counted from the day after it, and 0 is any other game."""
_LAST_DAY = date(2999, 12, 31).toordinal()
_YES_OR_NO = (False, True)


def _write(challenge: Challenge) -> dict[str, Any]:
    match, feat, way = challenge
    options = match.rules.options
    day = date.fromisoformat(way.daily).toordinal() if isinstance(way, DailyLake) else _EVE
    return {
        "family": [member.id for member in match.rules.set.family].index(options.family),
        "difficulty": options.difficulty,
        "night fishing": options.night_fishing,
        "boat ramp": options.boat_ramp,
        "lake": match.dealer.saved()["lake_number"],
        "day": day - _EVE,
        "assisted": feat.assisted,
        "won": feat.won,
        "turn": feat.turn,
        "effort": feat.effort,
    }


def _read(game_set: LessonsSet, fields: Mapping[str, Any]) -> Challenge:
    family = game_set.family[fields["family"]].id
    options = LessonsOptions(
        family, fields["difficulty"], fields["night fishing"], fields["boat ramp"]
    )
    match = new_match(LessonsRules(game_set, options), 0, lake_number=fields["lake"])
    feat = Feat(fields["assisted"], fields["won"], fields["turn"], fields["effort"])
    day = date.fromordinal(_EVE + fields["day"]).isoformat()
    return Challenge(match, feat, DailyLake(day).for_a_friend() if fields["day"] else None)


CODER = Coder(
    suits=lambda played: played.players == 1,
    number=0,
    waters=("", "/river", "/lagoon", "/fjord"),
    fields={
        "family": range(12),
        "difficulty": ("easy", "medium", "hard"),
        "night fishing": _YES_OR_NO,
        "boat ramp": _YES_OR_NO,
        "lake": range(1, LAKE_NUMBERS + 1),
        "day": range(_LAST_DAY - _EVE + 1),
        "assisted": _YES_OR_NO,
        "won": _YES_OR_NO,
        "turn": range(1, 7),
        "effort": range(1, 7),
    },
    write=_write,
    read=_read,
)
