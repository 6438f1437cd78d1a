"""How tiles look, face up, face down and small, and what they say."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import BAIT, LURE, Fish
from game.engine.hooked.state import HookedState
from game.engine.hooked.trip.tackle import cast_slot, worth
from game.engine.words import fish_label
from game.i18n import N_, _, ngettext, sentences
from game.scenes.hooked.board.layout import TILE
from game.scenes.pieces.fish import fish, has_own_art
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art
from game.ui.render.graphemes import opening
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Art, Line
from game.ui.render.shapes import badge, flat, plate, shadowed
from game.ui.render.sprites import Sprite, cached, sized
from game.ui.theme import CARD, CREAM, DEEP, INK, MINT, PAPER

Face = Fish | str
"""A fish, or the id of a token."""

_TOKEN_NAMES = {BAIT: N_("Bait"), LURE: N_("Lure")}
_TOKEN_USES = {
    BAIT: N_("Bait buys one respin, which you must take. Unused, it scores 1."),
    LURE: N_("A lure lets you draw two tiles and choose one. Unused, it scores 1."),
}

_ENLARGED = 1.3
_GLOW_DIMMING = 0.2
_SHADOW, _SHADOW_ROOM, _BACK_WIDTH = 5, 18, 238
_TOKEN = Art(116, (125, 82))
_TOKEN_NAME = Line(32, at=(125, 174), width=TILE[0] - 36, fixed=True)
_FISH_SIZE, _FISH_AT = (252, 150), (125, 84)
_NAME, _BESIDE_NAME = Line(30, at=(18, 174), anchor="left", fixed=True), 22
_LONG_NAME_WIDTH = TILE[0] - 34
_STAR_COUNT = Line(32, at=(234, 174), anchor="right", fixed=True)
_LONE_STAR = Art(34, (-2, 173), "right")
_SLOT_SIZE, _SLOT_AT = 56, (238, 12)

_SMALL_RADIUS, _SMALL_TOKEN_MARGIN = 10, 18
_NARROW_BELOW, _NARROW_FISH_DROP, _NARROW_SLOT_AT = 66, 5, (13, 13)
_WATER_INSET, _WATER_RADIUS, _FOOT, _FOOT_MIDDLE = 4, 7, 20, 14
_INITIALS = Line(25, CREAM, outline=2, rim=INK, fixed=True)
_SMALL_SLOT_X = 16
_SMALL_COUNT, _SMALL_COUNT_INSET = Line(20, fixed=True), 7
_SMALL_STAR = Art(18, (0, -1), "right")


def face_of(rules: HookedRules, tile: str) -> Face:
    return rules.fish.get(tile, tile)


def face_now(rules: HookedRules, state: HookedState, tile: str) -> Face:
    return fish_now(rules, state, tile) if tile in rules.fish else tile


def fish_now(rules: HookedRules, state: HookedState, species: str) -> Fish:
    """With the slot and the stars that a crew's tackle would give it."""
    printed, crew = rules.fish[species], state.crew
    stars = worth(rules.set, crew, printed).total
    return replace(printed, slot=cast_slot(crew.tackle, printed), stars=stars)


def name_of(face: Face) -> str:
    return _(_TOKEN_NAMES[face]) if isinstance(face, str) else fish_label(face.name, face.id)


def explain(face: Face) -> str:
    if isinstance(face, str):
        return _(_TOKEN_USES[face])
    return ngettext(
        "{fish} starts at slot {slot} and is worth {count} star.",
        "{fish} starts at slot {slot} and is worth {count} stars.",
        face.stars,
        fish=name_of(face),
        slot=face.slot,
    )


def control(key: str, box: FRect, face: Face, called: str, about: str = "") -> Control:
    """For a tile that is only looked at. `about` is said before what is printed on it."""
    explanation = explain(face)
    return Control(
        key,
        box,
        tip=explanation,
        label=called,
        role="piece",
        value=sentences(about, explanation),
        picture=partial(sized, _ENLARGED, tile, face),
        tabs=False,
    )


def glow_alpha(ui: Ui, lift: float) -> float:
    """The glow of a tile that may be taken pulses, and is full under the pointer."""
    return max(lift, ui.pulse() - _GLOW_DIMMING)


@cached
def tile(face: Face) -> Sprite:
    sheet, name = Sheet(*TILE, pad=_SHADOW_ROOM), name_of(face)
    sheet.put(art("tile-face", TILE[0]), ORIGIN, "topleft")
    if isinstance(face, str):
        _TOKEN.put(sheet, ORIGIN, f"token-{face}")
        _TOKEN_NAME.put(sheet, ORIGIN, name)
    else:
        sheet.put(shadowed(fish(face.id, *_FISH_SIZE)), _FISH_AT)
        _put_foot(sheet, name, face.stars)
        sheet.put(badge(str(face.slot), _SLOT_SIZE, DEEP, CREAM), _SLOT_AT)
    return shadowed(sheet.sprite(), _SHADOW)


def _put_foot(sheet: Sheet, name: str, stars: int) -> None:
    """A long name takes the whole foot, and the stars move up into the picture."""
    wide = _STAR_COUNT.sprite(str(stars)).w + _LONE_STAR.width + 2
    room, rise = _STAR_COUNT.at[0] - wide - _BESIDE_NAME, 0
    if _NAME.legible(name, room) != _NAME:
        room, rise = _LONG_NAME_WIDTH, -46
        sheet.put(plate(round(wide) + 14, 42, CREAM, edge=2), (TILE[0] - 8, 174 + rise), "right")
    _NAME.legible(name, room).put(sheet, ORIGIN, name, room)
    count = _STAR_COUNT.put(sheet, (0, rise), str(stars))
    _LONE_STAR.put(sheet, (count.left, rise), "icon-star")


@cached
def tile_back() -> Sprite:
    return shadowed(art("tile-back", _BACK_WIDTH), _SHADOW)


@cached
def small_tile(face: Face, w: float, h: float) -> Sprite:
    sheet = Sheet(w, h)
    sheet.put(plate(w, h, CARD, PAPER, radius=_SMALL_RADIUS, edge=2), ORIGIN, "topleft")
    if isinstance(face, str):
        sheet.put(art(f"token-{face}", min(w, h) - _SMALL_TOKEN_MARGIN), (w / 2, h / 2))
        return sheet.sprite()
    narrow, foot = w < _NARROW_BELOW, h - _FOOT_MIDDLE
    water = flat(w - 2 * _WATER_INSET, h - _FOOT - 2 * _WATER_INSET, MINT, _WATER_RADIUS)
    sheet.put(water, (_WATER_INSET, _WATER_INSET), "topleft")
    middle = w / 2, (h - _FOOT) / 2 + (_NARROW_FISH_DROP if narrow else 0)
    sheet.put(fish(face.id, w - _WATER_INSET, h - _FOOT), middle)
    if not has_own_art(face.id):
        initials = opening(name_of(face), 1 if narrow else 3)
        _INITIALS.put(sheet, (middle[0] + (10 if narrow else 0), middle[1]), initials)
    at = _NARROW_SLOT_AT if narrow else (_SMALL_SLOT_X, foot)
    sheet.put(flat(26 if face.slot > 9 else 22, 22, DEEP), at)
    _SMALL_COUNT.put(sheet, at, str(face.slot), colour=CREAM)
    count = _SMALL_COUNT.sprite(str(face.stars))
    right = (w + count.w + _SMALL_STAR.width) / 2 if narrow else w - _SMALL_COUNT_INSET
    _SMALL_STAR.put(sheet, (sheet.put(count, (right, foot), "right").left, foot), "icon-star")
    return sheet.sprite()
