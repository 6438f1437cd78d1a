"""A game at a glance: its water, its players' faces and their scores."""

from collections.abc import Sequence
from functools import partial

from game.scenes.pieces.people.seating import Player
from game.ui.input.control_canvas import Ui
from game.ui.layout import (
    Card,
    Drawn,
    Element,
    Grid,
    Label,
    Name,
    Pad,
    Picture,
    Row,
    Share,
)
from game.ui.render.art import art, has_art
from game.ui.render.pen import Point, Sheet
from game.ui.render.places import ORIGIN
from game.ui.render.shapes import plate, ring
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, WHITE, mix

_TINT = 0.2
_FRAME_RADIUS, _FRAME_EDGE = 4, 3
_FACE_SHARE = 0.88


def _put_postcard(ui: Ui, middle: Point, water: str, width: float) -> None:
    """A game that has no waters has no postcard."""
    if has_art(f"water-{water}"):
        frame = ui.put(art(f"water-{water}", width), middle).inflate(_FRAME_EDGE, _FRAME_EDGE)
        ui.put(ring(frame.w, frame.h, BARK, _FRAME_RADIUS, _FRAME_EDGE), middle)


def tint(colour: str) -> str:
    """A player's colour, pale enough to write on."""
    return mix(WHITE, colour, _TINT)


@cached
def ringed(portrait: str, colour: str, side: float) -> Sprite:
    sheet = Sheet(side, side)
    sheet.put(plate(side, side, colour, radius=side / 2, edge=1), ORIGIN, "topleft")
    sheet.put(art(portrait, side * _FACE_SHARE), (side / 2, side / 2))
    return sheet.sprite()


def postcard(water: str, width: float) -> Element:
    return Drawn(lambda ui, box: _put_postcard(ui, box.center, water, width), width, width * 0.6)


def face(player: Player, side: float) -> Element:
    return Picture(partial(ringed, f"portrait-{player.portrait}", player.colour, side), side)


def score_chip(
    player: Player, score: int, marked: bool, *before_score: Element | None, named: bool = True
) -> Element:
    name = Share(Name(player.short, 26)) if named else None
    parts = name, *before_score, Label(str(score), 32)
    line = Pad(Row(face(player, 48), *parts, gap=8, wrap=False), 8, 0)
    return Card(line, tint(player.colour), 1, pad=5, marked=marked)


def score_chips(players: Sequence[Player], scores: Sequence[int], turn: int) -> Element:
    """The player to move has a gold rim."""
    pairs = enumerate(zip(players, scores, strict=False), 1)
    return Grid((score_chip(*pair, n == turn) for n, pair in pairs), 2, gap=8, justify="centre")
