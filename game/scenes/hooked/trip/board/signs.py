"""Tackle in pictures: each piece, and what it does, for a child who does not read."""

from collections.abc import Callable
from functools import partial

from game.engine.hooked.trip import tackle
from game.engine.hooked.trip.tackle import EXTRA_STARS, Bonus, Piece
from game.scenes.hooked.board.result import arrow
from game.ui.render.art import art, fitted, icon
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN
from game.ui.render.shapes import plate
from game.ui.render.sprites import Sprite, cached, sized
from game.ui.render.text import text
from game.ui.theme import CREAM, PAPER, PINE

Part = Callable[[], Sprite]
PIECE = 200


def _art(name: str) -> Part:
    return partial(fitted, name, 96, 72)


def _sum(written: str) -> Part:
    return partial(text, written, 52, fixed=True)


def _wedge(number: int) -> Part:
    return partial(sized, 0.42, arrow, number)


_SUN, _STAR, _NET = _art("trip-sun"), partial(art, "icon-star", 48), _art("choice-keep")
_BECOMES, _NEARER = partial(icon, "play", 30), partial(icon, "left", 56, PINE)
_SMALL, _FISH = partial(art, "fish-minnow", 64), _art("fish-perch")
_CHANGES: dict[str, tuple[Part, ...]] = {
    Piece.GREEN_PAINT: (_wedge(tackle.PAINTED_WEDGE),),
    Piece.STRONG_REEL: (_NEARER, _sum("+1")),
    Piece.GOLDEN_WEDGE: (_NET,),
    Piece.SHORT_CAST: (_NEARER, _sum(str(tackle.SHORTER_CAST))),
    Piece.LANDING_NET: (_NET,),
    Piece.LUCKY_CHARM: (_NET,),
    Piece.LANTERN: (_SUN, _sum(f"+{tackle.LANTERN_LIGHT}")),
    Piece.BAIT_TIN: (_art("token-bait"), _sum(f"+{tackle.TIN_BAIT}")),
    Piece.QUICK_CAST: (_SUN, _sum("0")),
    Piece.SECOND_WIND: (_SUN, _sum("0")),
    Piece.EARLY_BIRD: (_STAR, _sum("\N{MULTIPLICATION SIGN}2")),
    **{piece: (_STAR, _sum(f"+{stars}")) for piece, stars in EXTRA_STARS.items()},
}
_CAUSES: dict[str, tuple[Part, ...]] = {
    Piece.GREEN_PAINT: (_wedge(-3), _BECOMES),
    Piece.STRONG_REEL: (_art("icon-spin"),),
    Piece.GOLDEN_WEDGE: (_art("icon-spin"), _BECOMES),
    Piece.SHORT_CAST: (_FISH,),
    Piece.LANDING_NET: (_FISH, _sum("1"), _BECOMES),
    Piece.LUCKY_CHARM: (_art("weeds-lake"), _BECOMES),
    Piece.QUICK_CAST: (_art("tile-back"), _BECOMES),
    Piece.SECOND_WIND: (_wedge(-1), _BECOMES),
    Piece.SMALL_FRY: (_SMALL, _BECOMES),
    Piece.TROPHY_SCALE: (partial(art, "fish-pike", 140), _BECOMES),
    Piece.FIELD_GUIDE: (_SMALL, _art("fish-sunfish"), _BECOMES),
    Piece.HOT_STREAK: (_NET, _NET),
    Piece.EARLY_BIRD: (_FISH, _sum("1"), _BECOMES),
}


def picture(piece: str, side: float = PIECE) -> Sprite:
    return art(f"tackle-{piece}", side)


@cached
def docked(piece: str) -> Sprite:
    sheet = Sheet(66, 66, pad=12)
    sheet.put(plate(66, 66, CREAM, PAPER, radius=18, lip=4, shadow=3), ORIGIN, "topleft")
    sheet.put(picture(piece, 56), (33, 31))
    return sheet.sprite()


def _in_a_row(*parts: Part, ground: bool = False) -> Sprite:
    sprites, x = [part() for part in parts], 18.0
    sheet = Sheet(round(sum(each.w + 6 for each in sprites) + 30), 88)
    if ground:
        sheet.put(plate(sheet.w, sheet.h, CREAM, radius=30), ORIGIN, "topleft")
    for each in sprites:
        x = sheet.put(each, (x, 44), "left").right + 6
    return sheet.sprite()


@cached
def rebus(piece: str) -> Sprite:
    """When it acts, and what it then does."""
    return _in_a_row(*_CAUSES.get(piece, ()), *_CHANGES[piece])


@cached
def change(piece: str) -> Sprite:
    """What it does, to show where that happens."""
    return _in_a_row(*_CHANGES[piece], ground=True)


@cached
def bonus(earned: Bonus) -> Sprite:
    return _in_a_row(partial(picture, earned.piece, 72), _sum(f"+{earned.stars}"), ground=True)
