"""How tiles look: face up, face down, and small."""

from functools import lru_cache

from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import BAIT, LURE, Fish
from game.engine.words import counted, label
from game.scenes.common.fish import fish, has_own_art
from game.scenes.hooked.board.layout import TILE
from game.ui.render.art import art
from game.ui.render.pen import Sheet
from game.ui.render.shapes import badge, flat, plate, shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.theme import CREAM, DEEP, INK, MINT, PAPER

TOKEN_USES = {
    BAIT: "Bait buys one respin, which you must take. Unused, it scores 1.",
    LURE: "A lure lets you draw two tiles and choose one. Unused, it scores 1.",
}

Face = Fish | str
"""A fish, or the id of a token."""


def face_of(rules: HookedRules, tile: str) -> Face:
    return rules.fish.get(tile, tile)


@lru_cache(maxsize=64)
def explain(face: Face) -> str:
    if isinstance(face, str):
        return TOKEN_USES[face]
    name = label(face.name, face.id)
    return f"{name} starts at slot {face.slot} and is worth {counted(face.stars, 'star')}."


@cached
def tile(face: Face) -> Sprite:
    sheet = Sheet(*TILE, pad=18)
    sheet.put(art("tile-face", TILE[0]), (0, 0), "topleft")
    if isinstance(face, str):
        sheet.put(art(f"token-{face}", 116), (125, 82))
        sheet.put(text(face.capitalize(), 32, fixed=True), (125, 174))
        return shadowed(sheet.sprite(), 5)
    sheet.put(shadowed(fish(face.id, 252, 150)), (125, 84))
    name = label(face.name, face.id)
    if 0 < face.stars <= 4 and len(name) <= 11 - 1.5 * face.stars:
        for n in range(face.stars):
            left = sheet.put(art("icon-star", 32), (220 - 30 * n, 173)).left
    else:
        count = sheet.put(text(str(face.stars), 32, fixed=True), (234, 174), "right")
        left = sheet.put(art("icon-star", 34), (count.left - 2, 173), "right").left
    sheet.put(text(name, 30, width=left - 22, fixed=True), (18, 174), "left")
    sheet.put(badge(str(face.slot), 56, DEEP, CREAM), (238, 12))
    return shadowed(sheet.sprite(), 5)


@cached
def tile_back() -> Sprite:
    return shadowed(art("tile-back", 238), 5)


@cached
def small_tile(face: Face, w: float, h: float) -> Sprite:
    sheet = Sheet(w, h)
    sheet.put(plate(w, h, "#FFFDF2", PAPER, radius=10, edge=2), (0, 0), "topleft")
    if isinstance(face, str):
        sheet.put(art(f"token-{face}", min(w, h) - 18), (w / 2, h / 2))
        return sheet.sprite()
    narrow = w < 66
    sheet.put(flat(w - 8, h - 28, MINT, 7), (4, 4), "topleft")
    middle = (w / 2, (h - 20) / 2 + 5 * narrow)
    sheet.put(fish(face.id, w - 4, h - 20), middle)
    if not has_own_art(face.id):
        name = text(
            label(face.name, face.id), 14, CREAM, width=w - 6, outline=2, rim=INK, fixed=True
        )
        sheet.put(name, middle)
    sheet.put(badge(str(face.slot), 21, DEEP, CREAM, None), (13, 13) if narrow else (15, h - 14))
    stars = text(str(face.stars), 20, fixed=True)
    right = (w + stars.w + 18) / 2 if narrow else w - 7
    left = sheet.put(stars, (right, h - 14), "right").left
    sheet.put(art("icon-star", 18), (left, h - 15), "right")
    return sheet.sprite()
