"""A line of play drawn over the lake: each move and flip, numbered in its order."""

from collections import Counter
from collections.abc import Callable

from pygame import FRect

from game.coach.lessons.facts import Course
from game.i18n import _, and_list, ngettext, sentences
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art, vector
from game.ui.render.pen import Point
from game.ui.render.shapes import badge, tag
from game.ui.theme import BARK, CREAM, GOLD, INK, TEAL
from game.ui.timeline import arc

_DOT = f'<circle cx="8" cy="8" r="6" fill="{GOLD}" stroke="{BARK}" stroke-width="2.5"/>'
_HEAD = f'<path d="M3 3H33L18 29Z" fill="{GOLD}" stroke="{BARK}" stroke-width="3"/>'
_DOT_SIZE, _HEAD_SIZE, _DOT_PITCH, _FEWEST_DOTS = (16, 16), (36, 32), 17, 8
_FOOT, _FOOT_SHARE, _LOWEST, _RISE, _HEIGHTS = 26, 0.16, 44, 30, 4
_NUMBER, _STAY_MARK = 40, 30
_FLIP_SIZE, _FIRST_FLIP, _FLIP_PITCH = 22, 0.28, 38


def course_words(course: Course) -> str:
    said = []
    for start, end, turned in course.legs:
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


def draw_course(ui: Ui, card: Callable[[int], FRect], course: Course) -> None:
    """`card` gives the place of each Lake Card."""
    flips, moves, apexes = Counter[int](), 0, []
    for number, (start, end, turned) in enumerate(course.legs, 1):
        for place in turned:
            box, mark = (
                card(place),
                tag(str(number), _FLIP_SIZE, TEAL, CREAM, picture="flip", rim=CREAM),
            )
            ui.put(mark, (box.centerx, box.top + box.h * _FIRST_FLIP + _FLIP_PITCH * flips[place]))
            flips[place] += 1
        if not turned:
            height = _LOWEST + _RISE * (moves % _HEIGHTS)
            apexes.append((number, _draw_move(ui, card(start), card(end), height)))
            moves += 1
    for number, apex in apexes:
        ui.put(badge(str(number), _NUMBER, GOLD, INK, BARK), apex)


def _draw_move(ui: Ui, start: FRect, end: FRect, height: float) -> Point:
    """Returns its highest point."""
    y, aside = start.top - _FOOT, start.w * _FOOT_SHARE
    if start == end:
        ui.put(art("icon-anchor", _STAY_MARK), (start.centerx + _NUMBER, y - height))
        return start.centerx, y - height
    way = 1 if end.x > start.x else -1
    first, last = (start.centerx + way * aside, y), (end.centerx - way * aside, y)
    dots = max(_FEWEST_DOTS, round((abs(last[0] - first[0]) + height) / _DOT_PITCH))
    for n in range(dots):
        ui.put(vector(_DOT, *_DOT_SIZE), arc(first, last, n / dots, height))
    ui.put(vector(_HEAD, *_HEAD_SIZE), last, "top")
    return arc(first, last, 0.5, height)
