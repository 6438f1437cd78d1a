"""Puts fish, goals and the reasons why one is not met into plain words."""

from typing import assert_never

from game.engine.lessons.goal import (
    Balance,
    CardsUp,
    Count,
    FamilyMember,
    FishInAll,
    GoalReport,
    Part,
    Range,
    Spacing,
    Tally,
    judge,
)
from game.engine.words import fish_label
from game.i18n import _, and_list, ngettext, pgettext, worded


def species_name(species: str) -> str:
    return fish_label("", species)


def species_count(species: str, count: int) -> str:
    """`2 Trout`, or `no Trout`."""
    name = species_name(species)
    if not count:
        return _("no {species}", species=name)
    return ngettext("{count} {species}", "{count} {species}", count, species=name)


@worded
def fish_words(fish: tuple[str, ...]) -> str:
    """`2 Trout and 1 Bass`."""
    if not fish:
        return _("no fish")
    return and_list(species_count(species, fish.count(species)) for species in dict.fromkeys(fish))


def count_words(count: Count) -> str:
    """`3`, `2 or more`, `up to 3` or `2 to 3`."""
    match count:
        case Range(low, high) if low == high or (not low and high == 0):
            return str(high)
        case Range(low, None):
            return _("{low} or more", low=low)
        case Range(None | 0, high):
            return _("up to {high}", high=high)
        case Range(low, high):
            return _("{low} to {high}", low=low, high=high)
        case _:
            return str(count)


def last_number(count: Count) -> int:
    """The number that the noun after a count agrees with."""
    return count if isinstance(count, int) else count.max or max(2, count.min or 0)


def amount_of(species: str, count: Count, amount: str) -> str:
    """`2 to 3 Trout`, where `amount` is the count in words."""
    number, name = last_number(count), species_name(species)
    return ngettext("{amount} {species}", "{amount} {species}", number, amount=amount, species=name)


def part_words(part: Part) -> str:
    """What one part of a goal asks for."""
    match part:
        case Tally(wanted=int(count), species=species):
            return species_count(species, count)
        case Tally(wanted=count, species=species):
            return amount_of(species, count, count_words(count))
        case FishInAll(wanted=count):
            number, amount = last_number(count), count_words(count)
            return ngettext("{amount} fish in all", "{amount} fish in all", number, amount=amount)
        case CardsUp(wanted=count):
            number, amount = last_number(count), count_words(count)
            return ngettext("{amount} card", "{amount} cards", number, amount=amount)
        case Balance(species):
            return _("equal {species}", species=and_list(map(species_name, species)))
        case Spacing(spread):
            return _("cards together") if spread == "together" else _("cards apart")
        case _:
            assert_never(part)


def parts_of(member: FamilyMember) -> tuple[Part, ...]:
    return judge(member, {}).parts


def goal_words(member: FamilyMember) -> str:
    """`3 Sunfish + 2 Trout`."""
    return pgettext("between the parts of a goal", " + ").join(map(part_words, parts_of(member)))


@worded
def wish_words(member: FamilyMember) -> str:
    """The goal after a word such as "wants": `exactly 3 Sunfish + 2 Trout`."""
    words = goal_words(member)
    return _("exactly {goal}", goal=words) if member.is_printed else words


def shortfalls(report: GoalReport) -> list[str]:
    """Every reason why the goal is not met, each as an item of a list."""
    reasons = [shortfall(part) for part in report.parts if not part.met]
    if report.idle:
        reasons.append(
            ngettext(
                "card {cards} does not contribute",
                "cards {cards} do not contribute",
                len(report.idle),
                cards=and_list(report.idle),
            )
        )
    if report.off_ramp:
        reasons.append(_("away from the ramp"))
    if report.unknown:
        count, cards = len(report.unknown), and_list(report.unknown)
        reasons.append(
            ngettext("card {cards} is unknown", "cards {cards} are unknown", count, cards=cards)
        )
    return reasons


def shortfall(part: Part) -> str:
    match part:
        case Tally() | FishInAll() | CardsUp():
            return _miscount(part)
        case Balance(species, showing):
            names = and_list(map(species_name, species))
            if any(showing):
                return _("{species} are not equal", species=names)
            return _("{species} are missing", species=names)
        case Spacing("together", faults):
            return ngettext(
                "card {cards} leaves a gap",
                "cards {cards} leave a gap",
                len(faults),
                cards=and_list(faults),
            )
        case Spacing(faults=faults):
            return _("cards {cards} are side by side", cards=and_list(faults))
        case _:
            assert_never(part)


def _miscount(part: Tally | FishInAll | CardsUp) -> str:
    off = part.off
    match part:
        case Tally(species=species) if off > 0:
            name = species_name(species)
            return ngettext(
                "{count} {species} too many", "{count} {species} too many", off, species=name
            )
        case Tally(species=species):
            name = species_name(species)
            return ngettext(
                "{count} {species} too few", "{count} {species} too few", -off, species=name
            )
        case FishInAll() if off > 0:
            return ngettext("{count} fish too many in all", "{count} fish too many in all", off)
        case FishInAll():
            return ngettext("{count} fish too few in all", "{count} fish too few in all", -off)
        case CardsUp() if off > 0:
            return ngettext("{count} card too many", "{count} cards too many", off)
        case CardsUp():
            return ngettext("{count} card too few", "{count} cards too few", -off)
        case _:
            assert_never(part)


def reasons_sentence(listed: str) -> str:
    """A list of shortfalls that stands alone."""
    return pgettext("why a goal is not met", "{reasons}.", reasons=listed[:1].upper() + listed[1:])
