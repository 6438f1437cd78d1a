"""One seat in the setup of Hooked."""

from functools import partial

from pygame import FRect

from game.engine.words import player_name
from game.i18n import _, notes, sentences
from game.scenes.common.people.faces import FACES
from game.scenes.hooked.lineup import Lineup, Place, offered_name
from game.scenes.hooked.seats import LEVELS, next_level
from game.storage.anglers import Angler
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art
from game.ui.render.pen import Point
from game.ui.render.places import Icon, Line, Spot, row, shift
from game.ui.render.shapes import dashed, glow, plate, tag
from game.ui.theme import CREAM, STITCH, WHITE, mix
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


def draw_vacant(ui: Ui, box: FRect, lineup: Lineup, is_next: bool) -> None:
    ui.put(dashed(round(box.w), box.h, STITCH), box.center)
    if not is_next:
        _NOBODY.put(ui, box.center, "person", alpha=0.5)
        return
    cell, robot = _ADD.at(box.center), partial(lineup.add, "regular")
    button(ui, "add", cell, _("Add a player"), lineup.add, picture="plus")
    cell = cell.move(0, _ADD_PITCH)
    button(ui, "add computer", cell, _("Add a computer"), robot, picture="computer")


def draw_seat(ui: Ui, box: FRect, lineup: Lineup, n: int, face: str, colour: str) -> None:
    place, whose = lineup.places[n], player_name(n + 1)
    top = mix(colour, WHITE, _TINT)
    card = plate(round(box.w), box.h, top, colour, radius=_RADIUS, lip=_LIP, shadow=_SHADOW)
    ui.put(card, box.center)
    _draw_face(ui, _FACE.at(box.topleft), lineup, n, face)
    _draw_aids(ui, box, lineup.anglers()[n])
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
    _draw_level(ui, who, n, place)
    on, choose = place is lineup.youngest, partial(lineup.make_youngest, place)
    choice(ui, f"youngest {n}", first, _("Youngest"), on, choose)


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


def _draw_level(ui: Ui, box: FRect, n: int, place: Place) -> None:
    level, about = LEVELS[place.computer]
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
