"""One line of play as a small board: its row, its way over the lake, and how the lake is left."""

from pygame import FRect

from game.coach.lessons.facts import Course
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import CENTRE, LessonsRules
from game.engine.lessons.words import lesson_name
from game.i18n import _, comma_list, sentences
from game.scenes.lessons.board import lake_card, lesson_card
from game.scenes.lessons.board.course import course_words, draw_course
from game.scenes.lessons.board.layout import LAKE_CARD, LESSON
from game.scenes.lessons.board.sceneries import scenery_of
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import shift
from game.ui.render.shapes import badge, glow, plate, tag
from game.ui.render.sprites import sized
from game.ui.theme import CREAM, DEEP, FOAM, GREEN, MINT, PINE, RED

_RADIUS, _HEADING_SIZE, _HEADING_AT = 20, 26, (0, 2)
_LAKE_ZOOM, _LAKE_TOP, _LAKE_PITCH, _NUMBER = 0.5, 196, 112, 32
_LESSON_ZOOM, _ROW_RISE, _ROW_PITCH, _CARD_RADIUS = 0.74, 104, 130, 11


def draw_diagram(
    ui: Ui,
    box: FRect,
    rules: LessonsRules,
    lake: tuple[str | None, ...],
    course: Course,
    *,
    is_better: bool,
    is_good: bool,
) -> None:
    """`lake` is what had been seen when the line began."""

    def card(place: int) -> FRect:
        w, h = (side * _LAKE_ZOOM for side in LAKE_CARD)
        return FRect(box.centerx + (place - CENTRE) * _LAKE_PITCH - w / 2, box.y + _LAKE_TOP, w, h)

    ui.put(plate(round(box.w), box.h, FOAM, MINT, radius=_RADIUS, edge=2), box.center)
    for place in range(1, LAKE_SIZE + 1):
        fish, cell = rules.fish.get(lake[place - 1] or ""), card(place)
        up = place in course.face_up
        ui.put(
            sized(_LAKE_ZOOM, lake_card.side, fish if up else None, up, scenery_of(rules.set)),
            cell.center,
        )
        ui.put(badge(str(place), _NUMBER, DEEP, CREAM), cell.midbottom)
    draw_course(ui, card, course)
    for n, id in enumerate(course.row):
        at = box.centerx + (n - (len(course.row) - 1) / 2) * _ROW_PITCH, box.bottom - _ROW_RISE
        if id == course.step.id:
            w, h = (round(side * _LESSON_ZOOM) for side in LESSON)
            ui.put(glow(w, h, _CARD_RADIUS), at)
        ui.put(sized(_LESSON_ZOOM, lesson_card.card, rules.lessons[id]), at)
    heading = _("The coach's line") if is_better else _("What you played")
    fill, ink = (GREEN, PINE) if is_good else (RED, CREAM)
    ui.put(tag(heading, _HEADING_SIZE, fill, ink), shift(box.midtop, _HEADING_AT))
    lessons = _("Row: {lessons}.", lessons=comma_list(lesson_name(rules, id) for id in course.row))
    key, value = "better" if is_better else "played", sentences(lessons, course_words(course))
    ui.add(Control(key, box, label=heading, role="status", value=value))
