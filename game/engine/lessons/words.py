"""Puts the lessons and options of Fishing Lessons into plain words."""

from typing import assert_never

from game.engine.lessons.effects import Effect, Either, Flip, Move
from game.engine.lessons.goal import FamilyMember
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import Difficulty, LessonsOptions
from game.engine.words import label, lesson_label
from game.i18n import N_, _, and_list, comma_list, ngettext, or_list, pgettext, sentences

_CHECKED: dict[Difficulty, str] = {
    "easy": N_("The goal is checked after every lesson."),
    "medium": N_("The goal is checked at the end of each turn."),
    "hard": N_("The goal is checked only at the end of the last turn."),
}


def difficulty_name(difficulty: Difficulty) -> str:
    match difficulty:
        case "easy":
            return pgettext("difficulty", "Easy")
        case "medium":
            return pgettext("difficulty", "Medium")
        case "hard":
            return pgettext("difficulty", "Hard")


def checked_sentence(difficulty: Difficulty) -> str:
    """When the goal is checked."""
    return _(_CHECKED[difficulty])


def lesson_name(rules: LessonsRules, id: str) -> str:
    return lesson_label(rules.lessons[id].name, id)


def member_name(member: FamilyMember) -> str:
    return label(member.name, member.id)


def options_words(options: LessonsOptions) -> str:
    """`Hard, Night Fishing, Boat Ramp`."""
    names = [difficulty_name(options.difficulty)]
    if options.night_fishing:
        names.append(_("Night Fishing"))
    if options.boat_ramp:
        names.append(_("Boat Ramp"))
    return comma_list(names)


def effect_words(effect: Effect) -> str:
    match effect:
        case Move():
            return _move_words(effect)
        case Flip(offsets):
            return _flip_words(offsets)
        case Either(lists):
            choices = (
                _("Choice {number}: {flip}", number=number, flip=_flip_words(offsets))
                for number, offsets in enumerate(lists, 1)
            )
            return sentences(_("Choose one flip."), *choices)
        case _:
            assert_never(effect)


def _move_words(move: Move) -> str:
    distances, may_stay = or_list(sorted(filter(None, move.distances))), 0 in move.distances
    match move.way:
        case "left":
            words = _("Move {distances} to the left.", distances=distances)
        case "right":
            words = _("Move {distances} to the right.", distances=distances)
        case None:
            words = _("Move {distances} left or right.", distances=distances)
    return sentences(words, _("Or stay.") if may_stay else None)


def _flip_words(offsets: tuple[int, ...]) -> str:
    if not offsets:
        return _("Flip nothing.")
    places = and_list(map(from_the_boat, sorted(offsets)))
    return ngettext(
        "Flip the card {places}.", "Flip the cards {places}.", len(offsets), places=places
    )


def from_the_boat(offset: int) -> str:
    if offset < 0:
        return ngettext("{count} to the left", "{count} to the left", -offset)
    if offset > 0:
        return ngettext("{count} to the right", "{count} to the right", offset)
    return _("under the boat")
