"""The coach of Hooked, as the shared code sees it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.coach.coach import Coach
from game.coach.hooked import expert, reasons, simple_players
from game.coach.hooked.trip import expert as trip_expert
from game.coach.hooked.trip import reasons as trip_reasons
from game.coach.hooked.trip import simple_players as trip_players
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState

_Ask = Callable[[Any, HookedState], Any]


def _either(racing: _Ask, on_a_trip: _Ask, rules: HookedRules, state: HookedState) -> Any:
    return (on_a_trip if rules.options.trip else racing)(rules, state)


HOOKED = Coach(
    players=(
        partial(_either, simple_players.novice, trip_players.novice),
        partial(_either, simple_players.regular, trip_players.regular),
        partial(_either, expert.expert, trip_expert.expert),
    ),
    advise=partial(_either, reasons.advise, trip_reasons.advise),
)
