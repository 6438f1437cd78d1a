"""The coach's hints and findings in words. The `hint` command uses them too, with no window."""

from collections.abc import Callable

from game.coach.lessons.facts import Aim, Finding, Hint
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import lesson_name
from game.engine.steps import Step
from game.i18n import _, ngettext, percent, sentences


def stages(
    rules: LessonsRules, state: LessonsState, hint: Hint, shorten: Callable[[str], str] = str
) -> tuple[str, ...]:
    """For a placement: whether a win is within reach, which card, and where. For a move: where.

    `shorten` makes a lesson's name fit the room that it has.
    """
    step, why = hint.step, reason(state, hint)
    if step.verb == "move":
        return (sentences(_where_to_row(state, step), why),)
    row = [shorten(lesson_name(rules, id)) for id in state.row]
    return (
        _outlook(rules, state, hint),
        _("Play {lesson}.", lesson=shorten(lesson_name(rules, step.id))),
        sentences(_where_to_place(row, step), why),
    )


def _outlook(rules: LessonsRules, state: LessonsState, hint: Hint) -> str:
    if hint.aim is Aim.WIN_NOW:
        return _("You can win this turn, for sure.")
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


def finding_words(finding: Finding) -> str:
    this_turn = finding.win_by == finding.turn
    words = _about_this_turn(finding) if this_turn else _about_a_later_turn(finding)
    return _("Turn {turn}: {finding}", turn=finding.turn, finding=words)


def _about_this_turn(finding: Finding) -> str:
    if finding.won_on is None and finding.step.verb == "move":
        return _("A sure win this turn was there, but this move let it go.")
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
    if finding.won_on is None and finding.step.verb == "move":
        return _("A sure win by turn {turn} was there, but this move let it go.", turn=turn)
    if finding.won_on is None:
        return _("A sure win by turn {turn} was there, but this placement let it go.", turn=turn)
    if finding.won_on <= turn:
        return _("A sure win by turn {turn} was there, and you took it.", turn=turn)
    return _(
        "A sure win by turn {turn} was there, and you won the long way, on turn {won}.",
        turn=turn,
        won=finding.won_on,
    )
