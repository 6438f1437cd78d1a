"""Finds names that are one slip of the hand away from another."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from game.engine.errors import SetError
from game.i18n import _

_SHORTEST = 3


def _is_slip(a: str, b: str) -> bool:
    """One letter is added, dropped, changed or out of place. Numbers are taken as meant."""
    bare = [word.rstrip("0123456789-") for word in (a, b)]
    if bare[0] == bare[1] or min(map(len, bare)) < _SHORTEST:
        return False
    shorter = [{word, *(word[:n] + word[n + 1 :] for n in range(len(word)))} for word in (a, b)]
    changed = len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1
    moved = sorted(a) == sorted(b) and bool(shorter[0] & shorter[1])
    return changed or moved or a in shorter[1] or b in shorter[0]


def likely_slips(uses: Iterable[str], known: Collection[str] = ()) -> Iterator[tuple[str, str]]:
    """A species and the one it is a slip for. Of two alike, the less known or used is doubted."""
    counts = Counter(uses)
    trusted = sorted(counts, key=lambda species: (species not in known, -counts[species]))
    for rank, species in enumerate(trusted):
        others = () if species in known else (*trusted[:rank], *sorted(known))
        if meant := next((other for other in others if _is_slip(species, other)), None):
            yield species, meant


def slips(uses: Iterable[tuple[str, str]], known: Collection[str]) -> Iterator[SetError]:
    """`uses` gives each field with its species."""
    named = dict(uses)
    for species, meant in likely_slips(named.values(), known):
        problem = _(
            'names "{species}", a species of its own; did you mean "{meant}"?',
            species=species,
            meant=meant,
        )
        yield SetError(next(field for field in named if named[field] == species), problem)
