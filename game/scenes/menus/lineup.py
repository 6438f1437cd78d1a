"""The seats of a game while it is being set up, and the anglers in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from game.engine.limits import Limit
from game.engine.words import label
from game.i18n import _
from game.scenes.pieces.people.faces import FACES, GUEST, next_face
from game.scenes.pieces.people.seating import GUEST_NAME, shown_name
from game.storage.anglers.roster import (
    NAME_LIMIT,
    VISITOR,
    Angler,
    Roster,
    fresh_id,
    id_for_name,
    name_key,
)
from game.storage.anglers.store import AnglerStore
from game.storage.info import Seat
from game.ui.input.editing import Entry


def offered_name(face: str) -> str:
    return _("Guest") if face == GUEST else face.capitalize()


@dataclass(eq=False)
class Place:
    entry: Entry
    face: str
    computer: str | None = None
    picked: Angler | None = None
    """Who was put here. Typing another name puts somebody else here."""
    guest: bool = False
    restyled: bool = False
    """The face was chosen here, so it replaces the angler's own."""

    @property
    def name(self) -> str:
        return self.entry.value if self.entry.value.strip() else offered_name(self.face)


class Lineup:
    def __init__(
        self, store: AnglerStore, seats: Sequence[Seat], starter: int, size: Limit
    ) -> None:
        self._store, self._size = store, size
        self.places = [self._place_of(seat) for seat in seats]
        self._starter = self.places[starter] if starter < len(self.places) else None
        self.refresh()

    @staticmethod
    def _place_of(seat: Seat) -> Place:
        face = seat.portrait if seat.portrait in (*FACES, GUEST) else next(iter(FACES))
        picked = Angler.of(seat.angler, seat) if seat.angler and seat.angler != VISITOR else None
        entry = Entry(shown_name(seat), NAME_LIMIT)
        return Place(entry, face, seat.computer, picked, seat.angler == VISITOR)

    @property
    def starter(self) -> Place:
        return next((place for place in self.places if place is self._starter), self.places[0])

    def make_starter(self, place: Place) -> None:
        self._starter = place

    def refresh(self) -> None:
        """Follow the anglers who have been renamed, merged or removed."""
        roster, seen = self._store.roster, set()
        for place in list(self.places):
            was = place.picked
            if (
                was is None
                or not roster.knows(was.id)
                or name_key(place.name) != name_key(was.name)
            ):
                continue
            if (now := roster.find(was.id)) is None or now.id in seen:
                self.places.remove(place)
                continue
            seen.add(now.id)
            if now != was:
                self._fill(place, now)
        while len(self.places) < self._size.low:
            self.add()

    def anglers(self) -> list[Angler | None]:
        """By place, the saved angler who was picked for it, or else one whose name it bears."""
        roster, found = self._store.roster, dict[Place, Angler]()
        for strictly in (True, False):
            for place in self.places:
                if place in found or place.guest or (place.computer and not strictly):
                    continue
                wanted = place.picked.id if place.picked else None
                for angler in roster.named(place.name):
                    if angler not in found.values() and (angler.id == wanted or not strictly):
                        found[place] = angler
                        break
        return [found.get(place) for place in self.places]

    def chosen(self) -> list[str]:
        return [angler.id for angler in self.anglers() if angler]

    def add(self, computer: str | None = None) -> Place:
        """A seat with a face and a name that nobody else has, as far as that can be."""
        roster = self._store.roster
        faces = {seat.portrait for seat in self.seats()}
        names = {name_key(place.name) for place in self.places}

        def is_taken(face: str) -> tuple[bool, bool]:
            name = offered_name(face)
            retired = roster.knows(id_for_name(name)) and not roster.named(name)
            return face in faces or name_key(name) in names, retired

        face = min(FACES, key=is_taken)
        self.places.append(place := Place(Entry(offered_name(face), NAME_LIMIT), face, computer))
        return place

    def _vacancy(self) -> Place | None:
        """A person's seat that still has the name that it was offered, and no angler."""
        for place, angler in zip(self.places, self.anglers(), strict=True):
            used = angler or place.guest or place.computer
            if not used and place.name == offered_name(place.face):
                return place
        return None

    def why_not_leave(self) -> str | None:
        if len(self.places) > self._size.low:
            return None
        return _("This game needs two players. One can be the computer.")

    def why_not_pick(self, id: str) -> str | None:
        if id in self.chosen():
            return self.why_not_leave()
        full = len(self.places) == self._size.high and self._vacancy() is None
        return _("The table is full. Take somebody off it first.") if full else None

    def pick(self, id: str) -> None:
        """Seat a guest or an angler, or give up the seat of one who has it."""
        if self.why_not_pick(id):
            return
        for place, angler in zip(self.places, self.anglers(), strict=True):
            if angler and angler.id == id:
                self.places.remove(place)
                return
        self._fill(self._vacancy() or self.add(), self._store.roster.find(id))

    def _fill(self, place: Place, angler: Angler | None) -> None:
        place.picked, place.guest, place.restyled = angler, angler is None, False
        if angler is None or angler.portrait in FACES:
            place.face = angler.portrait if angler else GUEST
        place.entry.value = angler.name if angler else offered_name(GUEST)

    def change_face(self, place: Place) -> None:
        """A name that was only offered changes with the face."""
        offered = place.name == offered_name(place.face) and not (place.picked or place.guest)
        faces = [seat.portrait for seat in self.seats()]
        place.face = next_face(faces[self.places.index(place)], set(faces))
        place.restyled = not offered
        if offered:
            place.entry.value = offered_name(place.face)

    def seats(self) -> list[Seat]:
        seats = []
        for place, angler in zip(self.places, self.anglers(), strict=True):
            id = VISITOR if place.guest else angler.id if angler else None
            colour = angler.colour if angler else None
            own = angler and angler.portrait in FACES and not place.restyled
            face = angler.portrait if angler and own else place.face
            name = GUEST_NAME if place.guest and place.name == offered_name(GUEST) else place.name
            seats.append(Seat(name, face, place.computer, id, colour))
        return seats

    def enrol(self) -> None:
        """Every person with a name becomes a saved angler, with the face that they have here."""
        for place, angler, seat in zip(self.places, self.anglers(), self.seats(), strict=True):
            if place.guest or place.computer or not label(place.name):
                continue
            id = id_for_name(place.name)
            new = Angler.of(fresh_id() if self._store.roster.knows(id) else id, seat)
            place.picked = replace(angler or new, portrait=seat.portrait)
            self._store.change(partial(Roster.put, angler=place.picked))
