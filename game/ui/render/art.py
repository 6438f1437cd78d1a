"""Vector art: the files in assets/art, and SVG written on the spot."""

import io
from functools import lru_cache
from itertools import pairwise

import pygame

from game.paths import ASSETS
from game.ui.render.sprites import Sprite, blank, cached, medium, px

_FORMAT = blank(1, 1)
_BANDS = 5
_ROUND = '<g stroke-linejoin="round" stroke-linecap="round">{}</g>'


@lru_cache(maxsize=1)
def art_names() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "art").glob("*.svg"))


def has_art(name: str) -> bool:
    """Names that come from a player's file are looked up here, never joined to a path."""
    return name in art_names()


@lru_cache(maxsize=256)
def source(name: str) -> tuple[float, float, str]:
    """An art file's width, height and the markup inside its `<svg>`."""
    if not has_art(name):
        raise FileNotFoundError(f"the picture {name}.svg is missing from {ASSETS / 'art'}")
    head, _, body = (ASSETS / "art" / f"{name}.svg").read_text("utf-8").partition(">")
    w, h = head.partition('viewBox="0 0 ')[2].partition('"')[0].split()
    return float(w), float(h), body.rpartition("</svg>")[0]


def without(body: str, group: str) -> str:
    """Markup in which the group with this id is not drawn."""
    return body.replace(f'<g id="{group}"', '<g display="none"')


def rasterise(body: str, size: tuple[int, int], transform: str) -> pygame.Surface:
    """Safe on any thread, and lets others run meanwhile."""
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{max(1, size[0])}" '
        f'height="{max(1, size[1])}"><g transform="{transform}">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(markup.encode()), "art.svg").convert(_FORMAT)


@cached
def vector(body: str, w: float, h: float, zoom: float = 1) -> Sprite:
    """SVG markup for a `w` by `h` box, with round joins and caps unless it says otherwise."""
    size = px(w * zoom), px(h * zoom)
    surface = rasterise(_ROUND.format(body), size, f"scale({size[0] / w} {size[1] / h})")
    return Sprite(surface, w * zoom, h * zoom)


def hollow_vector(body: str, w: float, h: float, hole: pygame.FRect) -> Sprite:
    """Markup with nothing inside `hole`. Even clear pixels take time, so those are left out."""
    surface = blank(px(w), px(h))
    (wide, high), gap = surface.size, pygame.Rect(*map(px, hole))
    for x, y, across, down in (
        (0, 0, wide, gap.top),
        (0, gap.top, gap.left, gap.h),
        (gap.right, gap.top, wide - gap.right, gap.h),
        (0, gap.bottom, wide, high - gap.bottom),
    ):
        transform = f"translate({-x} {-y}) scale({wide / w} {high / h})"
        surface.blit(rasterise(_ROUND.format(body), (across, down), transform), (x, y))
    return Sprite(surface, w, h)


@cached
def art(name: str, width: float, mirror: bool = False, angle: float = 0, hide: str = "") -> Sprite:
    """An art file at a width. One turned by `angle` (clockwise) is centred in a square.

    `hide` is the id of a group to leave out.
    """
    w, h, body = source(name)
    body, zoom = without(body, hide), width / w
    box_w, box_h = (max(w, h) * 1.1,) * 2 if angle else (w, h)
    size = px(box_w * zoom), px(box_h * zoom)
    transform = (
        f"scale({size[0] / box_w} {size[1] / box_h}) translate({box_w / 2} {box_h / 2}) "
        f"rotate({angle}) scale({-1 if mirror else 1} 1) translate({-w / 2} {-h / 2})"
    )
    return Sprite(rasterise(body, size, transform), box_w * zoom, box_h * zoom)


def large_art(name: str, width: float) -> Sprite:
    """An art file too slow for one frame. Its bands are cached, so they can take a frame each."""
    w, h, _ = source(name)
    size = px(width), px(h * width / w)
    cuts = pairwise(size[1] * n // _BANDS for n in range(_BANDS + 1))
    bands = {top: _band(name, size, top, bottom) for top, bottom in cuts}
    surface = blank(*size)
    for top, band in bands.items():
        surface.blit(band.surface, (0, top))
    return Sprite(surface, width, h * width / w)


@cached
def _band(name: str, size: tuple[int, int], top: int, bottom: int) -> Sprite:
    w, h, body = source(name)
    transform = f"translate(0 {-top}) scale({size[0] / w} {size[1] / h})"
    surface = rasterise(body, (size[0], bottom - top), transform)
    return Sprite(surface, surface.width / medium().scale, surface.height / medium().scale)


def fitted(name: str, w: float, h: float) -> Sprite:
    """An art file as large as fits a box."""
    own_w, own_h, _ = source(name)
    return art(name, min(w, h * own_w / own_h))


@cached
def silhouette(sprite: Sprite, colour: str) -> Sprite:
    surface = sprite.surface.copy()
    surface.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    surface.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return Sprite(surface, sprite.w, sprite.h, sprite.pad)


@cached
def tinted(sprite: Sprite, colour: str) -> Sprite:
    surface = sprite.surface.copy()
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(surface, sprite.w, sprite.h, sprite.pad)


def icon(name: str, size: float, colour: str | None = None) -> Sprite:
    """`icon-NAME` if there is one, else the art file `NAME` in its own colours."""
    if not has_art(f"icon-{name}"):
        return fitted(name, size, size)
    picture = fitted(f"icon-{name}", size, size)
    return silhouette(picture, colour) if colour else picture


def gradient(id: str, top: str, bottom: str, height: float) -> str:
    """Markup that defines a vertical gradient for `fill="url(#ID)"`."""
    return (
        f'<defs><linearGradient id="{id}" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
        f'y2="{height}"><stop offset="0" stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient></defs>'
    )


def trimmed(sprite: Sprite) -> Sprite:
    """Without the clear rows above and below it, and with its centre where it was."""
    surface, ink = sprite.surface, sprite.surface.get_bounding_rect()
    spare = min(ink.top, surface.height - ink.bottom)
    kept = surface.subsurface(surface.get_rect().inflate(0, -2 * spare)).copy()
    return Sprite(kept, sprite.w, sprite.h * kept.height / surface.height)
