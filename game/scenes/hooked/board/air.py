"""What is in the air over the board: flying tiles, a leaping fish, a splash and a banner."""

import math

from game.i18n import _
from game.scenes.hooked.board import swimmer
from game.scenes.hooked.board.layout import Layout
from game.scenes.hooked.board.pose import Pose, Trophy
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art, vector
from game.ui.render.pen import Sheet
from game.ui.render.places import Line, shift
from game.ui.render.shapes import ribbon, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import GLOW, GOLD, INK, STRAW, WHITE

_BANNER_SIZE, _BANNER_RISE, _NOTE_SIZE, _NOTE_DROP, _NOTE_WIDTH = 52, 20, 30, 76, 1300

_BURST_SIZE, _RAYS = (860, 500), 14
_TROPHY_BANNER, _STAR, _STAR_AT, _COUNT_AT = (0, 196), 96, (-54, 300), (0, 302)
_COUNT = Line(88, WHITE, _COUNT_AT, "left", outline=5, fixed=True)
_LENGTH_SIZE, _LENGTH_AT = 34, (330, -130)


def _rays() -> str:
    w, h = _BURST_SIZE
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in _BURST_STOPS
    )
    edges = [
        f"{math.cos(math.pi * n / _RAYS) * h / 2:.1f} {math.sin(math.pi * n / _RAYS) * h / 2:.1f}"
        for n in range(2 * _RAYS)
    ]
    rays = "".join(f"M0 0L{a}L{b}Z" for a, b in zip(edges[::2], edges[1::2], strict=True))
    return (
        f'<defs><radialGradient id="r" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{h / 2}">'
        f"{stops}</radialGradient></defs>"
        f'<g transform="translate({w / 2} {h / 2}) scale({w / h} 1)">'
        f'<circle r="{h / 2}" fill="url(#r)" opacity="0.6"/><path d="{rays}" fill="url(#r)"/></g>'
    )


_BURST_STOPS = (("0%", STRAW, 1), ("55%", GLOW, 0.9), ("100%", GOLD, 0))
_BURST = _rays()


@cached
def sunburst() -> Sprite:
    """It is all soft light, so it is rendered at half its size, in a quarter of the time."""
    sheet = Sheet(*_BURST_SIZE)
    sheet.put(vector(_BURST, *_BURST_SIZE, 0.5), (sheet.w / 2, sheet.h / 2), zoom=2)
    return sheet.sprite()


def turn_words(name: str) -> str:
    return _("{name}'s turn", name=name)


def banner(words: str) -> Sprite:
    return ribbon(words, _BANNER_SIZE, GOLD, INK)


def note(words: str) -> Sprite:
    return tag(words, _NOTE_SIZE, width=_NOTE_WIDTH)


def _length(trophy: Trophy) -> Sprite:
    return tag(_("{length} cm", length=trophy.length), _LENGTH_SIZE, picture="ruler")


def draw(ui: Ui, layout: Layout, pose: Pose) -> None:
    if pose.trophy:
        ui.put(sunburst(), layout.showplace, alpha=pose.trophy.shown)
    if pose.swimmer and pose.swimmer.leaping:
        swimmer.draw(ui, pose.swimmer)
    if pose.trophy:
        _draw_trophy(ui, layout, pose.trophy)
    for flyer in pose.flyers:
        flyer.draw(ui)
    if pose.splash:
        pose.splash.draw(ui)
    if pose.banner:
        words, shown, more = pose.banner
        at = layout.w / 2, layout.lane + _BANNER_RISE * (1 - shown)
        ui.put(banner(words), at, alpha=shown)
        if more:
            ui.put(note(more), shift(at, (0, _NOTE_DROP)), alpha=shown)


def _draw_trophy(ui: Ui, layout: Layout, trophy: Trophy) -> None:
    at, shown = layout.showplace, trophy.shown
    ui.put(banner(trophy.words), shift(at, _TROPHY_BANNER), alpha=shown)
    ui.put(_length(trophy), shift(at, _LENGTH_AT), alpha=shown)
    if trophy.stars:
        ui.put(art("icon-star", _STAR), shift(at, _STAR_AT), alpha=shown)
        ui.put(_COUNT.sprite(str(trophy.stars)), shift(at, _COUNT_AT), "left", alpha=shown)
