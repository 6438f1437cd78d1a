"""The family: portraits, boats and the Family Card."""

import math

from pygame import FRect

from game.engine.lessons.goal import FamilyMember
from game.engine.lessons.goal_words import parts_of
from game.engine.lessons.words import member_name
from game.i18n import _
from game.scenes.lessons.board.goal_cells import draw_cells
from game.scenes.lessons.board.goal_parts import caption, is_banned, picture
from game.scenes.lessons.board.lettering import write
from game.ui.render.art import art, art_names, has_art
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line, shift
from game.ui.render.shapes import flat, plate, shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import SMALLEST, measure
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
_TWO_ROWS = Line(SMALLEST, at=(0, -18), fixed=True), 40
"""A part's caption, and the height that it takes from the picture."""


def likeness(face: str) -> str:
    """Whose portrait and boat to draw. A member of a player's own set may be a guest."""
    return face if has_art(f"boat-{face}") and has_art(f"portrait-{face}") else "guest"


def all_faces() -> list[str]:
    ids = (name.removeprefix("portrait-") for name in art_names() if name.startswith("portrait-"))
    return sorted(id for id in ids if likeness(id) == id)


def face_of(member: FamilyMember) -> str:
    return likeness(member.face or member.id)


def portrait(member: FamilyMember, size: float) -> Sprite:
    return art(f"portrait-{face_of(member)}", size)


def boat(member: FamilyMember, mirror: bool = False) -> Sprite:
    return shadowed(art(f"boat-{face_of(member)}", BOAT_WIDTH, mirror, hide="oar"), 2)


def _paper() -> Sheet:
    sheet = Sheet(*FAMILY_CARD, pad=_PAD)
    paper = plate(*FAMILY_CARD, CARD, PAPER, radius=_RADIUS, lip=_LIP, shadow=_SHADOW)
    sheet.put(paper, ORIGIN, "topleft")
    return sheet


def _fits(line: Line, words: str, room: float) -> bool:
    """Without shrinking."""
    return measure(words, line.size) <= room


@cached
def family_card(member: FamilyMember) -> Sprite:
    sheet, parts = _paper(), parts_of(member)
    sheet.put(portrait(member, _PORTRAIT), _PORTRAIT_AT)
    _NAME.put(sheet, ORIGIN, member_name(member))
    _WANTS.put(sheet, ORIGIN, _("wants exactly") if member.is_printed else _("wants"))
    rows = 1 if len(parts) <= _ACROSS else 2
    columns = math.ceil(len(parts) / rows) or 1
    across, down = round(_GRID.w / columns), round(_GRID.h / rows)
    wide, tall = across - _CELL_GAP[0], down - _CELL_GAP[1]
    line, under_fish = _ONE_ROW if rows == 1 else _TWO_ROWS
    room, small = wide - _BESIDE_COUNT, line._replace(size=_TWO_ROWS[0].size)
    brief = columns > _ACROSS or not all(_fits(small, caption(part), room) for part in parts)
    for n, part in enumerate(parts):
        corner = shift(_GRID.topleft, (n % columns * across, n // columns * down))
        cell = sheet.put(flat(wide, tall, MINT, _CELL_RADIUS), corner, "topleft")
        drawn, banned = picture(part, wide - _BESIDE_FISH, tall - under_fish), is_banned(part)
        sheet.put(drawn, shift(cell.center, _FISH_AT), alpha=_UNWANTED_ALPHA if banned else 1)
        words = caption(part, brief=brief)
        fitting = line if _fits(line, words, room) else small
        if columns <= _ACROSS or _fits(fitting, words, room):  # Else its picture says enough.
            fitting.put(sheet, cell.midbottom, words, room, RED if banned else INK)
    return sheet.sprite()


@cached
def small_family_card(member: FamilyMember) -> Sprite:
    w, h = 240, 214
    sheet = Sheet(w, h, pad=_PAD)
    sheet.put(plate(w, h, CARD, PAPER, radius=16, lip=4, shadow=_SHADOW), ORIGIN, "topleft")
    sheet.put(portrait(member, 84), (50, 50))
    write(sheet, (98, 50), Line(26, anchor="left", fixed=True), w - 106, member_name(member))
    draw_cells(sheet, FRect(8, 96, w - 16, 106), member)
    return sheet.sprite()
