"""Puts the events and cards of Fishing Lessons into plain words."""

from collections.abc import Mapping, Sequence

from game.engine.lessons import state as events
from game.engine.lessons.goal import GoalReport
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import Effect
from game.engine.lessons.state import Difficulty, LessonsOptions, LessonsState
from game.engine.rules import Moment
from game.engine.words import label
from game.i18n import and_list, or_list

CHECKED: dict[Difficulty, str] = {
    "easy": "after every lesson",
    "medium": "at the end of each turn",
    "hard": "only at the end of the last turn",
}


def species_name(species: str) -> str:
    return label("", species)


def lesson_name(rules: LessonsRules, id: str) -> str:
    return label(rules.lessons[id].name, id)


def goal_words(goal: Mapping[str, int]) -> str:
    """`3 Sunfish + 2 Trout`."""
    return " + ".join(f"{n or 'no'} {species_name(species)}" for species, n in goal.items())


def fish_words(fish: Sequence[str]) -> str:
    """`2 Trout and 1 Bass`."""
    return and_list(f"{fish.count(s)} {species_name(s)}" for s in dict.fromkeys(fish)) or "no fish"


def options_words(options: LessonsOptions) -> str:
    """`Hard, Night Fishing, Boat Ramp`."""
    challenges = ["Night Fishing"] * options.night_fishing + ["Boat Ramp"] * options.boat_ramp
    return ", ".join([options.difficulty.capitalize(), *challenges])


def effect_words(effect: Effect) -> str:
    if effect.move:
        return f"Move {or_list(sorted(effect.move))} left or right."
    offsets = sorted(effect.flip or ())
    places = [
        f"{abs(n)} to the {'left' if n < 0 else 'right'}" if n else "under the boat"
        for n in offsets
    ]
    return f"Flip the card{'s' * (len(offsets) > 1)} {and_list(places)}."


def shortfalls(report: GoalReport) -> list[str]:
    """Every reason why the goal is not met, each as a phrase."""
    reasons = [
        f"{abs(t.showing - t.wanted)} {species_name(t.species)} "
        f"too {'many' if t.showing > t.wanted else 'few'}"
        for t in report.tallies
        if t.showing != t.wanted
    ]
    if report.idle:
        cards, do = ("cards", "do") if len(report.idle) > 1 else ("card", "does")
        reasons.append(f"{cards} {and_list(report.idle)} {do} not contribute")
    if report.off_ramp:
        reasons.append("away from the ramp")
    return reasons


def narrate(rules: LessonsRules, moment: Moment[LessonsState], names: Sequence[str] = ()) -> str:
    """One sentence, or an empty text for an event that needs none."""
    event, state = moment
    who = next(filter(None, names), label(rules.member.name, rules.member.id))
    match event:
        case events.LessonDealt(lesson):
            return f"{who} draws {lesson_name(rules, lesson)}."
        case events.LessonPlaced(lesson, place, replaced):
            name = lesson_name(rules, lesson)
            if replaced:
                return f"Turn {state.turn}: {name} replaces {lesson_name(rules, replaced)}."
            return f"Turn {state.turn}: {name} goes into the row as lesson {place}."
        case events.Rowed(start, end):
            way = f"rows from card {start} to card {end}" if start != end else "stays at the edge"
            return f"{_live(rules, state)}: {who} {way}."
        case events.Flipped(positions):
            turned = and_list(_turned(rules, state, place) for place in positions)
            return f"{_live(rules, state)}: {turned or 'no card is in reach'}."
        case events.GoalChecked(report) if not report.met:
            return f"The goal is not met: {and_list(shortfalls(report))}."
        case events.GameEnded(True):
            return f"The goal is met: {who} wins on turn {state.turn}!"
        case events.GameEnded(False):
            return "The deck is empty: the game is lost."
    return ""


def _live(rules: LessonsRules, state: LessonsState) -> str:
    return lesson_name(rules, state.row[state.card or 0])


def _turned(rules: LessonsRules, state: LessonsState, place: int) -> str:
    card = state.lake[place - 1]
    if card and place in state.face_up:
        return f"card {place} turns up ({fish_words(rules.fish[card])})"
    return f"card {place} turns down"
