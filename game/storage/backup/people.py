"""Who each angler and guest of a backup is in this folder.

A random id means one person everywhere. But every folder has its own `guest-0`, and its own idea
of who `Ben` is in a record that holds only a name, so those ids are translated.
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.storage.anglers.roster import VISITOR, Angler, Roster, ids_of, is_guest, name_key
from game.storage.disk.files import digest
from game.storage.info import Seat
from game.storage.logbook.seen import Sighting
from game.storage.logbook.summary import Summary


def _is_named(id: str) -> bool:
    return id.startswith("name-")


def _name_in(roster: Roster, id: str) -> str:
    owner = roster.current(id)
    return next((name_key(each.name) for each in roster.anglers if each.id == owner), "")


def _seated(game: Summary) -> list[tuple[str, str]]:
    """By place, an angler's id or else nothing, and the name on the seat."""
    places = zip(ids_of(game.seats, game.players), game.seats, strict=False)
    return [(id if id and not is_guest(id) else "", seat.name) for id, seat in places]


def _proven(shared: Iterable[tuple[Summary, Summary]]) -> Iterator[tuple[str, str]]:
    """A game that both folders hold shows who is who, whatever they have been renamed to."""
    for theirs, ours in shared:
        for (there, name), (here, same) in zip(_seated(theirs), _seated(ours), strict=False):
            if name == same and (_is_named(there) or _is_named(here)) and there and here:
                yield there, here


class People:
    def __init__(
        self, theirs: Roster, ours: Roster, shared: Iterable[tuple[Summary, Summary]]
    ) -> None:
        """`shared` pairs the backup's games with this folder's files of the same id."""
        self._theirs, self._ours = theirs, ours
        self._proven = dict(_proven(shared))
        self._found: dict[str, str] = {}
        self.roster = self.joined(ours)
        """This folder's, once the backup is in."""
        self.newcomers = [each for each in self.roster.present if not ours.knows(each.id)]
        self.has_news = self.roster != ours

    def here(self, id: str) -> str:
        """The id that one of the backup's has in this folder."""
        if id not in self._found:
            self._found[id] = self._translated(id)
        return self._found[id]

    def _translated(self, id: str) -> str:
        owner = self._theirs.current(id)
        if id == VISITOR:
            return id
        if is_guest(owner):
            return self._ours.guest
        is_ambiguous = is_guest(id) or (_is_named(id) and self._ours.knows(id))
        return self._angler(owner if is_ambiguous and id not in self._proven else id)

    def _angler(self, id: str) -> str:
        if id in self._proven:
            return self._proven[id]
        name = _name_in(self._theirs, id)
        if _is_named(id) and self._ours.knows(id) and name != _name_in(self._ours, id):
            return "angler-" + digest(f"{id} {name}".encode(errors="replace"))[:16]
        return id

    def joined(self, roster: Roster) -> Roster:
        """With the anglers and merges that it has never heard of. It keeps its own as they are."""
        for angler in self._theirs.anglers:
            if not (is_guest(angler.id) or roster.knows(id := self.here(angler.id))):
                roster = roster.put(replace(angler, id=id))
        for old, new in self._theirs.merged.items():
            if not (is_guest(old) or is_guest(new) or roster.knows(old)):
                roster = roster.merge(old, self.here(new))
        return roster.taking_in(self._ours.anglers)

    def seats(self, seats: tuple[Seat, ...], players: int) -> tuple[Seat, ...]:
        """A record's seats, so that they name the same people here."""
        ids = ids_of(seats, players)
        if players == 1 and not seats and self._differs(ids[0]):
            seats = (Seat("", VISITOR),)
        return tuple(
            self._reseated(seat, id) if id and self._differs(id) else seat
            for seat, id in zip(seats, ids, strict=False)
        )

    def _differs(self, id: str | None) -> bool:
        return id is not None and self.roster.current(id) != self.roster.current(self.here(id))

    def _reseated(self, seat: Seat, id: str) -> Seat:
        angler = self.roster.find(self.here(id))
        return angler.seat() if angler and is_guest(id) else replace(seat, angler=self.here(id))

    def news(self, theirs: Iterable[Sighting], ours: Sequence[Sighting]) -> Iterator[Sighting]:
        """Those of the backup's notes on a deal that this folder lacks, as it would put them."""
        known = set(map(self._gist, ours))
        for note in theirs:
            translated = replace(note, to=tuple(map(self.here, note.to)))
            if not (note.game and note in ours) and self._gist(translated) not in known:
                known.add(self._gist(translated))
                yield translated

    def _gist(self, note: Sighting) -> Sighting:
        return replace(note, to=tuple(sorted(map(self.roster.current, note.to))))

    def namesakes(self) -> list[tuple[Angler, Angler]]:
        """Each newcomer who has the name of an angler here, and that angler."""
        return [(new, old) for new in self.newcomers for old in self._ours.named(new.name)[:1]]
