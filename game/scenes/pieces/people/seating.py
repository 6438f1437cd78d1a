"""Stored seats, as they are shown: with each angler's present name, face and colour."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.words import label, player_name
from game.i18n import N_, _
from game.scenes.pieces.people.faces import GUEST, colour_of, face_of
from game.scenes.pieces.people.names import shortened
from game.storage.anglers.roster import VISITOR, Roster, ids_of, numbered
from game.storage.games import way_of
from game.storage.info import Seat
from game.storage.logbook.summary import Summary
from game.storage.saves.records import SavedGame
from game.storage.way import Played
from game.ui.render.places import Line
from game.ui.theme import ANGLER_COLOURS

GUEST_NAME, COMPUTER_NAME = N_("Guest"), N_("Computer")
"""As they are stored, in every language."""


class Player(NamedTuple):
    name: str
    short: str
    """For a sentence. No two at a table have the same name, short name or colour."""
    portrait: str
    colour: str
    computer: str | None = None
    angler: str | None = None
    """The id of a saved angler."""
    pictures: bool = False

    def within(self, line: Line, room: float) -> str:
        """The whole name, unless this line would lose its end."""
        return self.name if line.legible(self.name, room).holds(self.name, room) else self.short


def shown_name(seat: Seat) -> str:
    is_guest = (seat.name, seat.portrait) == (GUEST_NAME, GUEST)
    is_computer = seat.computer and seat.name == COMPUTER_NAME
    return _(seat.name) if is_guest or is_computer else seat.name


def guest() -> Player:
    return Player(_("Guest"), _("Guest"), GUEST, ANGLER_COLOURS[GUEST])


def nameless(face: str, computer: str | None = None) -> Seat:
    """A guest or a computer goes by the name of its face, and never becomes an angler."""
    name = GUEST_NAME if face == GUEST else face.capitalize()
    return Seat(name, face, computer, VISITOR)


def everyone(roster: Roster) -> dict[str, Player]:
    """The saved anglers, by id."""
    present = roster.present
    _guest, *names = numbered([_("Guest"), *(label(one.name) or _("Angler") for one in present)])
    found = {}
    for angler, name, short in zip(present, names, shortened(names), strict=True):
        face = face_of(angler.portrait)
        colour = ANGLER_COLOURS[colour_of(face, angler.colour)]
        found[angler.id] = Player(name, short, face, colour, None, angler.id, angler.pictures)
    return found


def _at_table(roster: Roster, seats: Sequence[Seat], played: Played) -> list[Player]:
    """The start passes on with each game, but a player keeps the first game's number and colour."""
    players, way = played.players, way_of(played)
    passed = way.games_before % players if way else 0
    first = seated(roster, [*seats[players - passed :], *seats[: players - passed]], players)
    return [*first[passed:], *first[:passed]]


def seated(roster: Roster, seats: Sequence[Seat], players: int) -> list[Player]:
    """Players who can be drawn, whatever the seats hold."""
    seats, saved = seats or [Seat("", "")] * players, everyone(roster)
    table = []
    for place, (seat, id) in enumerate(zip(seats, ids_of(seats, players), strict=True)):
        face = face_of(seat.portrait, place)
        name = label(shown_name(seat)) or (_("Guest") if face == GUEST else player_name(place + 1))
        plain = Player(name, name, face, ANGLER_COLOURS[colour_of(face, seat.colour)])
        known = saved.get(roster.current(seat.angler or id or ""), plain)
        table.append(known._replace(computer=seat.computer))
    names = numbered([player.name for player in table])
    colours = distinct([player.colour for player in table])
    return [
        player._replace(name=name, short=short, colour=colour)
        for player, name, short, colour in zip(table, names, shortened(names), colours, strict=True)
    ]


def distinct(wanted: Sequence[str]) -> list[str]:
    """Where two want one colour, the later gets one that nobody wants."""
    spare = (colour for colour in ANGLER_COLOURS.values() if colour not in wanted)
    return [next(spare) if colour in wanted[:n] else colour for n, colour in enumerate(wanted)]


def players_of(roster: Roster, game: SavedGame) -> list[Player]:
    """The people in a tutorial or in somebody else's game are not ours, whatever their names."""
    ours = not game.info.foreign and game.info.mode != "tutorial"
    known, info = roster if ours else Roster(), game.info
    return _at_table(known, info.seats, game)


def players_in(roster: Roster, summary: Summary) -> list[Player]:
    known = Roster() if summary.foreign else roster
    return _at_table(known, summary.seats, summary)
