"""Fishing Lessons' waters, and their sets."""

from game.engine.lessons.season import HOME, WATERS
from game.engine.lessons.sets import LessonsSet
from game.engine.words import set_name
from game.i18n import N_
from game.storage.sets.shelf import SetChoice, bundled_sets

ABOUT = {
    HOME: N_("The easiest, with the rulebook's kinds of card."),
    "river": N_("A little harder: a current takes most moves only one way."),
    "lagoon": N_("Harder still: you choose which cards to flip."),
    "fjord": N_("The hardest: stay put or slide on the ice, and mind the gaps."),
}


def sets_by_water() -> dict[str, SetChoice]:
    return dict(zip(WATERS, bundled_sets("lessons"), strict=True))


def set_of(water: str) -> LessonsSet:
    found = sets_by_water()[water].set
    assert isinstance(found, LessonsSet)
    return found


def name_of(water: str) -> str:
    return set_name(set_of(water).name)
