"""The family: portraits, boats and the Family Card."""

import math

from pygame import FRect

from game.engine.lessons.sets import FamilyMember
from game.engine.lessons.words import species_count, species_name
from game.engine.words import label
from game.i18n import _
from game.scenes.common.fish import fish
from game.ui.render.art import art, has_art
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line, shift
from game.ui.render.shapes import flat, plate, shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BROWN, CARD, INK, MINT, PAPER, RED

FAMILY_CARD = (440, 380)

BOAT_WIDTH = 268
_PAD, _RADIUS, _LIP, _SHADOW = 12, 22, 6, 3
_PORTRAIT, _PORTRAIT_AT = 160, (96, 92)
_NAME = Line(54, at=(188, 76), anchor="left", width=236)
_WANTS = Line(26, BROWN, (190, 126), "left", width=236, body=True)
_GRID, _ACROSS, _CELL_GAP, _CELL_RADIUS = FRect(18, 182, 412, 180), 3, (8, 6), 14
_BESIDE_FISH, _FISH_AT, _UNWANTED_ALPHA, _BESIDE_COUNT = 6, (0, -18), 0.45, 8
_ONE_ROW = Line(32, at=(0, -26), fixed=True), 50
_TWO_ROWS = Line(24, at=(0, -18), fixed=True), 40
"""A species' count, and the height that it takes from the picture."""


def likeness(member: str) -> str:
    """Whose portrait and boat to draw. A member of a player's own set may be a guest."""
    return member if has_art(f"boat-{member}") and has_art(f"portrait-{member}") else "guest"


def portrait(member: str, size: float) -> Sprite:
    return art(f"portrait-{likeness(member)}", size)


def boat(member: str, mirror: bool = False) -> Sprite:
    return shadowed(art(f"boat-{likeness(member)}", BOAT_WIDTH, mirror, hide="oar"), 2)


@cached
def family_card(member: FamilyMember) -> Sprite:
    sheet = Sheet(*FAMILY_CARD, pad=_PAD)
    paper = plate(*FAMILY_CARD, CARD, PAPER, radius=_RADIUS, lip=_LIP, shadow=_SHADOW)
    sheet.put(paper, ORIGIN, "topleft")
    sheet.put(portrait(member.id, _PORTRAIT), _PORTRAIT_AT)
    _NAME.put(sheet, ORIGIN, label(member.name, member.id))
    _WANTS.put(sheet, ORIGIN, _("wants exactly"))
    columns, rows = min(_ACROSS, len(member.goal)), math.ceil(len(member.goal) / _ACROSS)
    across, down = round(_GRID.w / columns), round(_GRID.h / rows)
    wide, tall = across - _CELL_GAP[0], down - _CELL_GAP[1]
    line, under_fish = _ONE_ROW if rows == 1 else _TWO_ROWS
    for n, (species, wanted) in enumerate(member.goal.items()):
        corner = shift(_GRID.topleft, (n % _ACROSS * across, n // _ACROSS * down))
        cell = sheet.put(flat(wide, tall, MINT, _CELL_RADIUS), corner, "topleft")
        picture = fish(species, wide - _BESIDE_FISH, tall - under_fish)
        sheet.put(picture, shift(cell.center, _FISH_AT), alpha=1 if wanted else _UNWANTED_ALPHA)
        none = _("No {species}", species=species_name(species))
        words, colour = (species_count(species, wanted), INK) if wanted else (none, RED)
        line.put(sheet, cell.midbottom, words, wide - _BESIDE_COUNT, colour)
    return sheet.sprite()
