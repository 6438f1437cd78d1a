"""The coach's hints and findings in words. The `hint` command uses them too, with no window."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.lessons.facts import Aim, DerbyHint, Finding, Hint, Idea, Target
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import lesson_name
from game.engine.steps import Step
from game.i18n import N_, _, and_list, ngettext, percent, sentences

_IDEAS = {
    Idea.LOOK_AHEAD: (
        N_("Look ahead"),
        N_("Leave the boat and the lake ready for the turns to come."),
    ),
    Idea.REPLACE: (N_("Take a lesson out"), N_("Replacing a lesson also stops what it did.")),
    Idea.KEEP: (N_("Keep what works"), N_("The lesson that you replaced was still needed.")),
    Idea.ORDER: (N_("Order matters"), N_("The same lesson, in another place, turns other cards.")),
    Idea.OTHER_LESSON: (N_("Try each lesson"), N_("Another lesson in your hand fitted the row.")),
    Idea.RAMP: (
        N_("Plan the way home"),
        N_("Count the moves back to the ramp before you set out."),
    ),
    Idea.EDGE: (N_("Use the edge"), N_("The edge cuts a move short, which gives a new distance.")),
    Idea.STAY: (N_("Stay put"), N_("When a lesson lets the boat stay, that is a move too.")),
    Idea.FLIP_TWICE: (
        N_("Flip it twice"),
        N_("A second flip undoes the first, and so costs nothing."),
    ),
    Idea.TURN_DOWN: (
        N_("Turn a card down"),
        N_("Hiding a card can matter as much as showing one."),
    ),
    Idea.WORK_BACK: (N_("Work backwards"), N_("Start from the last flip, and find the way to it.")),
}


class Stage(NamedTuple):
    heading: str
    note: str
    is_aim: bool = False


def stages(
    rules: LessonsRules, state: LessonsState, hint: Hint, shorten: Callable[[str], str] = str
) -> tuple[Stage, ...]:
    """What to aim for; for a placement, which lesson; and then where, and why.

    `shorten` makes a lesson's name fit the room that it has.
    """
    step, why = hint.step, reason(state, hint)
    aim = Stage(_aim(hint.target, hint.aim), _outlook(rules, state, hint), is_aim=True)
    if step.verb == "flip":
        return aim, Stage(_("Take choice {number}.", number=step.n), why)
    if step.verb == "move":
        return aim, Stage(_where_to_row(state, step), why)
    row = [shorten(lesson_name(rules, id)) for id in state.row]
    lesson = _("Play {lesson}.", lesson=shorten(lesson_name(rules, step.id)))
    return aim, Stage(lesson, _("Where might it go?")), Stage(_where_to_place(row, step), why)


def _aim(target: Target, aim: Aim) -> str:
    count, cards = len(target.cards), and_list(target.cards)
    if aim is Aim.LOST or not count:
        return _("No cards within reach make your goal.")
    if target.chance == 1:
        return ngettext(
            "Card {cards} alone makes your goal.",
            "Cards {cards} make your goal.",
            count,
            cards=cards,
        )
    if aim is Aim.WIN_NOW:
        return ngettext(
            "Start by aiming for card {cards}.",
            "Start by aiming for cards {cards}.",
            count,
            cards=cards,
        )
    if target.chance:
        return ngettext(
            "Card {cards} could make your goal.",
            "Cards {cards} could make your goal.",
            count,
            cards=cards,
        )
    return _("You need to see more cards first.")


def _outlook(rules: LessonsRules, state: LessonsState, hint: Hint) -> str:
    if hint.aim is Aim.WIN_NOW:
        open_ended = _("The cards that do it depend on what turns up.")
        sure = _("You can win this turn, for sure.")
        return sure if hint.target.chance == 1 else sentences(sure, open_ended)
    if hint.aim is Aim.LOST:
        return _("No win is within reach this turn, and it is the last one.")
    if not rules.checks_goal(state.turn, last_card=True):
        now = _(
            "You cannot win this turn: the goal only counts on turn {turn}.", turn=rules.last_turn
        )
    elif hint.may_win_now:
        now = _("You might win this turn. It depends on cards you have not seen.")
    else:
        now = _("No win is within reach this turn.")
    return sentences(now, _("You can set up a sure win, though.") if hint.win_by else None)


def _where_to_place(row: list[str], step: Step) -> str:
    if step.verb == "replace":
        return _("Put it in place of {lesson}.", lesson=row[step.n - 1])
    if not row:
        return _("Start the row with it.")
    if step.n == 1:
        return _("Put it first in the row.")
    if step.n > len(row):
        return _("Put it last in the row.")
    return _("Put it just after {lesson}.", lesson=row[step.n - 2])


def _where_to_row(state: LessonsState, step: Step) -> str:
    if step.n == state.boat:
        return _("Stay at card {place}.", place=step.n)
    if step.n < state.boat:
        return _("Row left to card {place}.", place=step.n)
    return _("Row right to card {place}.", place=step.n)


def reason(state: LessonsState, hint: Hint) -> str:
    match hint.aim:
        case Aim.WIN_NOW:
            return _("From there you can meet the goal this turn.")
        case Aim.WIN_LATER if hint.win_by == state.turn + 1:
            return _("Then you can win next turn, whatever you draw.")
        case Aim.WIN_LATER:
            return _("Then you can win by turn {turn}, whatever you draw.", turn=hint.win_by)
        case Aim.GAMBLE if hint.chance:
            chance = percent(float(hint.chance))
            return _("That wins {chance} of the time, and nothing does better.", chance=chance)
        case Aim.GAMBLE:
            return _("That could win this turn, if the hidden cards are kind.")
        case Aim.EXPLORE:
            return ngettext(
                "Then you can see {count} new Lake Card this turn.",
                "Then you can see {count} new Lake Cards this turn.",
                hint.fresh,
            )
        case Aim.PREPARE:
            return _("That looks like your best chance to win next turn.")
        case Aim.BUILD:
            return _("That keeps your choices open for later turns.")
        case Aim.LOST:
            return _("Nothing meets the goal now, so any choice will do.")


def derby_reason(hint: DerbyHint) -> str:
    return _(
        "That scores about {points:.1f} this turn, and leaves the next player about {left:.1f}.",
        points=hint.points,
        left=hint.left,
    )


def idea_words(idea: Idea) -> tuple[str, str]:
    """Its name, and what it says."""
    name, words = _IDEAS[idea]
    return _(name), _(words)


def finding_words(finding: Finding) -> str:
    this_turn = finding.win_by == finding.turn
    words = _about_this_turn(finding) if this_turn else _about_a_later_turn(finding)
    return _("Turn {turn}: {finding}", turn=finding.turn, finding=words)


def _about_this_turn(finding: Finding) -> str:
    if finding.won_on is None and not finding.step.id:
        return _("A sure win this turn was there, but this choice let it go.")
    if finding.won_on is None:
        return _("A sure win this turn was there, but this placement let it go.")
    if finding.won_on <= finding.win_by:
        return _("A sure win this turn was there, and you took it.")
    return _(
        "A sure win this turn was there, and you won the long way, on turn {won}.",
        won=finding.won_on,
    )


def _about_a_later_turn(finding: Finding) -> str:
    turn = finding.win_by
    if finding.won_on is None and not finding.step.id:
        return _("A sure win by turn {turn} was there, but this choice let it go.", turn=turn)
    if finding.won_on is None:
        return _("A sure win by turn {turn} was there, but this placement let it go.", turn=turn)
    if finding.won_on <= turn:
        return _("A sure win by turn {turn} was there, and you took it.", turn=turn)
    return _(
        "A sure win by turn {turn} was there, and you won the long way, on turn {won}.",
        turn=turn,
        won=finding.won_on,
    )
