"""How each two anglers have done against each other, over all games."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from game.storage.logbook.counting import Credit
from game.storage.logbook.pages import Page


class Rivalry(NamedTuple):
    owners: tuple[str, str]
    """The one who leads is first."""
    ahead: tuple[int, int]
    """How often each has finished ahead of the other."""


def _is_contest(credit: Credit) -> bool:
    """A game that all win or lose together sets nobody against anybody."""
    return credit.first and 0 < len(credit.result.winners) < len(credit.result.scores)


def _finish(credit: Credit) -> tuple[bool, int]:
    """A win comes before the score, since a game may break ties."""
    return credit.won, max(credit.result.scores[place] for place in credit.places)


def rivalries(pages: Mapping[str, Page]) -> list[Rivalry]:
    """Those with the most games first. A game in which two finish level counts for neither."""
    tables: dict[str, dict[str, tuple[bool, int]]] = defaultdict(dict)
    for owner, page in pages.items():
        for credit in filter(_is_contest, page.credits):
            tables[credit.summary.id][owner] = _finish(credit)
    ahead = Counter(
        (one, other)
        for table in tables.values()
        for one in table
        for other in table
        if table[one] > table[other]
    )
    found = []
    for one, other in combinations(pages, 2):
        if ahead[one, other] < ahead[other, one]:
            one, other = other, one
        if ahead[one, other]:
            found.append(Rivalry((one, other), (ahead[one, other], ahead[other, one])))
    return sorted(found, key=lambda rivalry: -sum(rivalry.ahead))
