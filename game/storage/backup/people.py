"""Who each angler and guest of a backup is in this folder.

A random id means one person everywhere. But every folder has its own `guest-0`, and its own idea
of who `Ben` is in a record that holds only a name, so those ids are translated.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.storage.anglers.roster import (
    FIRST_GUEST,
    VISITOR,
    Angler,
    Roster,
    ids_of,
    is_guest,
    name_key,
)
from game.storage.disk.files import digest
from game.storage.info import Seat
from game.storage.logbook.pace import Pace
from game.storage.logbook.pages import Logbook
from game.storage.logbook.seen import Sighting
from game.storage.logbook.summary import Summary


def _is_named(id: str) -> bool:
    return id.startswith("name-")


def _name_in(roster: Roster, id: str) -> str:
    owner = roster.current(id)
    return next((name_key(each.name) for each in roster.anglers if each.id == owner), "")


def _completed(roster: Roster, games: Iterable[Summary]) -> Roster:
    """With the anglers and merges that only the games remember."""
    return Logbook(games, roster, defaultdict(list), Pace()).roster


def _in_any_order(roster: Roster) -> tuple[set[Angler], dict[str, str]]:
    return set(roster.anglers), roster.merged


def _seated(game: Summary) -> list[tuple[str, str]]:
    """By place, an angler's id or else nothing, and the name on the seat."""
    places = zip(ids_of(game.seats, game.players), game.seats, strict=False)
    return [(id if id and not is_guest(id) else "", seat.name) for id, seat in places]


def _proven(theirs: Iterable[Summary], ours: Mapping[str, Summary]) -> Iterator[tuple[str, str]]:
    """A game that both folders hold shows who is who, whatever they have been renamed to."""
    for game in (game for game in theirs if game.origin in ours):
        seats = zip(_seated(game), _seated(ours[game.origin]), strict=False)
        for (there, name), (here, same) in seats:
            if there and here and name == same and (_is_named(there) or _is_named(here)):
                yield there, here


class People:
    def __init__(
        self,
        theirs: Roster,
        their_games: Collection[Summary],
        ours: Roster,
        our_games: Mapping[str, Summary],
    ) -> None:
        self._theirs = _completed(theirs, their_games)
        self._ours = _completed(ours, our_games.values())
        self._proven = dict(_proven(their_games, our_games))
        self._takes_claims = not our_games and ours.guest == FIRST_GUEST
        """No guest has played here, so the backup's can keep their ids."""
        self._found: dict[str, str] = {}
        self.roster = self.joined(ours)
        """This folder's, once the backup is in."""
        self.has_news = _in_any_order(self.roster) != _in_any_order(self._ours)
        self.newcomers = [each for each in self.roster.present if not self._ours.knows(each.id)]

    def here(self, id: str) -> str:
        """The id that one of the backup's has in this folder."""
        if id not in self._found:
            self._found[id] = self._translated(id)
        return self._found[id]

    def _translated(self, id: str) -> str:
        owner = self._theirs.current(id)
        if id == VISITOR or (is_guest(id) and self._takes_claims):
            return id
        if is_guest(owner):
            return self._ours.guest
        return self._angler(owner if self._is_ambiguous(id) else id)

    def _is_ambiguous(self, id: str) -> bool:
        """Whether it may mean somebody else here."""
        if is_guest(id):
            return not self._takes_claims
        return _is_named(id) and self._ours.knows(id) and id not in self._proven

    def _angler(self, id: str) -> str:
        name = _name_in(self._theirs, id)
        if self._is_ambiguous(id) and name != _name_in(self._ours, id):
            return "angler-" + digest(f"{id} {name}".encode(errors="replace"))[:16]
        return self._proven.get(id, id)

    def joined(self, roster: Roster) -> Roster:
        """With the anglers and merges that it has never heard of. It keeps its own as they are."""
        anglers = [replace(each, id=self.here(each.id)) for each in self._theirs.anglers]
        merged = {
            old: self.here(new)
            for old, new in self._theirs.merged.items()
            if not (roster.knows(old) or self._is_ambiguous(old))
        }
        return roster.taking_in(anglers, merged).taking_in(self._ours.anglers, self._ours.merged)

    def seats(self, seats: tuple[Seat, ...], players: int) -> tuple[Seat, ...]:
        """A record's seats, so that they name the same people here."""
        ids = ids_of(seats, players)
        if players == 1 and not seats and self._differs(FIRST_GUEST):
            seats = (Seat("", VISITOR),)
        return tuple(
            self._reseated(seat, id) if id and self._differs(id) else seat
            for seat, id in zip(seats, ids, strict=False)
        )

    def _differs(self, id: str) -> bool:
        return self.roster.current(id) != self.roster.current(self.here(id))

    def _reseated(self, seat: Seat, id: str) -> Seat:
        angler = self.roster.find(self.here(id))
        return angler.seat() if angler and is_guest(id) else replace(seat, angler=self.here(id))

    def merges(self, remembered: dict[str, str]) -> dict[str, str]:
        """Those that a record remembers, less the ones that do not hold here."""
        current = self.roster.current
        return {old: new for old, new in remembered.items() if current(old) == current(new)}

    def news(self, theirs: Iterable[Sighting], ours: Sequence[Sighting]) -> Iterator[Sighting]:
        """Those of the backup's notes on a deal that this folder lacks, as it would put them."""
        known = set(map(self._gist, ours))
        for note in theirs:
            to = tuple(self.here(id) if self._differs(id) else id for id in note.to)
            translated = replace(note, to=to)
            if not (note.game and note in ours) and self._gist(translated) not in known:
                known.add(self._gist(translated))
                yield translated

    def _gist(self, note: Sighting) -> Sighting:
        return replace(note, to=tuple(sorted(map(self.roster.current, note.to))))

    def namesakes(self) -> list[tuple[Angler, Angler]]:
        """Each newcomer who has the name of an angler here, and that angler."""
        return [(new, old) for new in self.newcomers for old in self._ours.named(new.name)[:1]]
