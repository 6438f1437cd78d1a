"""Pictures of fish, for any species that a set may name."""

import zlib

from game.ui.art import fitted, has_art, tinted
from game.ui.sprites import Sprite

_TINTS = (
    "#FFB347", "#7FC8FF", "#B5E06A", "#FF9AA8", "#C9A6FF", "#FFE566",
    "#6FE0CC", "#E0A070", "#9AAEFF", "#FF8560", "#F2A0E8", "#A8C8B0",
)  # fmt: skip


def has_own_art(species: str) -> bool:
    return species != "generic" and has_art(f"fish-{species}")


def fish(species: str, w: float, h: float) -> Sprite:
    """A species without art is a generic fish in a tint of its own; callers label it."""
    if has_own_art(species):
        return fitted(f"fish-{species}", w, h)
    tint = _TINTS[zlib.crc32(species.encode()) % len(_TINTS)]
    return tinted(fitted("fish-generic", w, h), tint)
