"""The Cup in storage: each game holds the whole run, and leads on to the next."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine import Rules
from game.engine.hooked.cup import LENGTHS, champions
from game.engine.hooked.game import rules_for
from game.engine.hooked.rules import HookedRules
from game.i18n import _
from game.storage.hooked.trip import Trip
from game.storage.info import Count
from game.storage.logbook.counting import Credit
from game.storage.way import Played, Way, passed_on


class Series(Struct, frozen=True, gc=False):
    """The games that one table plays in a row, as seen from one of them."""

    stages: tuple[str, ...]
    """The water of each game."""
    earlier: tuple[tuple[Count, ...], ...] = ()
    """The scores of each game before this one, in this game's order of seats."""

    def __post_init__(self) -> None:
        if not len(self.earlier) < len(self.stages) <= max(LENGTHS):
            raise ValueError(_("needs a stage for each of its games"))

    @property
    def is_last(self) -> bool:
        return len(self.earlier) + 1 == len(self.stages)


class Cup(Way, frozen=True):
    game: ClassVar[str] = "hooked"
    has_forks: ClassVar[bool] = False

    series: Series

    @classmethod
    def of(cls, played: Played) -> Self | None:
        return None if Trip.of(played) else super().of(played)

    def fits(self, players: int) -> bool:
        return all(len(scores) == players for scores in self.series.earlier)

    @property
    def games_before(self) -> int:
        return len(self.series.earlier)

    def after(self, scores: Sequence[int]) -> "Cup | None":
        if self.series.is_last:
            return None
        earlier = tuple(map(passed_on, (*self.series.earlier, scores)))
        return Cup(replace(self.series, earlier=earlier))

    def rules_after(self, rules: Rules[Any], ours: Mapping[str, Any]) -> HookedRules:
        options = rules.options
        if options.head_start:
            options = replace(options, head_start=passed_on(options.head_start))
        water = ours.get(f"/{self.series.stages[self.games_before]}", ours[""])
        return rules_for(water.quick(), options)


class CupLog(Struct):
    wins: int = 0

    def count(self, credit: Credit) -> None:
        cup = Cup.of(credit.summary)
        if cup and cup.series.is_last and credit.first:
            winners = champions([*cup.series.earlier, credit.result.scores])
            self.wins += any(place + 1 in winners for place in credit.places)
