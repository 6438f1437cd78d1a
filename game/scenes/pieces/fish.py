"""Pictures of fish, for any species that a set may name."""

import zlib

from game.ui.render.art import fitted, has_art, silhouette, tinted
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import FISH_TINTS


def has_own_art(species: str) -> bool:
    return species != "generic" and has_art(f"fish-{species}")


def picture_of(species: str) -> str | None:
    lender, _dash, number = species.rpartition("-")
    if has_own_art(species):
        return species
    return lender if number.isdecimal() and has_own_art(lender) else None


def fish(species: str, w: float, h: float) -> Sprite:
    """A species without art is a generic fish in a tint of its own; callers label it.

    One such as `perch-2` borrows the perch's picture, and is labelled too.
    """
    if picture := picture_of(species):
        return fitted(f"fish-{picture}", w, h)
    tint = FISH_TINTS[zlib.crc32(species.encode()) % len(FISH_TINTS)]
    return tinted(fitted("fish-generic", w, h), tint)


@cached
def shadow_of(species: str, w: float, h: float, colour: str) -> Sprite:
    return silhouette(fish(species, w, h), colour)
