"""The picture of a medal."""

from game.storage.logbook.pages import Medal
from game.ui.render.art import art, icon, silhouette
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, SAND, STITCH

_DISC_DROP, _ICON_SHARE = 68 / 120, 0.38


def medal_picture(medal: Medal, size: float, earned: bool = True) -> Sprite:
    return _struck(medal.metal, medal.picture, size, earned)


@cached
def _struck(metal: str, picture: str, size: float, earned: bool) -> Sprite:
    sheet, blank = Sheet(size, size), art(f"medal-{metal}", size)
    sheet.put(blank if earned else silhouette(blank, SAND), ORIGIN, "topleft")
    mark = icon(picture, size * _ICON_SHARE, BARK if earned else STITCH)
    sheet.put(mark, (size / 2, size * _DISC_DROP))
    return sheet.sprite()
