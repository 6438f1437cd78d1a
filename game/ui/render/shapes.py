"""Plates, panels, rings, shadows and glows: the material that every piece is made from."""

import pygame

from game.ui.render.art import gradient, icon, vector
from game.ui.render.pen import Sheet
from game.ui.render.sprites import Sprite, blank, cached, medium, px
from game.ui.render.text import text
from game.ui.theme import BARK, CREAM, GLOW, GOLD, INK, NIGHT, PAPER, PARCHMENT, STITCH, WHITE, mix

_NARROW_PANEL = 112


def rounded(x: float, y: float, w: float, h: float, radius: float, style: str) -> str:
    """Markup for a rounded rectangle."""
    r = max(0, min(radius, w / 2, h / 2))
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{r}" ry="{r}" {style}/>'


def _blurred(sprite: Sprite, colour: str, blur: float, pad: float) -> Sprite:
    """A soft silhouette. It is blurred small and enlarged, since a blur is slow."""
    margin = px(pad)
    size = sprite.surface.width + 2 * margin, sprite.surface.height + 2 * margin
    shrink = max(1, blur * medium().scale / 3)
    small = blank(round(size[0] / shrink), round(size[1] / shrink))
    inset = round(margin / shrink)
    inner = max(1, small.width - 2 * inset), max(1, small.height - 2 * inset)
    small.blit(pygame.transform.smoothscale(sprite.surface, inner), (inset, inset))
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 1)
    small.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return Sprite(pygame.transform.smoothscale(small, size), sprite.w, sprite.h, sprite.pad + pad)


@cached
def shadowed(sprite: Sprite, height: float = 3) -> Sprite:
    sheet = Sheet(sprite.w, sprite.h, sprite.pad + 3.5 * height)
    shadow = _blurred(sprite, NIGHT, 2 * height, 2.5 * height)
    sheet.put(shadow, (0, height), "topleft", alpha=0.5)
    sheet.put(sprite, (0, 0), "topleft")
    return sheet.sprite()


@cached
def halo(sprite: Sprite, blur: float = 14) -> Sprite:
    """A gold glow, to draw beneath a sprite."""
    soft = _blurred(sprite, GLOW, blur, blur * 1.5)
    sheet = Sheet(soft.w, soft.h, soft.pad)
    for _ in range(3):
        sheet.put(soft, (0, 0), "topleft")
    return sheet.sprite()


def _widened(sprite: Sprite, w: float) -> Sprite:
    """Stretch the middle column, which is far quicker than rendering a wide shape."""
    narrow, extra = sprite.surface, px(w) - px(sprite.w)
    if extra <= 0:
        return sprite
    half, height = narrow.width // 2, narrow.height
    wide = blank(narrow.width + extra, height)
    wide.blit(narrow, (0, 0), (0, 0, half, height))
    column = narrow.subsurface((half, 0, 1, height))
    pygame.transform.scale(column, (extra, height), wide.subsurface((half, 0, extra, height)))
    wide.blit(narrow, (half + extra, 0), (half, 0, narrow.width - half, height))
    return Sprite(wide, w, sprite.h, sprite.pad)


@cached
def plate(
    w: float,
    h: float,
    top: str,
    bottom: str | None = None,
    *,
    radius: float = 16,
    rim: str | None = BARK,
    edge: float = 3,
    lip: float = 0,
    shadow: float = 0,
    gloss: bool = False,
    opacity: float = 1,
) -> Sprite:
    """A rounded slab lit from above. Its `lip` is the thick lower edge, within `h`."""
    bottom = bottom or top
    narrow, face = min(w, 2 * min(radius, h / 2) + 8 * shadow + 24), h - lip
    inset = edge / 2 if rim else 0
    stroke = f'stroke="{rim}" stroke-width="{edge}"' if rim else ""
    box = narrow - 2 * inset, face - 2 * inset, radius - inset
    body = gradient("g", top, bottom, face)
    if lip:
        body += rounded(inset, inset + lip, *box, f'fill="{mix(bottom, BARK, 0.4)}" {stroke}')
    fill = 'fill="url(#g)"' if opacity == 1 else f'fill="{top}" fill-opacity="{opacity}"'
    body += rounded(inset, inset, *box, f"{fill} {stroke}")
    if gloss:
        shine = f'fill="{WHITE}" opacity="0.22"'
        body += rounded(9, 6, narrow - 18, min(22, face * 0.3), radius - 6, shine)
    sprite = vector(body, narrow, h)
    return _widened(shadowed(sprite, shadow) if shadow else sprite, w)


def flat(w: float, h: float, colour: str, radius: float = 12, opacity: float = 1) -> Sprite:
    return plate(w, h, colour, radius=radius, rim=None, opacity=opacity)


def ring(w: float, h: float, colour: str, radius: float = 16, edge: float = 4) -> Sprite:
    return plate(w, h, colour, radius=radius, rim=colour, edge=edge, opacity=0)


@cached
def glow(w: float, h: float, radius: float = 18) -> Sprite:
    """The gold mark of what to do now, to draw beneath a `w` by `h` piece."""
    rim = flat(min(w, 2 * radius + 70) + 10, h + 10, GOLD, radius + 5)
    sheet = Sheet(rim.w, rim.h, 21)
    sheet.put(halo(rim), (0, 0), "topleft")
    sheet.put(rim, (0, 0), "topleft")
    return _widened(sheet.sprite(), w + 10)


@cached
def dashed(w: float, h: float, colour: str, fill: str = NIGHT, opacity: float = 0) -> Sprite:
    """The outline of a preview or an empty place.

    The dashes are spelt out, because the SVG renderer's own can smear across the picture.
    """
    r = min(16, w / 2 - 2)
    marks = "".join(
        f"M{x + dx * r} {y}Q{x} {y} {x} {y + dy * r}"
        for x, dx in ((2, 1), (w - 2, -1))
        for y, dy in ((2, 1), (h - 2, -1))
    )
    for side, line, others in ((w, "M{0} {2}H{1}", (2, h - 2)), (h, "M{2} {0}V{1}", (2, w - 2))):
        free = side - 2 * r - 14
        count = round(free / 22)
        for n in range(count):
            start = r + 12 + free * n / count
            marks += "".join(line.format(start, start + free / count - 10, at) for at in others)
    body = rounded(2, 2, w - 4, h - 4, r, f'fill="{fill}" fill-opacity="{opacity}"')
    return vector(
        f'{body}<path d="{marks}" fill="none" stroke="{colour}" stroke-width="3.5"/>', w, h
    )


@cached
def panel(w: float, h: float) -> Sprite:
    """Stitched paper, wider than `_NARROW_PANEL`."""
    base = plate(_NARROW_PANEL, h, PARCHMENT, PAPER, radius=24, lip=6, shadow=5)
    surface = _widened(base, w).surface
    pad, thick, dash = px(base.pad), max(1, px(2)), max(1, px(8))
    seam = pygame.Rect(pad + px(10), pad + px(10), px(w - 20) - thick, px(h - 26) - thick)
    for x in range(seam.left + px(16), seam.right - px(20), max(2, px(14))):
        for y in (seam.top, seam.bottom):
            surface.fill(STITCH, (x, y, dash, thick))
    for y in range(seam.top + px(16), seam.bottom - px(20), max(2, px(14))):
        for x in (seam.left, seam.right):
            surface.fill(STITCH, (x, y, thick, dash))
    bend = vector(
        f'<path d="M3 9Q5 5 9 3" fill="none" stroke="{STITCH}" stroke-width="2"/>', 12, 12
    )
    for right in (False, True):
        for low in (False, True):
            x = seam.right - bend.surface.width + thick if right else seam.left
            y = seam.bottom - bend.surface.height + thick if low else seam.top
            surface.blit(pygame.transform.flip(bend.surface, right, low), (x, y))
    return Sprite(surface, w, h, base.pad)


@cached
def tag(
    label: str,
    size: float = 24,
    fill: str = CREAM,
    colour: str = INK,
    *,
    picture: str | None = None,
    rim: str | None = BARK,
    width: float = 900,
) -> Sprite:
    """A few words on a pill, perhaps with an icon."""
    words = text(label, size, colour, width=width - size * (2.5 if picture else 1.2))
    mark = icon(picture, size * 1.15, colour) if picture else None
    lead = mark.w + size * 0.25 if mark else 0
    sheet = Sheet(max(size * 1.6, words.w + lead + size * 1.1), size * 1.6)
    sheet.put(plate(sheet.w, sheet.h, fill, radius=size, rim=rim, edge=2.5), (0, 0), "topleft")
    if mark:
        sheet.put(mark, (size * 0.5, sheet.h / 2), "left")
    sheet.put(words, ((sheet.w + lead) / 2, sheet.h / 2))
    return sheet.sprite()


@cached
def badge(label: str, size: float, fill: str, colour: str, rim: str | None = CREAM) -> Sprite:
    """A number on a disc."""
    sheet = Sheet(size, size)
    sheet.put(plate(size, size, fill, radius=size, rim=rim, edge=size / 18), (0, 0), "topleft")
    number = text(label, size * 0.66, colour, width=size * 0.8, fixed=True)
    sheet.put(number, (size / 2, size / 2))
    return sheet.sprite()


@cached
def ribbon(label: str, size: float, fill: str, colour: str) -> Sprite:
    """A banner with forked tails."""
    words = text(label, size, colour, width=1000, fixed=True)
    tail, h = size * 0.7, size * 1.55
    w = words.w + size * 0.9 + 2 * tail
    stroke = f'stroke="{BARK}" stroke-width="3"'
    fork = (
        f'<path d="M{tail * 2} 12H3L{tail * 0.55} {h / 2 + 10}L3 {h + 8}H{tail * 2}Z" '
        f'fill="{mix(fill, BARK, 0.3)}" {stroke}/>'
    )
    body = f'{fork}<g transform="translate({w} 0) scale(-1 1)">{fork}</g>'
    body += rounded(tail, 2, w - 2 * tail, h - 4, 7, f'fill="{fill}" {stroke}')
    sheet = Sheet(w, h + 10)
    sheet.put(vector(body, w, h + 10), (0, 0), "topleft")
    sheet.put(words, (w / 2, h / 2))
    return shadowed(sheet.sprite())
