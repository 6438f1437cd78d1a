"""A line of play: its steps in words, and its moves drawn over the lake.

Moves are lettered, so that every number in a course is that of a card.
"""

from collections.abc import Callable, Iterator
from string import ascii_uppercase

from pygame import FRect

from game.coach.lessons.facts import Course, Leg
from game.i18n import _, and_list, comma_list, ngettext, sentences
from game.ui.input.control_canvas import Ui
from game.ui.render.art import vector
from game.ui.render.pen import Point
from game.ui.render.shapes import badge
from game.ui.render.sprites import Sprite
from game.ui.theme import BARK, GOLD, INK
from game.ui.timeline import arc

_DOT = f'<circle cx="8" cy="8" r="6" fill="{GOLD}" stroke="{BARK}" stroke-width="2.5"/>'
_HEAD = f'<path d="M3 3H33L18 29Z" fill="{GOLD}" stroke="{BARK}" stroke-width="3"/>'
_DOT_SIZE, _HEAD_SIZE, _DOT_PITCH, _FEWEST_DOTS = (16, 16), (36, 32), 17, 8
_FOOT, _FOOT_SHARE, _LOWEST, _RISE, _HEIGHTS = 26, 0.16, 32, 26, 3
_LETTER, _LETTER_PLACES = 36, (0.5, 0.3, 0.7, 0.15, 0.85)


def course_words(course: Course) -> str:
    said = []
    for _lesson, start, end, turned in course.legs:
        if turned:
            flip = ngettext(
                "Flip card {cards}.", "Flip cards {cards}.", len(turned), cards=and_list(turned)
            )
            said.append(flip)
        elif start == end:
            said.append(_("Stay at card {place}.", place=end))
        else:
            said.append(_("Row to card {place}.", place=end))
    return sentences(*said)


def lettered(course: Course) -> Iterator[tuple[str, Leg]]:
    """Each leg, with a letter if the boat goes anywhere."""
    letters = iter(ascii_uppercase)
    return ((next(letters) if leg.start != leg.end else "", leg) for leg in course.legs)


def leg_words(leg: Leg) -> str:
    if leg.turned:
        return ngettext(
            "Flip card {cards}", "Flip {cards}", len(leg.turned), cards=comma_list(leg.turned)
        )
    if leg.start == leg.end:
        return _("Stay at {place}", place=leg.end)
    return _("Row to {place}", place=leg.end)


def letter_badge(letter: str, size: float) -> Sprite:
    return badge(letter, size, GOLD, INK, BARK)


def draw_moves(ui: Ui, card: Callable[[int], FRect], course: Course) -> None:
    """`card` gives the place of each Lake Card."""
    moves = [(letter, leg) for letter, leg in lettered(course) if letter]
    letters: dict[str, FRect] = {}
    for n, (letter, leg) in enumerate(moves):
        height = _LOWEST + _RISE * (n % _HEIGHTS)
        first, last = _draw_move(ui, card(leg.start), card(leg.end), height)
        spots = [
            FRect(0, 0, _LETTER, _LETTER).move_to(center=arc(first, last, along, height))
            for along in _LETTER_PLACES
        ]
        letters[letter] = min(spots, key=lambda spot: len(spot.collidelistall([*letters.values()])))
    for letter, spot in letters.items():
        ui.put(letter_badge(letter, _LETTER), spot.center)


def _draw_move(ui: Ui, start: FRect, end: FRect, height: float) -> tuple[Point, Point]:
    """Returns its ends."""
    y, aside = start.top - _FOOT, start.w * _FOOT_SHARE
    way = 1 if end.x > start.x else -1
    first, last = (start.centerx + way * aside, y), (end.centerx - way * aside, y)
    dots = max(_FEWEST_DOTS, round((abs(last[0] - first[0]) + height) / _DOT_PITCH))
    for n in range(dots):
        ui.put(vector(_DOT, *_DOT_SIZE), arc(first, last, n / dots, height))
    ui.put(vector(_HEAD, *_HEAD_SIZE), last, "top")
    return first, last
