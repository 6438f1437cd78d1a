"""Where each known species lives and how long it grows. None of it bears on the rules."""

from collections import Counter
from typing import NamedTuple

from game.engine.dealer import roll
from game.engine.hooked.sets import HookedSet

LAKE = "lake"
WATERS = (LAKE, "pond", "stream", "reef", "ice")


class Species(NamedTuple):
    water: str
    shortest: int
    longest: int
    """In centimetres."""


SPECIES = {
    "minnow": Species(LAKE, 4, 11),
    "sunfish": Species(LAKE, 10, 26),
    "perch": Species(LAKE, 15, 40),
    "trout": Species(LAKE, 25, 65),
    "bass": Species(LAKE, 28, 68),
    "catfish": Species(LAKE, 40, 110),
    "pike": Species(LAKE, 50, 130),
    "sturgeon": Species(LAKE, 100, 220),
    "tadpole": Species("pond", 2, 7),
    "stickleback": Species("pond", 3, 9),
    "crayfish": Species("pond", 7, 17),
    "goldfish": Species("pond", 10, 36),
    "tench": Species("pond", 25, 62),
    "eel": Species("pond", 40, 105),
    "carp": Species("pond", 45, 110),
    "dace": Species("stream", 10, 27),
    "loach": Species("stream", 7, 16),
    "sculpin": Species("stream", 6, 16),
    "lamprey": Species("stream", 20, 48),
    "grayling": Species("stream", 25, 56),
    "brook-trout": Species("stream", 22, 62),
    "salmon": Species("stream", 48, 84),
    "clownfish": Species("reef", 5, 11),
    "butterflyfish": Species("reef", 10, 23),
    "pufferfish": Species("reef", 14, 45),
    "lionfish": Species("reef", 18, 42),
    "parrotfish": Species("reef", 28, 70),
    "barracuda": Species("reef", 60, 165),
    "hammerhead": Species("reef", 180, 400),
    "marlin": Species("reef", 200, 430),
    "smelt": Species("ice", 12, 27),
    "lumpfish": Species("ice", 22, 55),
    "flounder": Species("ice", 22, 50),
    "burbot": Species("ice", 32, 95),
    "cod": Species("ice", 45, 135),
    "wolffish": Species("ice", 60, 145),
    "greenland-shark": Species("ice", 240, 480),
}
_STRANGER = Species(LAKE, 15, 70)


def species_of(id: str) -> Species:
    return SPECIES.get(id, _STRANGER)


def water_of(game_set: HookedSet) -> str:
    """A set that names no scenery is fished in the water that most of its species come from."""
    if game_set.scenery in WATERS:
        return game_set.scenery
    homes = Counter(species_of(fish.id).water for fish in game_set.fish)
    return max(WATERS, key=homes.__getitem__)


def catch_length(seed: int, player: int, place: int, id: str) -> int:
    """In centimetres, of the fish for one place in a player's box, counted from 0.

    It has rolls of its own, so no draw or spin depends on it. The lower of two is taken, which
    makes a giant rare.
    """
    _, shortest, longest = species_of(id)
    sides = longest - shortest + 1
    return shortest + min(roll(seed, f"length {player} {place} {id}", n, sides) for n in (0, 1))
