"""Puts the events and cards of Fishing Lessons into plain words."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from game.engine.lessons import state as events
from game.engine.lessons.effects import Effect, Flip, Move
from game.engine.lessons.goal import GoalReport, Tally
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import Difficulty, LessonsOptions, LessonsState
from game.engine.rules import Moment
from game.engine.words import label
from game.i18n import N_, _, and_list, comma_list, ngettext, or_list, pgettext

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


def species_name(species: str) -> str:
    return label("", species)


def lesson_name(rules: LessonsRules, id: str) -> str:
    return label(rules.lessons[id].name, id)


def member_name(rules: LessonsRules) -> str:
    return label(rules.member.name, rules.member.id)


def species_count(species: str, count: int) -> str:
    """`2 Trout`, or `no Trout`."""
    name = species_name(species)
    if not count:
        return _("no {species}", species=name)
    return ngettext("{count} {species}", "{count} {species}", count, species=name)


def goal_words(goal: Mapping[str, int]) -> str:
    """`3 Sunfish + 2 Trout`."""
    plus = pgettext("between the parts of a goal", " + ")
    return plus.join(species_count(species, count) for species, count in goal.items())


def fish_words(fish: Sequence[str]) -> str:
    """`2 Trout and 1 Bass`."""
    if not fish:
        return _("no fish")
    return and_list(species_count(species, fish.count(species)) for species in dict.fromkeys(fish))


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
        case Move(distances):
            return _("Move {distances} left or right.", distances=or_list(sorted(distances)))
        case Flip(offsets):
            return ngettext(
                "Flip the card {places}.",
                "Flip the cards {places}.",
                len(offsets),
                places=and_list(map(_from_the_boat, sorted(offsets))),
            )
        case _:
            assert_never(effect)


def _from_the_boat(offset: int) -> str:
    if offset < 0:
        return ngettext("{count} to the left", "{count} to the left", -offset)
    if offset > 0:
        return ngettext("{count} to the right", "{count} to the right", offset)
    return _("under the boat")


def shortfalls(report: GoalReport) -> list[str]:
    """Every reason why the goal is not met, each as an item of a list."""
    reasons = [_miscount(tally) for tally in report.tallies if tally.showing != tally.wanted]
    if report.idle:
        reasons.append(
            ngettext(
                "card {cards} does not contribute",
                "cards {cards} do not contribute",
                len(report.idle),
                cards=and_list(report.idle),
            )
        )
    if report.off_ramp:
        reasons.append(_("away from the ramp"))
    return reasons


def _miscount(tally: Tally) -> str:
    name, off = species_name(tally.species), tally.showing - tally.wanted
    if off > 0:
        return ngettext(
            "{count} {species} too many", "{count} {species} too many", off, species=name
        )
    return ngettext("{count} {species} too few", "{count} {species} too few", -off, species=name)


def reasons_sentence(listed: str) -> str:
    """A list of shortfalls that stands alone."""
    return pgettext("why a goal is not met", "{reasons}.", reasons=listed[:1].upper() + listed[1:])


def narrate(rules: LessonsRules, moment: Moment[LessonsState], names: Sequence[str] = ()) -> str:
    """One sentence, or an empty text for an event that needs none."""
    event, state = moment
    who = next(filter(None, names), member_name(rules))
    match event:
        case events.LessonDealt(lesson):
            return _("{name} draws {lesson}.", name=who, lesson=lesson_name(rules, lesson))
        case events.LessonPlaced(lesson, replaced=str(replaced)):
            return _(
                "Turn {turn}: {lesson} replaces {replaced}.",
                turn=state.turn,
                lesson=lesson_name(rules, lesson),
                replaced=lesson_name(rules, replaced),
            )
        case events.LessonPlaced(lesson, place):
            return _(
                "Turn {turn}: {lesson} goes into the row as lesson {place}.",
                turn=state.turn,
                lesson=lesson_name(rules, lesson),
                place=place,
            )
        case events.Rowed(start, end) if start == end:
            return _("{lesson}: {name} stays at the edge.", lesson=_live(rules, state), name=who)
        case events.Rowed(start, end):
            return _(
                "{lesson}: {name} rows from card {start} to card {end}.",
                lesson=_live(rules, state),
                name=who,
                start=start,
                end=end,
            )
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


def _live(rules: LessonsRules, state: LessonsState) -> str:
    return lesson_name(rules, state.row[state.card or 0])


def _turned(rules: LessonsRules, state: LessonsState, place: int) -> str:
    card = state.lake[place - 1]
    if card and place in state.face_up:
        return _("card {place} turns up ({fish})", place=place, fish=fish_words(rules.fish[card]))
    return _("card {place} turns down", place=place)
