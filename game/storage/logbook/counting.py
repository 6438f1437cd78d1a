"""The counting rule: a result counts once, for whoever played it here, and is clean only if the
game had not shown them that deal.

`sightings` says what a game shows and to whom, `judge` applies the second half of the rule when a
game begins, ends or is claimed, and `credits` applies the first half to the finished games.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.storage.anglers.roster import VISITOR, Roster, ids_of, is_guest
from game.storage.info import GameInfo, Result
from game.storage.logbook.seen import EVERYBODY, Sighting, result_mark
from game.storage.logbook.summary import Summary


class Verdict(NamedTuple):
    shown: bool
    """Another game may have shown the deal to one of the players, so no win is clean."""
    repeat: bool
    """One of them has played the deal before."""
    order: int
    """This game's place among those of the deal that have ended here. No clock can change it."""


class Credit(NamedTuple):
    """One finished game, for one angler or guest."""

    owner: str
    summary: Summary
    places: list[int]
    """Their seats, from 0. There are two when anglers who shared a table have been merged."""
    first: bool
    """It is their first game of the deal. A later one can add only an assisted win."""

    @property
    def result(self) -> Result:
        assert self.summary.result is not None
        return self.summary.result

    @property
    def won(self) -> bool:
        return self.result.won or any(n + 1 in self.result.winners for n in self.places)

    @property
    def clean(self) -> bool:
        return self.first and not self.summary.assisted

    def beat(self, level: str) -> bool:
        """Whether it is a first win, over a computer player of this level."""
        result = self.result
        beaten = (seat for n, seat in enumerate(result.seats, 1) if n not in result.winners)
        return self.first and self.won and any(seat.computer == level for seat in beaten)


def audience(game: Summary) -> tuple[str, ...]:
    """Nobody knows who looks at a record from elsewhere, so it is shown to everybody."""
    return EVERYBODY if game.foreign else tuple(filter(None, ids_of(game.seats, game.players)))


def sightings(game: Summary) -> Iterator[tuple[str, Sighting]]:
    """What a game has shown by now, by deal.

    Before its first decision a game shows only what every game of its deal begins with, but a
    puzzle shows the deal that it was cut from.
    """
    to = audience(game)
    if game.whole_deal != game.deal:
        yield game.whole_deal, Sighting("watched", game.id, to)
    if game.foreign:
        yield game.deal, Sighting("watched", game.id, to)
        return
    if game.decided or game.assisted:
        yield game.deal, Sighting("played", game.id, to)
    if game.result:
        yield game.deal, Sighting("ended", game.id, to, result_mark(game.id, game.result))


def judge(info: GameInfo, players: int, seen: Sequence[Sighting], roster: Roster) -> Verdict:
    """A guest may be anybody, so what a guest sees is shown to all, and the other way round."""
    ours = {roster.current(id) for id in ids_of(info.seats, players) if id}
    shown = repeat = False
    for sighting in seen:
        # A game that goes on after it has ended or been removed is an early copy of itself.
        if sighting.game in (info.id, *info.former) and sighting.kind in ("watched", "played"):
            continue
        theirs = {roster.current(id) for id in sighting.to}
        same = bool(ours & theirs)
        shown |= same or not theirs or any(map(is_guest, ours | theirs))
        repeat |= same and sighting.kind != "watched"
    return Verdict(shown, repeat, 1 + sum(sighting.kind == "ended" for sighting in seen))


def in_order(games: Iterable[Summary]) -> list[Summary]:
    """The games of each deal in the order of play, whatever the clock said."""
    return sorted(games, key=lambda game: (game.repeat, game.order, game.updated, game.id))


def credits(
    games: Iterable[Summary], roster: Roster, played: set[tuple[str, str]]
) -> Iterator[Credit]:
    """From games that are `in_order`. Each owner and deal is added to `played`."""
    for game in games:
        if game.result is None or game.foreign or game.mode == "tutorial":
            continue
        owners: dict[str, list[int]] = {}
        seats = game.result.seats if game.result.scores else game.seats
        for place, id in enumerate(ids_of(seats, game.players)):
            if id and id != VISITOR:
                owners.setdefault(roster.current(id), []).append(place)
        for owner, places in owners.items():
            yield Credit(owner, game, places, not game.repeat and (owner, game.deal) not in played)
            played.add((owner, game.deal))
