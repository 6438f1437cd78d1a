"""One line of play as a small board: its way over the lake, how the lake is left, and its row."""

from pygame import FRect

from game.coach.lessons.facts import Course, Finding, Leg
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import CENTRE, LessonsRules
from game.engine.lessons.words import lesson_name
from game.i18n import _, and_list, comma_list, ngettext, sentences
from game.scenes.lessons.board import family, lake_card, lesson_card
from game.scenes.lessons.board.course import (
    course_words,
    draw_moves,
    leg_words,
    letter_badge,
    lettered,
)
from game.scenes.lessons.board.layout import LAKE_CARD, LESSON
from game.scenes.lessons.board.sceneries import scenery_of
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.pen import Point
from game.ui.render.places import Line, shift
from game.ui.render.shapes import badge, glow, plate, tag
from game.ui.render.sprites import sized
from game.ui.theme import CREAM, DEEP, FOAM, GREEN, MINT, PINE, RED

_RADIUS, _HEADING_SIZE, _HEADING_AT = 20, 26, (0, 2)
_ENDING, _BESIDE_ENDING = Line(23, at=(0, 42), body=True), 24
_LAKE_ZOOM, _LAKE_TOP, _LAKE_PITCH, _NUMBER, _BOAT_ZOOM = 0.5, 196, 112, 32, 0.36
_LESSON_ZOOM, _ROW_MIDDLE, _ROW_PITCH, _CARD_RADIUS = 0.74, 432, 130, 11
_LEG, _LEG_WIDTH, _LETTER = Line(21, fixed=True), 124, 26
_LEGS_TOP, _LEGS_HEIGHT, _LEG_PITCH = 537, 84, 27


def draw_diagram(
    ui: Ui,
    box: FRect,
    rules: LessonsRules,
    lake: tuple[str | None, ...],
    finding: Finding,
    *,
    is_better: bool,
) -> None:
    """`lake` is what had been seen when the line began."""

    def card(place: int) -> FRect:
        w, h = (side * _LAKE_ZOOM for side in LAKE_CARD)
        return FRect(box.centerx + (place - CENTRE) * _LAKE_PITCH - w / 2, box.y + _LAKE_TOP, w, h)

    course = finding.better if is_better else finding.played
    ui.put(plate(round(box.w), box.h, FOAM, MINT, radius=_RADIUS, edge=2), box.center)
    for place in range(1, LAKE_SIZE + 1):
        fish, cell = rules.fish.get(lake[place - 1] or ""), card(place)
        up = place in course.face_up
        ui.put(
            sized(_LAKE_ZOOM, lake_card.side, fish if up else None, up, scenery_of(rules.set)),
            cell.center,
        )
        ui.put(badge(str(place), _NUMBER, DEEP, CREAM), cell.midbottom)
    ui.put(sized(_BOAT_ZOOM, family.boat, rules.member, False), card(course.start).midtop, "bottom")
    draw_moves(ui, card, course)
    _draw_row(ui, box, rules, course)
    heading = _("The coach's line") if is_better else _("What you played")
    fill, ink = (GREEN, PINE) if is_better or not finding.idea else (RED, CREAM)
    ui.put(tag(heading, _HEADING_SIZE, fill, ink), shift(box.midtop, _HEADING_AT))
    ending = _better_ending(finding) if is_better else _played_ending(course)
    _ENDING.put(ui, box.midtop, ending, box.w - _BESIDE_ENDING)
    lessons = _("Row: {lessons}.", lessons=comma_list(lesson_name(rules, id) for id in course.row))
    start = _("The boat starts at card {place}.", place=course.start)
    key, value = (
        "better" if is_better else "played",
        sentences(lessons, start, course_words(course), ending),
    )
    ui.add(Control(key, box, label=heading, role="status", value=value))


def _played_ending(course: Course) -> str:
    return _("This met the goal.") if course.won else _("This turn ended without a win.")


def _better_ending(finding: Finding) -> str:
    course = finding.better
    if course.won:
        return _("This meets the goal.")
    if not course.unseen:
        return _("The turn ends here, and the win comes by turn {turn}.", turn=finding.win_by)
    return ngettext(
        "It goes on to a win, whatever card {cards} shows.",
        "It goes on to a win, whatever cards {cards} show.",
        len(course.unseen),
        cards=and_list(course.unseen),
    )


def _draw_row(ui: Ui, box: FRect, rules: LessonsRules, course: Course) -> None:
    """Under each lesson is what it does in this line."""
    for n, id in enumerate(course.row):
        x = box.centerx + (n - (len(course.row) - 1) / 2) * _ROW_PITCH
        at = x, box.y + _ROW_MIDDLE
        if id == course.step.id:
            w, h = (round(side * _LESSON_ZOOM) for side in LESSON)
            ui.put(glow(w, h, _CARD_RADIUS), at)
        ui.put(sized(_LESSON_ZOOM, lesson_card.card, rules.lessons[id]), at)
        legs = [(letter, leg) for letter, leg in lettered(course) if leg.lesson == n]
        pitch = min(_LEG_PITCH, _LEGS_HEIGHT / max(1, len(legs)))
        for line, (letter, leg) in enumerate(legs):
            _draw_leg(ui, (x, box.y + _LEGS_TOP + line * pitch), letter, leg)
        if course.unseen and n > course.legs[-1].lesson:
            _LEG.put(ui, (x, box.y + _LEGS_TOP), _("To come"), _LEG_WIDTH)


def _draw_leg(ui: Ui, at: Point, letter: str, leg: Leg) -> None:
    words, room = leg_words(leg), _LEG_WIDTH - (_LETTER if letter else 0)
    if not _LEG.holds(words, room):
        words = " ".join(map(str, leg.turned or [leg.end]))
    box = _LEG.put(ui, shift(at, ((_LEG_WIDTH - room) / 2, 0)), words, room)
    if letter:
        ui.put(letter_badge(letter, _LETTER), shift(box.midleft, (-2, 0)), "right")
