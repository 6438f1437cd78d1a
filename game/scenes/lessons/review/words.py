"""What the review says of a turn."""

from game.coach.lessons.facts import Aim, Better, Idea, TurnReview, Verdict
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.i18n import N_, _, percent, sentences
from game.scenes.lessons.coach_words import chance_figure, chance_now, stages

_VERDICTS = {
    Verdict.SURE_WIN: (N_("Sure win"), N_("The win was sure, and you took it.")),
    Verdict.LUCKY_WIN: (
        N_("Lucky win"),
        N_("Your line had a chance of {gamble}, and the cards were kind."),
    ),
    Verdict.MISSED_WIN: (N_("Missed win"), N_("A sure win was there, and a choice let it go.")),
    Verdict.SLIP: (
        N_("Costly choice"),
        N_("A choice cut your chance of winning. Before: {before}. After: {after}."),
    ),
    Verdict.MISSED_CHANCE: (
        N_("Missed chance"),
        N_("Your line wins in this turn {after} of the time, and the coach's {before}."),
    ),
    Verdict.FAILED_GAMBLE: (
        N_("Fair try"),
        N_("Your line had a chance of {gamble} in this turn, but the cards said no."),
    ),
    Verdict.BAD_LUCK: (
        N_("Bad luck"),
        N_("The cards cut your chance of winning. Before: {before}. After: {after}."),
    ),
    Verdict.GOOD_LUCK: (
        N_("Kind cards"),
        N_("The cards raised your chance of winning. Before: {before}. After: {after}."),
    ),
    Verdict.SOUND: (
        N_("No harm done"),
        N_("Your choices cost nothing that the coach can measure."),
    ),
    Verdict.ALREADY_LOST: (N_("Too late"), N_("No win was left when this turn began.")),
}
_IDEAS = {
    Idea.LOOK_AHEAD: N_("Leave the boat and the lake ready for the turns to come."),
    Idea.REPLACE: N_("Replacing a lesson also stops what it did."),
    Idea.KEEP: N_("The lesson that you replaced was still needed."),
    Idea.ORDER: N_("The same lesson, in another place, turns other cards."),
    Idea.RAMP: N_("Count the moves back to the ramp before you set out."),
    Idea.EDGE: N_("The edge cuts a move short, which gives a new distance."),
    Idea.STAY: N_("When a lesson lets the boat stay, that is a move too."),
    Idea.FLIP_TWICE: N_("A second flip undoes the first, and so costs nothing."),
    Idea.TURN_DOWN: N_("Hiding a card can matter as much as showing one."),
}


def verdict_name(review: TurnReview) -> str:
    return _("Turn {turn}: {finding}", turn=review.turn, finding=_(_VERDICTS[review.verdict][0]))


def verdict_words(review: TurnReview) -> str:
    before, after = map(chance_figure, review.change)
    if review.verdict is Verdict.MISSED_WIN and review.change[1].value:
        missed = _(_VERDICTS[review.verdict][1])
        return sentences(missed, _("Your chance after it: {chance}.", chance=after))
    gamble = percent(float(review.gamble))
    return _(_VERDICTS[review.verdict][1], before=before, after=after, gamble=gamble)


def better_words(rules: LessonsRules, state: LessonsState, better: Better) -> str:
    """The step that the coach would have taken at `state`, and what its line does."""
    told = stages(rules, state, better.hint)
    also = chance_now(better.hint) if better.hint.aim is Aim.EXPLORE else None
    return sentences(*(stage.heading for stage in told[1:]), told[-1].note, also)


def idea_words(idea: Idea) -> str:
    return _(_IDEAS[idea])
