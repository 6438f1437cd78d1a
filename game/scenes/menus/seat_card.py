"""The seats in the setup of a game for several players."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.words import player_name
from game.i18n import N_, _, notes, sentences
from game.scenes.menus.lineup import Lineup, Place, offered_name
from game.scenes.pieces.people.faces import FACES, colour_of
from game.scenes.pieces.people.levels import LEVELS, next_level
from game.scenes.pieces.people.seating import distinct
from game.storage.anglers.roster import Angler
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art
from game.ui.render.pen import Point
from game.ui.render.places import Icon, Line, Spot, row, shift
from game.ui.render.shapes import dashed, glow, plate, tag
from game.ui.theme import ANGLER_COLOURS, CREAM, STITCH, WHITE, mix
from game.ui.widgets.buttons import SMALLER, button, choice, icon_button
from game.ui.widgets.field import field

_TINT, _RADIUS, _LIP, _SHADOW = 0.2, 22, 6, 3
_FACE, _GLOW = Spot(14, 14, 132, 132), 112
_NAME, _BESIDE_NAME = Spot(156, 70, 0, 68), 176
_TITLE = Line(28, WHITE, (156, 38), "left", width=270, outline=2.5)
_REMOVE = Spot(-68, 12, 50, 50)
_BUTTONS, _BUTTON_GAP = Spot(18, -102, 0, 82), 12
_ADD, _ADD_PITCH = Spot(-170, -86, 340, 78), 94
_AIDS_AT, _AID_SIZE, _AID_DISC, _PICTURES = (-78, 36), 24, 38, Icon(26)
_NOBODY = Icon(90, STITCH)


class SeatWords(NamedTuple):
    """A game's own marked messages."""

    first: str
    """On the button that picks who starts."""
    levels: Mapping[str, str]
    """How each computer player plays."""


def draw_seats(
    ui: Ui, cells: Sequence[FRect], lineup: Lineup, words: SeatWords, aids: bool = False
) -> None:
    """With `aids`, a seat shows what its small child plays with."""
    seats, anglers = lineup.seats(), lineup.anglers()
    colours = distinct([ANGLER_COLOURS[colour_of(seat.portrait, seat.colour)] for seat in seats])
    for n, cell in enumerate(cells):
        if n < len(seats):
            _draw_seat(ui, cell, lineup, n, seats[n].portrait, colours[n], words)
            _draw_aids(ui, cell, anglers[n] if aids else None)
        else:
            _draw_vacant(ui, cell, lineup, n == len(seats))


def _draw_vacant(ui: Ui, box: FRect, lineup: Lineup, is_next: bool) -> None:
    ui.put(dashed(round(box.w), box.h, STITCH), box.center)
    if not is_next:
        _NOBODY.put(ui, box.center, "person", alpha=0.5)
        return
    cell, robot = _ADD.at(box.center), partial(lineup.add, "regular")
    button(ui, "add", cell, _("Add a player"), lineup.add, picture="plus")
    cell = cell.move(0, _ADD_PITCH)
    button(ui, "add computer", cell, _("Add a computer"), robot, picture="computer")


def _draw_seat(
    ui: Ui, box: FRect, lineup: Lineup, n: int, face: str, colour: str, words: SeatWords
) -> None:
    place, whose = lineup.places[n], player_name(n + 1)
    top = mix(colour, WHITE, _TINT)
    card = plate(round(box.w), box.h, top, colour, radius=_RADIUS, lip=_LIP, shadow=_SHADOW)
    ui.put(card, box.center)
    _draw_face(ui, _FACE.at(box.topleft), lineup, n, face)
    name = _NAME.at(box.topleft).move_to(w=box.w - _BESIDE_NAME)
    label = _("Name of player {number}", number=n + 1)
    field(ui, f"name {n}", name, label, place.entry, offered_name(place.face))
    _TITLE.put(ui, box.topleft, notes(whose, _("guest") if place.guest else None))
    icon_button(
        ui,
        f"remove {n}",
        _REMOVE.at(box.topright),
        _("Remove this player"),
        partial(lineup.places.remove, place),
        picture="close",
        why_not=lineup.why_not_leave(),
        value=place.name,
    )
    buttons = _BUTTONS.at(box.bottomleft).move_to(w=box.w - 2 * _BUTTONS.x)
    who, first = row(buttons, [1, 1], _BUTTON_GAP)
    _draw_level(ui, who, n, place, words)
    on, choose = place is lineup.starter, partial(lineup.make_starter, place)
    choice(ui, f"youngest {n}", first, _(words.first), on, choose)


def _draw_aids(ui: Ui, box: FRect, angler: Angler | None) -> None:
    """What a small child plays with."""
    right: Point = _AIDS_AT
    if angler and angler.head_start:
        bait = tag(f"+{angler.head_start}", _AID_SIZE, picture="token-bait")
        right = ui.put(bait, shift(box.topright, right), "right").left - box.right - 2, right[1]
    if angler and angler.pictures:
        disc = ui.put(plate(_AID_DISC, _AID_DISC, CREAM), shift(box.topright, right), "right")
        _PICTURES.put(ui, disc.center, "picture")


def _draw_face(ui: Ui, box: FRect, lineup: Lineup, n: int, face: str) -> None:
    place, label = lineup.places[n], _("Change the picture")
    control = Control(f"portrait {n}", box, partial(lineup.change_face, place), label=label)
    control.value = _(FACES[face].description) if face in FACES else _("Guest")
    control.tip, control.repeats, control.radius = label, True, box.w / 2
    ui.put(glow(_GLOW, _GLOW, _GLOW / 2), box.move(0, 2).center, alpha=ui.add(control).lift)
    ui.put(art(f"portrait-{face}", box.w), box.center)


def _draw_level(ui: Ui, box: FRect, n: int, place: Place, words: SeatWords) -> None:
    level = LEVELS[place.computer]
    about = words.levels.get(place.computer or "", N_("Played with the mouse or keyboard."))
    button(
        ui,
        f"level {n}",
        box,
        _(level),
        partial(setattr, place, "computer", next_level(place.computer)),
        picture="computer" if place.computer else "person",
        size=SMALLER,
        note=_("computer") if place.computer else _("or computer"),
        tip=sentences(_(about), _("Click to change who plays this seat.")),
        repeats=True,
    )
