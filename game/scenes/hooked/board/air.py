"""What is in the air over the board: flying tiles, a splash and a banner."""

from collections.abc import Iterator, Sequence

from game.i18n import _
from game.scenes.hooked.board.layout import Layout
from game.scenes.hooked.board.pose import Pose, Splash
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.render.shapes import ribbon
from game.ui.render.sprites import Sprite
from game.ui.theme import GOLD, INK

_BANNER_SIZE, _BANNER_RISE = 52, 20
_DROPS_WIDTH, _DROPS_ABOVE, _DROPS_RISE, _DROPS_SPREAD = 230, 20, 50, 36
_DROPS_ZOOM = 0.6
"""As they start. They end twice as large."""
_DROPS_FADE_RATE = 3
_SIDES = (-1, 1)


def turn_words(name: str) -> str:
    return _("{name}'s turn", name=name)


def _banner(words: str) -> Sprite:
    return ribbon(words, _BANNER_SIZE, GOLD, INK)


def _drops(side: int) -> Sprite:
    return art("splash", _DROPS_WIDTH, side > 0)


def warm(names: Sequence[str]) -> Iterator[object]:
    yield from (_banner(turn_words(name)) for name in names)
    yield from map(_drops, _SIDES)


def draw(ui: Ui, layout: Layout, pose: Pose) -> None:
    for flyer in pose.flyers:
        flyer.draw(ui)
    if pose.splash:
        _draw_splash(ui, pose.splash)
    if pose.banner:
        words, shown = pose.banner
        at = layout.w / 2, layout.lane + _BANNER_RISE * (1 - shown)
        ui.put(_banner(words), at, alpha=shown)


def _draw_splash(ui: Ui, splash: Splash) -> None:
    (x, y), t = splash
    zoom, alpha = _DROPS_ZOOM * (1 + t), min(1, _DROPS_FADE_RATE * (1 - t))
    for side in _SIDES:
        at = x + side * _DROPS_SPREAD * t, y - _DROPS_ABOVE - _DROPS_RISE * t
        ui.put(_drops(side), at, zoom=zoom, alpha=alpha)
