"""The places in which Fishing Lessons can be played."""

from typing import NamedTuple

from game.engine.lessons.season import HOME
from game.engine.lessons.sets import LessonsSet
from game.ui.render.art import has_art


class Scenery(NamedTuple):
    ambience: str
    passing: tuple[str, ...]
    """Species that are on no card of its water, so that they tell nothing about the deal."""


SCENERIES = {
    HOME: Scenery("", ("dace", "loach")),
    "river": Scenery("stream", ("loach", "brook-trout")),
    "lagoon": Scenery("reef", ("butterflyfish", "barracuda")),
    "fjord": Scenery("ice", ("burbot", "lumpfish")),
}


def scenery_of(game_set: LessonsSet) -> str:
    """The home lake stands in for one that this release does not have."""
    return game_set.scenery if game_set.scenery in SCENERIES else HOME


def local(name: str, place: str) -> str:
    """The art file of a thing as it looks in this place."""
    return f"{name}-{place}" if has_art(f"{name}-{place}") else name
