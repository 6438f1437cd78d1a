"""The components of Hooked, and their limits."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import SetError
from game.engine.hooked.odds import landing_odds
from game.engine.schema import check_format, check_ids, check_length, check_range, convert

BAIT = "bait"
LURE = "lure"
QUICK_BOX = 5


class Fish(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    slot: int
    stars: int
    count: int


class HookedSet(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    format: int
    game: Literal["hooked"]
    name: str
    track: int
    box: int
    bait: int
    lures: int
    spinner: tuple[int, ...]
    fish: tuple[Fish, ...]

    def quick(self) -> "HookedSet":
        """The same tiles with small catch boxes, for a shorter game."""
        return replace(self, box=min(self.box, QUICK_BOX))


def parse_hooked_set(data: object) -> HookedSet:
    """Check a set file's content. Raises `SetError`."""
    check_format(data, SetError)
    found = convert(data, HookedSet, SetError)
    check_range("track", found.track, 3, 12)
    check_range("box", found.box, 1, 12)
    check_range("bait", found.bait, 0, 20)
    check_range("lures", found.lures, 0, 20)
    _check_spinner(found.spinner)
    _check_fish(found)
    return found


def _check_spinner(spinner: tuple[int, ...]) -> None:
    check_length("spinner", spinner, 2, 16)
    for place, wedge in enumerate(spinner, 1):
        if not 1 <= abs(wedge) <= 12:
            raise SetError(f"spinner[{place}]", "must be 1 to 12 (green) or -1 to -12 (red)")
    if max(spinner) < 0:
        raise SetError("spinner", "has no green wedge; make at least one number positive")


def _check_fish(found: HookedSet) -> None:
    check_length("fish", found.fish, 1, 40)
    check_ids("fish", (fish.id for fish in found.fish))
    for place, fish in enumerate(found.fish, 1):
        if fish.id in (BAIT, LURE):
            raise SetError(f"fish[{place}].id", f'"{fish.id}" names a token; choose another id')
        check_range(f"fish[{place}].slot", fish.slot, 1, found.track)
        check_range(f"fish[{place}].stars", fish.stars, 0, 20)
        check_range(f"fish[{place}].count", fish.count, 1, 20)
    tiles = sum(fish.count for fish in found.fish)
    if tiles < 2 * found.box:
        raise SetError(
            "fish",
            f"has {tiles} tiles, but two boxes of {found.box} need {2 * found.box}; "
            "raise a count or lower box",
        )
    odds = landing_odds(found.track, found.spinner)
    if max(odds[fish.slot] for fish in found.fish) < Fraction(1, 20):
        raise SetError(
            "spinner",
            "lands no fish even one time in twenty; add green wedges or give a fish a lower slot",
        )
