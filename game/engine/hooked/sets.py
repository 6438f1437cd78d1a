"""The components of Hooked, and their limits."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import SetError
from game.engine.hooked import limits
from game.engine.limits import FORMAT, Limit
from game.engine.schema import check_format, check_ids, check_length, check_range, convert
from game.i18n import _, ngettext

BAIT = "bait"
LURE = "lure"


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
        return replace(self, box=min(self.box, limits.QUICK_BOX))


def parse_hooked_set(data: object) -> HookedSet:
    """Check a set file's content. Raises `SetError`."""
    check_format(data, SetError)
    found = convert(data, HookedSet, SetError)
    check_range("track", found.track, limits.TRACK)
    check_range("box", found.box, limits.BOX)
    check_range("bait", found.bait, limits.TOKENS)
    check_range("lures", found.lures, limits.TOKENS)
    _check_spinner(found.spinner)
    _check_fish(found)
    return replace(found, format=FORMAT)  # It is the same set under either number.


def _check_spinner(spinner: tuple[int, ...]) -> None:
    check_length("spinner", spinner, limits.WEDGES)
    for place, wedge in enumerate(spinner, 1):
        if not limits.WEDGE.allows(abs(wedge)):
            problem = _(
                "must be {low} to {high} (green) or -{low} to -{high} (red)",
                **limits.WEDGE._asdict(),
            )
            raise SetError(f"spinner[{place}]", problem)
    if max(spinner) < 0:
        raise SetError("spinner", _("has no green wedge; make at least one number positive"))


def _check_fish(found: HookedSet) -> None:
    from game.engine.hooked.odds import landing_odds

    check_length("fish", found.fish, limits.FISH_KINDS)
    check_ids("fish", (fish.id for fish in found.fish))
    for place, fish in enumerate(found.fish, 1):
        if fish.id in (BAIT, LURE):
            raise SetError(
                f"fish[{place}].id", _('"{id}" names a token; choose another id', id=fish.id)
            )
        check_range(f"fish[{place}].slot", fish.slot, Limit(1, found.track))
        check_range(f"fish[{place}].stars", fish.stars, limits.STARS)
        check_range(f"fish[{place}].count", fish.count, limits.COPIES)
    tiles = sum(fish.count for fish in found.fish)
    if tiles < 2 * found.box:
        problem = ngettext(
            "has {count} tile, but two boxes of {box} need {needed}; raise a count or lower box",
            "has {count} tiles, but two boxes of {box} need {needed}; raise a count or lower box",
            tiles,
            box=found.box,
            needed=2 * found.box,
        )
        raise SetError("fish", problem)
    odds = landing_odds(found.track, found.spinner)
    if max(odds[fish.slot] for fish in found.fish) * limits.LANDED_ONE_IN < 1:
        problem = _(
            "lands no fish even one time in {tries}; add green wedges or give a fish a lower slot",
            tries=limits.LANDED_ONE_IN,
        )
        raise SetError("spinner", problem)
