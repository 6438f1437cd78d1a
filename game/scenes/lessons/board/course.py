"""A line of play drawn over the lake: each move and flip, numbered in its order."""

from collections import defaultdict
from collections.abc import Callable

from pygame import FRect

from game.coach.lessons.facts import Course
from game.i18n import _, and_list, comma_list, ngettext, sentences
from game.ui.input.control_canvas import Ui
from game.ui.render.art import vector
from game.ui.render.pen import Point
from game.ui.render.shapes import badge, tag
from game.ui.theme import BARK, CREAM, GOLD, INK, TEAL
from game.ui.timeline import arc

_DOT = f'<circle cx="8" cy="8" r="6" fill="{GOLD}" stroke="{BARK}" stroke-width="2.5"/>'
_HEAD = f'<path d="M3 3H33L18 29Z" fill="{GOLD}" stroke="{BARK}" stroke-width="3"/>'
_DOT_SIZE, _HEAD_SIZE, _DOT_PITCH, _FEWEST_DOTS = (16, 16), (36, 32), 17, 8
_FOOT, _FOOT_SHARE, _LOWEST, _RISE, _HEIGHTS = 26, 0.16, 44, 30, 4
_NUMBER, _FLIPS_DOWN, _STAYS_RISE = 40, 0.74, 44
_TAG_SIZE, _TAG_PITCH, _BESIDE_NUMBERS, _NUMBER_ROOM = 22, 37, 44, 30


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
    flips, stays = defaultdict[int, list[int]](list), defaultdict[int, list[int]](list)
    apexes: list[tuple[int, Point]] = []
    for number, (start, end, turned) in enumerate(course.legs, 1):
        for place in turned:
            flips[place].append(number)
        if start != end:
            height = _LOWEST + _RISE * (len(apexes) % _HEIGHTS)
            apexes.append((number, _draw_move(ui, card(start), card(end), height)))
        elif not turned:
            stays[start].append(number)
    for place, numbers in flips.items():
        box = card(place)
        _draw_numbers(ui, (box.centerx, box.top + box.h * _FLIPS_DOWN), box.w, numbers, "flip")
    for place, numbers in stays.items():
        box = card(place)
        _draw_numbers(ui, (box.centerx, box.top - _STAYS_RISE), box.w, numbers, "anchor")
    for number, apex in apexes:
        ui.put(badge(str(number), _NUMBER, GOLD, INK, BARK), apex)


def _draw_numbers(ui: Ui, at: Point, width: float, numbers: list[int], picture: str) -> None:
    """As many to a tag as fit, and further tags above it."""
    a_tag = max(1, int((width - _BESIDE_NUMBERS) // _NUMBER_ROOM))
    lines = [numbers[start : start + a_tag] for start in range(0, len(numbers), a_tag)]
    fill, ink, rim = (TEAL, CREAM, CREAM) if picture == "flip" else (GOLD, INK, BARK)
    for n, line in enumerate(reversed(lines)):
        mark = tag(comma_list(line), _TAG_SIZE, fill, ink, picture=picture, rim=rim)
        ui.put(mark, (at[0], at[1] - _TAG_PITCH * n))


def _draw_move(ui: Ui, start: FRect, end: FRect, height: float) -> Point:
    """Returns its highest point."""
    y, aside = start.top - _FOOT, start.w * _FOOT_SHARE
    way = 1 if end.x > start.x else -1
    first, last = (start.centerx + way * aside, y), (end.centerx - way * aside, y)
    dots = max(_FEWEST_DOTS, round((abs(last[0] - first[0]) + height) / _DOT_PITCH))
    for n in range(dots):
        ui.put(vector(_DOT, *_DOT_SIZE), arc(first, last, n / dots, height))
    ui.put(vector(_HEAD, *_HEAD_SIZE), last, "top")
    return arc(first, last, 0.5, height)
