"""A game's box, as it stands on the title screen."""

from pygame import FRect

from game.ui.render.art import gradient, hollow_vector
from game.ui.render.pen import Sheet
from game.ui.render.shapes import rounded, shadowed, tag
from game.ui.render.sprites import Sprite
from game.ui.render.text import lettering, measure
from game.ui.theme import BARK, CREAM, PAPER, STRAW, WHITE, mix

COVER = (580, 424)
SPINE, LID = 48, 28

_TAG_SIZE, _TAG_AT = 26, (COVER[0] - 24, COVER[1] - 44)
_NAME_ROOM = COVER[0] - 70
_LID_TINT, _SHADOW = 0.3, 7
_FISH_ON_SPINE = [(COVER[0] + 18, LID + 66 + 68 * n) for n in range(5)]
_RULE = (14, LID + 12, COVER[0] - 26, COVER[1] - 26, 5)
"""The line inside the cover's edge: its box and radius."""
_INSIDE_RULE = FRect(_RULE[:4]).inflate(-16, -16)


def box_name(name: str, size: float, rim: str) -> Sprite:
    """Smaller than `size` in a language that needs it."""
    return lettering(name, size * min(1, _NAME_ROOM / measure(name, size)), rim, STRAW)


def game_box(cover: Sheet, players: str, light: str, dark: str, *, spine_left: bool) -> Sprite:
    """Give a cover its frame, lid and spine."""
    w, h = COVER
    cover.put(tag(players, _TAG_SIZE, picture="players"), _TAG_AT, "right")
    stroke = f'stroke="{BARK}" stroke-width="4"'
    lid, foot = mix(light, WHITE, _LID_TINT), h + LID - 2
    little_fish = "".join(
        f'<path transform="translate({x} {y})" fill="{CREAM}" opacity="0.7" '
        'd="M0 -16Q14 -2 2 9L8 16H-8L-2 9Q-14 -2 0 -16Z"/>'
        for x, y in _FISH_ON_SPINE
    )
    sides = (
        gradient("s", light, dark, h)
        + f'<path d="M2 {LID}L86 2H{w + SPINE - 2}L{w} {LID}Z" fill="{lid}" {stroke}/>'
        f'<path d="M{w} {LID}L{w + SPINE - 2} 2V{h + 2}L{w} {foot}Z" fill="{PAPER}" {stroke}/>'
        f'<path d="M{w} {LID}L{w + 34} 9V{h + 9}L{w} {foot}Z" fill="url(#s)" {stroke}/>'
        + little_fish
        + rounded(2, LID, w - 2, h - 2, 2, f'fill="none" {stroke}')
        + rounded(*_RULE, f'fill="none" stroke="{CREAM}" stroke-width="3"')
    )
    if spine_left:
        sides = f'<g transform="translate({w + SPINE} 0) scale(-1 1)">{sides}</g>'
    sheet = Sheet(w + SPINE, h + LID)
    left = SPINE if spine_left else 0
    sheet.put(cover.sprite(), (left, LID), "topleft")
    sheet.put(hollow_vector(sides, sheet.w, sheet.h, _INSIDE_RULE.move(left, 0)), (0, 0), "topleft")
    return shadowed(sheet.sprite(), _SHADOW)
