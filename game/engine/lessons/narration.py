"""Puts the events of Fishing Lessons into plain words."""

from collections.abc import Sequence

from game.engine.lessons import state as events
from game.engine.lessons.goal_words import fish_words, shortfalls
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import lesson_name, member_name
from game.engine.rules import Moment
from game.i18n import _, and_list


def narrate(rules: LessonsRules, moment: Moment[LessonsState], names: Sequence[str] = ()) -> str:
    """A sentence or two, or an empty text for an event that needs none."""
    event, state = moment
    who = next(filter(None, names), member_name(rules.member))
    match event:
        case events.LessonDealt(lesson):
            return _("{name} draws {lesson}.", name=who, lesson=lesson_name(rules, lesson))
        case events.LessonPlaced():
            return _placed(rules, state, event)
        case events.Rowed(start, end):
            return _rowed(rules, state, start, end, who)
        case events.Flipped(()) if state.choice is not None:
            return _("{lesson}: {name} flips nothing.", lesson=_live(rules, state), name=who)
        case events.Flipped(()):
            return _("{lesson}: no card is in reach.", lesson=_live(rules, state))
        case events.Flipped(positions):
            flips = and_list(_turned(rules, state, place) for place in positions)
            return _("{lesson}: {flips}.", lesson=_live(rules, state), flips=flips)
        case events.GoalChecked(report) if not report.met:
            return _("The goal is not met: {reasons}.", reasons=and_list(shortfalls(report)))
        case events.GameEnded(True):
            return _("The goal is met: {name} wins on turn {turn}!", name=who, turn=state.turn)
        case events.GameEnded(False):
            return _("The deck is empty: the game is lost.")
    return ""


def _placed(rules: LessonsRules, state: LessonsState, event: events.LessonPlaced) -> str:
    fields = {"turn": state.turn, "lesson": lesson_name(rules, event.lesson)}
    fields |= {"place": event.place, "old": event.replaced and lesson_name(rules, event.replaced)}
    if event.replaced:
        return _("Turn {turn}: {lesson} replaces {old}.", **fields)
    return _("Turn {turn}: {lesson} goes into the row as lesson {place}.", **fields)


def _rowed(rules: LessonsRules, state: LessonsState, start: int, end: int, who: str) -> str:
    fields = {"lesson": _live(rules, state), "name": who, "start": start, "end": end}
    if start != end:
        return _("{lesson}: {name} rows from card {start} to card {end}.", **fields)
    if rules.stops_short(state, end):
        return _("{lesson}: {name} stays at the edge.", **fields)
    return _("{lesson}: {name} stays at card {end}.", **fields)


def _live(rules: LessonsRules, state: LessonsState) -> str:
    return lesson_name(rules, state.row[state.card or 0])


def _turned(rules: LessonsRules, state: LessonsState, place: int) -> str:
    card = state.lake[place - 1]
    if card and place in state.face_up:
        return _("card {place} turns up ({fish})", place=place, fish=fish_words(rules.fish[card]))
    if place in state.face_up:
        return _("card {place} turns up", place=place)
    return _("card {place} turns down", place=place)
