"""One side of a printed Family Card: each part of the goal as a picture and in words."""

from typing import assert_never

from pygame import FRect

from game.engine.lessons.goal import (
    Balance,
    CardsUp,
    FamilyMember,
    FishInAll,
    Part,
    Spacing,
    Tally,
)
from game.engine.lessons.goal_words import part_words, parts_of, species_name
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.words import member_name
from game.i18n import _, and_list, or_list
from game.printing.kit import Picture, picture
from game.printing.paper import POKER_CARD
from game.printing.parts import draw_frame, text_height
from game.scenes.lessons.board import family, goal_parts
from game.ui.render.pen import Pen
from game.ui.render.places import Block, Line
from game.ui.render.shapes import flat
from game.ui.theme import BROWN, INK, PEBBLE, RED, SLATE

_PORTRAIT, _PORTRAIT_AT, _BESIDE_PORTRAIT = 160, (132, 128), 350
_NAME = Line(68, at=(228, 112), anchor="left")
_LONG_NAME = Block(34, at=(228, 112), anchor="left", height=88)
_WANTS = Line(32, BROWN, (230, 178), "left", _BESIDE_PORTRAIT, body=True)
_NUMBER = Line(24, SLATE, (-54, 58), "right", _BESIDE_PORTRAIT, body=True)
_BODY = FRect(56, 220, 523, 624)
_SIZES, _LARGEST_NOTE = range(52, 11, -1), 27
_PICTURE, _BESIDE_PICTURE, _AROUND_ROW, _TALLEST_ROW = 4.4, 0.4, 0.3, 5
"""In ems of the words."""
_MODEST_SIZE, _TWO_LINES = 36, 3
"""Type is larger than the first only while no part takes more ems than the second."""
_BANNED_ALPHA = 0.45


def side(game_set: LessonsSet, index: int) -> Picture:
    """It is numbered, since the Derby takes the goals in order."""
    member = game_set.family[index]
    number = _("Goal {number} of {goals}", number=index + 1, goals=len(game_set.family))
    wanted = [species for species in game_set.species if member.wants(species)]
    if wanted == game_set.species:
        note = _("Each face-up card must hold a fish.")
    else:
        note = _(
            "Each face-up card must hold {species}.", species=or_list(map(species_name, wanted))
        )
    return picture(POKER_CARD, _draw, member, number, note)


def _words(part: Part) -> str:
    match part:
        case Tally() if goal_parts.is_banned(part):
            return _("No {species}", species=species_name(part.species))
        case Tally() | FishInAll():
            return part_words(part)
        case CardsUp():
            return _("{cards} face up", cards=part_words(part))
        case Balance(species):
            names = and_list(map(species_name, species))
            return _("Equal {species}, at least one of each", species=names)
        case Spacing("together"):
            return _("Together: no gap between face-up cards")
        case Spacing():
            return _("Apart: no face-up cards side by side")
        case _:
            assert_never(part)


def _lead(size: float) -> float:
    return (_PICTURE + _BESIDE_PICTURE) * size


def _fit(parts: tuple[Part, ...], note: str) -> tuple[float, list[float]]:
    """The type size, and the height of each part's row."""
    for size in _SIZES:
        width = _BODY.w - _lead(size)
        rows = [text_height(_words(part), size, width) + _AROUND_ROW * size for part in parts]
        spare = _BODY.h - sum(rows) - text_height(note, min(size, _LARGEST_NOTE), _BODY.w)
        if spare >= 0 and (size <= _MODEST_SIZE or max(rows) <= _TWO_LINES * size):
            break
    return size, [max(h, min(h + spare / len(rows), _TALLEST_ROW * size)) for h in rows]


def _draw(pen: Pen, box: FRect, member: FamilyMember, number: str, note: str) -> None:
    draw_frame(pen, box, BROWN)
    pen.put(family.portrait(member, _PORTRAIT), _PORTRAIT_AT)
    name, parts = member_name(member), parts_of(member)
    fitting = _NAME if _NAME.holds(name, _BESIDE_PORTRAIT) else _LONG_NAME
    fitting.put(pen, box.topleft, name, _BESIDE_PORTRAIT)
    _WANTS.put(pen, box.topleft, _("wants exactly") if member.is_printed else _("wants"))
    _NUMBER.put(pen, box.topright, number)
    size, heights = _fit(parts, note)
    y, lead = _BODY.y, _lead(size)
    for part, h in zip(parts, heights, strict=True):
        pen.put(flat(_BODY.w, 2, PEBBLE, 1), (_BODY.centerx, y))
        banned, middle = goal_parts.is_banned(part), y + h / 2
        drawn = goal_parts.picture(part, _PICTURE * size, h - _AROUND_ROW * size)
        alpha = _BANNED_ALPHA if banned else 1
        pen.put(drawn, (_BODY.x + _PICTURE * size / 2, middle), alpha=alpha)
        block = Block(size, RED if banned else INK, anchor="left")
        block.put(pen, (_BODY.x + lead, middle), _words(part), _BODY.w - lead)
        y += h
    small = Block(min(size, _LARGEST_NOTE), SLATE, anchor="bottom", align="centre")
    small.put(pen, _BODY.midbottom, note, _BODY.w)
