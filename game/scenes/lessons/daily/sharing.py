"""The result of a Daily lake, as a line of text to pass on."""

from datetime import date

from game.engine import Match
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import member_name, options_words
from game.i18n import _, comma_list, ngettext, notes

_PLAYED, _UNPLAYED = "🟦", "⬜"
_LATEST = {"won": "🐟", "lost": "❌", None: "🎣"}


def share_text(
    day: date, match: Match[LessonsState], assisted: bool, streak: int, late: bool = False
) -> str:
    """It names no card, lesson or position."""
    rules, state = match.rules, match.state
    assert isinstance(rules, LessonsRules)
    remarks = [_outcome(state)]
    if assisted:
        remarks.append(_("with help"))
    if late:
        remarks.append(_("played on a later day"))
    elif streak > 1:
        remarks.append(ngettext("{count}-day streak", "{count}-day streak", streak))
    parts = [
        _("Tackle Box Daily lake, {date}", date=day.isoformat()),
        _(
            "{member}: {options}",
            member=member_name(rules.member),
            options=options_words(rules.options),
        ),
        "".join(_mark(state, turn) for turn in range(1, TURNS + 1)),
        comma_list(remarks),
    ]
    return notes(*parts)


def _outcome(state: LessonsState) -> str:
    match state.result:
        case "won":
            return _("Won on turn {turn} of {turns}", turn=state.turn, turns=TURNS)
        case "lost":
            return _("The fish got away")
        case None:
            return _("Still fishing on turn {turn}", turn=state.turn)


def _mark(state: LessonsState, turn: int) -> str:
    if turn == state.turn:
        return _LATEST[state.result]
    return _PLAYED if turn < state.turn else _UNPLAYED
