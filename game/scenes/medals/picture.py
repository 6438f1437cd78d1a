"""The picture of a medal."""

from game.scenes.shell.game_scenes import Medal
from game.ui.render.art import art, icon, silhouette
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, SAND, STITCH

_DISC_DROP, _ICON_SHARE = 68 / 120, 0.38


@cached
def medal_picture(medal: Medal, size: float, earned: bool = True) -> Sprite:
    sheet, blank = Sheet(size, size), art(f"medal-{medal.metal}", size)
    sheet.put(blank if earned else silhouette(blank, SAND), ORIGIN, "topleft")
    mark = icon(medal.picture, size * _ICON_SHARE, BARK if earned else STITCH)
    sheet.put(mark, (size / 2, size * _DISC_DROP))
    return sheet.sprite()
