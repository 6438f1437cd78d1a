"""Hooked, as the engine sees it."""

from collections.abc import Collection, Iterable

from game.engine.definition import Game
from game.engine.errors import SetError
from game.engine.hooked.dealer import HookedDealer
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet, parse_hooked_set
from game.engine.hooked.state import HookedOptions
from game.engine.hooked.words import narrate
from game.i18n import N_


def _doubts(game_set: HookedSet, known: Collection[str]) -> Iterable[SetError]:
    from game.engine.hooked.doubts import doubts

    return doubts(game_set, known)


HOOKED = Game(
    title=N_("Hooked"),
    parse_set=parse_hooked_set,
    options=HookedOptions,
    rules=HookedRules,
    dealer=lambda rules, seed, _lake_number: HookedDealer(rules, seed),
    narrate=narrate,
    doubts=_doubts,
)
