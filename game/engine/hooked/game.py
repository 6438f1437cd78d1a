"""Hooked, as the engine sees it."""

from game.engine.game import Game
from game.engine.hooked.dealer import HookedDealer
from game.engine.hooked.doubts import doubts
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import parse_hooked_set
from game.engine.hooked.state import HookedOptions
from game.engine.hooked.words import narrate
from game.i18n import N_

HOOKED = Game(
    title=N_("Hooked"),
    parse_set=parse_hooked_set,
    options=HookedOptions,
    rules=HookedRules,
    dealer=lambda rules, seed, _lake_number: HookedDealer(rules, seed),
    narrate=narrate,
    doubts=doubts,
)
