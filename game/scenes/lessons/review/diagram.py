"""A line of play as a small board: the lake that it starts from, its way, and its row."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.coach.lessons.facts import Course, Leg
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import CENTRE, LessonsRules
from game.engine.lessons.state import LessonsState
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
    Label,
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
from game.ui.theme import CREAM, DEEP, FOAM, GOLD, GREEN, INK, PINE, WHITE

_PITCH, _LAKE_HEIGHT = 108, 272


def played_line(rules: LessonsRules, state: LessonsState, course: Course, news: str) -> Element:
    """`state` is as far as the player has stepped, and `news` tells of that step."""
    lake = _lake(rules, state, None if news else course)
    parts = [
        lake,
        Text(news, 25, align="centre", said=True) if news else None,
        _row(rules, course),
        _ending(course),
    ]
    heading = Tag(_("What you played"), DEEP, CREAM)
    return _panel("played", _("What you played"), heading, parts, _spoken(rules, state, [course]))


def coached_line(rules: LessonsRules, state: LessonsState, courses: Sequence[Course]) -> Element:
    """The first course begins at `state`, and each of the others a turn later."""
    parts = [_lake(rules, state, courses[0])]
    for turn, course in enumerate(courses, state.turn):
        if turn > state.turn:
            parts.append(Label(_("Turn {turn}", turn=turn), 26))
        parts += [_row(rules, course), _ending(course)]
    heading = Tag(_("The coach's line"), GREEN, PINE)
    return _panel("better", _("The coach's line"), heading, parts, _spoken(rules, state, courses))


def _panel(
    key: str, label: str, heading: Element, parts: Sequence[Element | None], value: str
) -> Element:
    status = Status(key, label, value, Card(Column(Align(heading), *parts, gap=6), FOAM, 1))
    status.control.tabs = True
    return status


def _spoken(rules: LessonsRules, state: LessonsState, courses: Sequence[Course]) -> str:
    said = [_("The boat starts at card {place}.", place=courses[0].start)]
    for place, fish in rules.showing(state).items():
        said += [_("Card {place}", place=place), lake_card.face_up_words(fish or ())]
    for course in courses:
        row = comma_list(lesson_name(rules, id) for id in course.row)
        said += [_("Row: {lessons}.", lessons=row), course_words(course), _ending_words(course)]
    return sentences(*said)


def _lake(rules: LessonsRules, state: LessonsState, course: Course | None) -> Element:
    return Drawn(partial(_draw_lake, rules, state, course), LAKE_SIZE * _PITCH, _LAKE_HEIGHT)


def _draw_lake(
    rules: LessonsRules, state: LessonsState, course: Course | None, ui: Ui, box: FRect
) -> None:
    zoom, water = (_PITCH - 4) / LAKE_CARD[0], scenery_of(rules.set)

    def card(place: int) -> FRect:
        size = FRect(0, 0, LAKE_CARD[0] * zoom, LAKE_CARD[1] * zoom)
        return size.move_to(midbottom=(box.centerx + (place - CENTRE) * _PITCH, box.bottom - 20))

    for place in range(1, LAKE_SIZE + 1):
        fish, up = rules.fish.get(state.lake[place - 1] or ""), place in state.face_up
        ui.put(sized(zoom, lake_card.side, fish, up, water, 0), card(place).center)
        ui.put(badge(str(place), 36, DEEP, CREAM), card(place).midbottom)
    ui.put(sized(0.36, family.boat, rules.member, False), card(state.boat).midtop, "bottom")
    if course:
        draw_moves(ui, card, course)


def _ending(course: Course) -> Element:
    return Text(_ending_words(course), 26, align="centre")


def _ending_words(course: Course) -> str:
    cards = sorted(course.face_up)
    if not cards:
        return _("No card is left face up.")
    left = ngettext(
        "Card {cards} is left face up.",
        "Cards {cards} are left face up.",
        len(cards),
        cards=and_list(cards),
    )
    return sentences(left, _("This meets the goal.") if course.won else None)


def _row(rules: LessonsRules, course: Course) -> Element:
    return Table((_lesson(rules, course, n) for n in range(len(course.row))), gap=6)


def _lesson(rules: LessonsRules, course: Course, n: int) -> list[Element]:
    """One lesson of the row, and what it does in this line. The one just placed is gold."""
    id = course.row[n]
    card = Picture(f"lesson-card-{lesson_card.colour_of(rules.lessons[id])}", 24, 32)
    name = Pad(Row(card, Name(lesson_name(rules, id), 25), gap=8, wrap=False), 14, 0)
    legs = [_leg(letter, leg) for letter, leg in lettered(course) if leg.lesson == n]
    fill = GOLD if id == course.step.id else WHITE
    return [Card(name, fill, 1, pad=1), Share(Pad(Row(*legs, gap=16), 6, 0))]


def _leg(letter: str, leg: Leg) -> Element:
    mark = Picture(partial(letter_badge, letter, 34), 34) if letter else None
    return Unbroken(Row(mark, Note(leg_words(leg), colour=INK), gap=4, wrap=False))
