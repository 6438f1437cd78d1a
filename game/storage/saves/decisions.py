"""Who made the decisions of each seat, and so whose result it is."""

from msgspec.structs import replace

from game.engine.limits import LEVELS
from game.storage.info import LARGEST_COUNT, GameInfo, Seat

_LETTERS = {maker: (maker or "person")[0] for maker in (None, *LEVELS)}
"""A person and each level of the computer, as `made_by` holds them."""
_MAKERS = {letter: maker for maker, letter in _LETTERS.items()}


def note_decision(info: GameInfo, player: int) -> None:
    """It is made by whoever has the seat now."""
    if info.seats:
        level = info.seats[player - 1].computer
        info.made_by += _LETTERS[level]
        _count(info, player - 1, level, 1)


def take_back_decision(info: GameInfo, player: int) -> None:
    """Where an older record does not say who made it, it was whoever has the seat now."""
    if not info.seats:
        return
    place = player - 1
    level = _MAKERS.get(info.made_by[-1:], info.seats[place].computer)
    info.made_by = info.made_by[:-1]
    lead, made = _tallies(info)[place]
    counted = made.get(level, 0) if level else lead + sum(made.values())
    if counted > 0:
        _count(info, place, level, -1)


def hand_over(info: GameInfo, seats: list[Seat]) -> None:
    """Change who plays. The decisions so far stay with those who made them."""
    info.by_level, info.seats = tuple(made for _lead, made in _tallies(info)), seats


def as_played(info: GameInfo) -> list[Seat]:
    """A seat that changed hands belongs to whoever made most of its decisions."""
    seats = list(info.seats)
    for place, (seat, (lead, made)) in enumerate(zip(info.seats, _tallies(info), strict=True)):
        if lead > 0:
            seats[place] = replace(seat, computer=None)
        elif lead < 0 or (seat.computer and made):
            seats[place] = replace(seat, computer=_level_played(lead, made))
    return seats


def _tallies(info: GameInfo) -> list[tuple[int, dict[str, int]]]:
    """By seat, the person's lead over the computer, and the computer's decisions by level.

    Where a record has no `by_level`, the computer has played at the level that it has.
    """
    count = len(info.seats)
    leads = info.by_hand if len(info.by_hand) == count else [0] * count
    if len(info.by_level) == count:
        return list(zip(leads, info.by_level, strict=True))
    return [
        (lead, {seat.computer: min(-lead, LARGEST_COUNT)} if seat.computer and lead < 0 else {})
        for seat, lead in zip(info.seats, leads, strict=True)
    ]


def _count(info: GameInfo, place: int, level: str | None, change: int) -> None:
    tallies = _tallies(info)
    lead, made = tallies[place]
    if level:
        made = made | {level: min(made.get(level, 0) + change, LARGEST_COUNT)}
        tallies[place] = lead - change, {each: count for each, count in made.items() if count}
    else:
        tallies[place] = lead + change, made
    info.by_hand, info.by_level = zip(*tallies, strict=True)


def _level_played(lead: int, made: dict[str, int]) -> str:
    """The highest level that, with those above it, made most of a seat's decisions."""
    by_computer = max(sum(made.values()), -lead)
    by_person, strong = by_computer + lead, 0
    for level in reversed(LEVELS):
        strong += made.get(level, 0)
        if 2 * strong > by_computer + by_person:
            return level
    return LEVELS[0]
