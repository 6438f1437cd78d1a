"""The events of a Derby in plain words, where they differ from a solo game's."""

from collections.abc import Sequence

from game.engine.lessons import narration
from game.engine.lessons import state as events
from game.engine.lessons.goal_words import wish_words
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import lesson_name, member_name
from game.engine.rules import Moment
from game.engine.words import player_names
from game.i18n import _, and_list, ngettext, sentences


def narrate(rules: LessonsRules, moment: Moment[LessonsState], names: Sequence[str]) -> str:
    event, state = moment
    names = player_names(names, rules.players)
    who = names[state.player - 1]
    match event:
        case events.LessonPlaced():
            return _placed(rules, state, event, who)
        case events.Caught(points=points):
            return _caught(rules, state, points, who)
        case events.DerbyEnded(winners):
            return ngettext(
                "{names} wins the Derby!",
                "{names} share the Derby!",
                len(winners),
                names=and_list(names[player - 1] for player in winners),
            )
    return narration.narrate(rules, moment, [who])


def _placed(rules: LessonsRules, state: LessonsState, event: events.LessonPlaced, who: str) -> str:
    fields = {"turn": state.turn, "lesson": lesson_name(rules, event.lesson), "name": who}
    if event.replaced:
        old = lesson_name(rules, event.replaced)
        return _("Round {turn}: {name} replaces {old} with {lesson}.", old=old, **fields)
    return _(
        "Round {turn}: {name} puts {lesson} in the row as lesson {place}.",
        place=event.place,
        **fields,
    )


def catch_words(who: str, points: int) -> str:
    return ngettext(
        "A catch! {name} scores {count} point.",
        "A catch! {name} scores {count} points.",
        points,
        name=who,
    )


def _caught(rules: LessonsRules, state: LessonsState, points: int, who: str) -> str:
    member = rules.on_show(state.catches)
    following = _("Now {name} wants {goal}.", name=member_name(member), goal=wish_words(member))
    return sentences(catch_words(who, points), following)
