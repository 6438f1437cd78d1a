"""The stars of a stop."""

from game.engine.lessons.season import MOST_STARS
from game.ui.render.art import art, silhouette
from game.ui.render.pen import Sheet
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import CREAM, SLATE

_HOLLOW_SHARE = 0.8


@cached
def star(size: float, earned: bool) -> Sprite:
    """One that is not earned is a dark hollow."""
    if earned:
        return art("icon-star", size)
    sheet, middle = Sheet(size, size), (size / 2, size / 2)
    sheet.put(silhouette(art("icon-star", size), CREAM), middle)
    sheet.put(silhouette(art("icon-star", size * _HOLLOW_SHARE), SLATE), middle)
    return sheet.sprite()


@cached
def stars(size: float, earned: int) -> Sprite:
    sheet = Sheet(size * MOST_STARS, size)
    for n in range(MOST_STARS):
        sheet.put(star(size, n < earned), (size * n, 0), "topleft")
    return sheet.sprite()
