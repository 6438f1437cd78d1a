"""The title's scenery, its logo, and the fish that leap from behind it."""

from typing import NamedTuple

from game.i18n import _
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.render.pen import Point, Sheet
from game.ui.render.places import ORIGIN, Art
from game.ui.render.scenery import Layer, cover
from game.ui.render.shapes import ribbon, shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import as_piece, lettering
from game.ui.theme import BARK, CREAM, HONEY
from game.ui.timeline import BOB_SECONDS, SWAY_SECONDS, lerp


class _Leaper(NamedTuple):
    name: str
    width: float
    at: Point
    mirror: bool
    angle: float


_LEAPERS = (
    _Leaper("fish-trout", 300, (-548, -68), False, 24),
    _Leaper("fish-sunfish", 230, (-505, 58), False, -8),
    _Leaper("fish-pike", 330, (562, -72), True, -20),
    _Leaper("fish-perch", 250, (520, 56), True, 8),
)
_LEAP_SECONDS, _BOB, _OUT_OF_STEP = 0.7, 3, 1 / 3
_SPLASH = Art(250, (630, -70))

_LOGO_W, _LOGO_H, _LOGO_PAD, _LOGO_SHADOW = 900, 330, 24, 5
_NAME_SIZE, _NAME_Y, _BOBBER_ROOM = 146, 166, 92
_BOBBER = Art(104, (_BOBBER_ROOM / 2, 174))
_MOTTO_SIZE, _MOTTO_Y = 31, 292

# Each height comes with its share of what a taller window adds.
_HORIZON, _DECK, _BOAT_Y, _LOGO_Y = (520, 0.8), (846, 1), (574, 0.85), (172, 0.4)
_BOAT = Art(170, (-14, 0))
_LAKE_UNDER_DECK, _LEAST_DECK = 100, 360
_PINES = Layer("pines-foreground", -40, -860, 300, 900)
_REEDS = Layer("reeds", 0, -210, 190, 238)
_LILIES = Layer("lily-pads", -56, -92, 170, 76)


def _height(place: tuple[float, float], drop: float) -> float:
    return place[0] + drop * place[1]


@cached
def _logo(motto: str) -> Sprite:
    sheet = Sheet(_LOGO_W, _LOGO_H, pad=_LOGO_PAD)
    left, right = (lettering(part, _NAME_SIZE, BARK, HONEY) for part in ("Tackle B", "x"))
    sheet.put(shadowed(art("logo-box", _LOGO_W), _LOGO_SHADOW), ORIGIN, "topleft")
    x = (_LOGO_W - left.w - right.w - _BOBBER_ROOM) / 2
    sheet.put(left, (x, _NAME_Y), "left")
    sheet.put(right, (x + left.w + _BOBBER_ROOM, _NAME_Y), "left")
    _BOBBER.put(sheet, (x + left.w, 0), "logo-bobber")
    sheet.put(ribbon(motto, _MOTTO_SIZE, CREAM, BARK), (_LOGO_W / 2, _MOTTO_Y))
    return sheet.sprite()


def _scenery(ui: Ui, drop: float) -> tuple[Layer, ...]:
    horizon, deck = _height(_HORIZON, drop), _height(_DECK, drop)
    sky = cover("scene-title-sky", ui.w, horizon, reflect=True)
    return (
        sky,
        Layer("scene-title-lake", sky.x, horizon, sky.w, deck - horizon + _LAKE_UNDER_DECK),
        *_PINES.moved(0, deck).on_both_sides(ui.w),
        *_REEDS.moved(0, deck).on_both_sides(ui.w),
        _LILIES.moved(ui.w / 2, deck),
        Layer("boardwalk", 0, deck, ui.w, max(_LEAST_DECK, ui.h - deck)),
    )


def draw_title_art(ui: Ui, drop: float) -> None:
    """`drop` is how far the boardwalk lies below its place in a 16:9 window."""
    x, y = ui.w / 2, _height(_LOGO_Y, drop)
    ui.show_scenery(_scenery(ui, drop))
    _BOAT.put(ui, (x, _height(_BOAT_Y, drop) + 2 * ui.wave(SWAY_SECONDS)), "boat-distant")
    if out := ui.glide("leap", 1, _LEAP_SECONDS, start=0):
        for n, (name, width, (dx, dy), mirror, angle) in enumerate(_LEAPERS):
            bob = _BOB * ui.wave(BOB_SECONDS, n * _OUT_OF_STEP)
            at = x + lerp(dx / 2, dx, out), y + out * dy + bob
            ui.put(shadowed(art(name, width, mirror, angle)), at)
        for side in (-1, 1):
            at = x + side * _SPLASH.at[0], y + _SPLASH.at[1]
            ui.put(art("splash", _SPLASH.width, side > 0), at, alpha=out)
    ui.put(as_piece(_logo(_("Two tabletop fishing games"))), (x, y))
