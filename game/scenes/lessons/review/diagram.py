"""One line of play as a small board: its way over the lake, how the lake is left, and its row."""

from functools import partial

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
from game.scenes.lessons.board.layout import LAKE_CARD
from game.scenes.lessons.board.sceneries import scenery_of
from game.ui.input.control_canvas import Ui
from game.ui.layout import (
    Align,
    Card,
    Column,
    Drawn,
    Element,
    Name,
    Note,
    Pad,
    Picture,
    Row,
    Share,
    Status,
    Table,
    Tag,
    Text,
    Unbroken,
)
from game.ui.render.shapes import badge
from game.ui.render.sprites import sized
from game.ui.theme import CREAM, DEEP, FOAM, GOLD, GREEN, INK, PINE, RED, WHITE

_PITCH = 108


def diagram(
    rules: LessonsRules, lake: tuple[str | None, ...], finding: Finding, *, is_better: bool
) -> Element:
    """`lake` is what had been seen when the line began."""
    course = finding.better if is_better else finding.played
    heading = _("The coach's line") if is_better else _("What you played")
    fill, ink = (GREEN, PINE) if is_better or not finding.idea else (RED, CREAM)
    ending = _better_ending(finding) if is_better else _played_ending(course)
    lessons = _("Row: {lessons}.", lessons=comma_list(lesson_name(rules, id) for id in course.row))
    start = _("The boat starts at card {place}.", place=course.start)
    shown = Column(
        Align(Tag(heading, fill, ink)),
        Drawn(partial(_draw_lake, rules, lake, course), LAKE_SIZE * _PITCH, 268),
        Table((_lesson(rules, course, n) for n in range(len(course.row))), gap=6),
        Share(Align(Text(ending, 26, align="centre"), down="bottom")),
        gap=6,
    )
    key, value = (
        "better" if is_better else "played",
        sentences(lessons, start, course_words(course), ending),
    )
    status = Status(key, heading, value, Card(shown, FOAM, 1))
    status.control.tabs = True
    return status


def _draw_lake(
    rules: LessonsRules, lake: tuple[str | None, ...], course: Course, ui: Ui, box: FRect
) -> None:
    zoom, water = (_PITCH - 4) / LAKE_CARD[0], scenery_of(rules.set)

    def card(place: int) -> FRect:
        size = FRect(0, 0, LAKE_CARD[0] * zoom, LAKE_CARD[1] * zoom)
        return size.move_to(midbottom=(box.centerx + (place - CENTRE) * _PITCH, box.bottom - 20))

    for place in range(1, LAKE_SIZE + 1):
        fish, up = rules.fish.get(lake[place - 1] or ""), place in course.face_up
        ui.put(sized(zoom, lake_card.side, fish if up else None, up, water), card(place).center)
        ui.put(badge(str(place), 36, DEEP, CREAM), card(place).midbottom)
    ui.put(sized(0.36, family.boat, rules.member, False), card(course.start).midtop, "bottom")
    draw_moves(ui, card, course)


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


def _lesson(rules: LessonsRules, course: Course, n: int) -> list[Element]:
    """One lesson of the row, and what it does in this line. The one just placed is gold."""
    id = course.row[n]
    card = Picture(f"lesson-card-{lesson_card.colour_of(rules.lessons[id])}", 24, 32)
    name = Pad(Row(card, Name(lesson_name(rules, id), 25), gap=8, wrap=False), 14, 0)
    legs = [_leg(letter, leg) for letter, leg in lettered(course) if leg.lesson == n]
    if course.unseen and n > course.legs[-1].lesson:
        legs = [Note(_("To come"))]
    fill = GOLD if id == course.step.id else WHITE
    return [Card(name, fill, 1, pad=1), Share(Pad(Row(*legs, gap=16), 6, 0))]


def _leg(letter: str, leg: Leg) -> Element:
    mark = Picture(partial(letter_badge, letter, 34), 34) if letter else None
    return Unbroken(Row(mark, Note(leg_words(leg), colour=INK), gap=4, wrap=False))
