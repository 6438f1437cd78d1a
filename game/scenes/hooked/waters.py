"""The waters of Hooked."""

from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import WATERS
from game.engine.words import set_name
from game.i18n import N_
from game.storage.sets.shelf import SetChoice, bundled_sets

ABOUT = {
    "lake": N_("A long track and a big catch box."),
    "pond": N_("Kind and quick. A game takes about five minutes."),
    "stream": N_("A strong current, and lures to pick your fish with."),
    "reef": N_("Giants, one cruel wedge, and plenty of bait."),
    "ice": N_("All or nothing: most spins end the fight."),
}


def name_of(water: str) -> str:
    return set_name(set_of(water).name)


def sets_by_water() -> dict[str, SetChoice]:
    return dict(zip(WATERS, bundled_sets("hooked"), strict=True))


def set_of(water: str) -> HookedSet:
    """The lake stands in for a water that this release does not have."""
    found = sets_by_water().get(water, bundled_sets("hooked")[0]).set
    assert isinstance(found, HookedSet)
    return found
