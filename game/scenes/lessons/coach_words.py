"""The coach's hints in words. The `hint` command uses them too, with no window."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.coach.lessons.facts import Aim, Chance, DerbyHint, Hint, Look, Outlook, Target
from game.engine.lessons.goal_words import fish_words
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import lesson_name
from game.engine.steps import Step
from game.i18n import _, and_list, ngettext, percent, sentences

_NEARLY_SURE, _ROUNDED_TO = 0.9, 0.05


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
    why = reason(rules, state, hint)
    aim = Stage(_aim(hint.target, hint.aim), _outlook(rules, state, hint), is_aim=True)
    if hint.aim is Aim.LOST:
        return (Stage(_("No win is left."), why),)
    return stages_towards(rules, state, hint.step, aim, why, shorten)


def stages_towards(
    rules: LessonsRules,
    state: LessonsState,
    step: Step,
    aim: Stage,
    why: str,
    shorten: Callable[[str], str],
) -> tuple[Stage, ...]:
    if step.verb == "flip":
        return aim, Stage(_("Take choice {number}.", number=step.n), why)
    if step.verb == "move":
        return aim, Stage(_where_to_row(state, step), why)
    row = [shorten(lesson_name(rules, id)) for id in state.row]
    lesson = _("Play {lesson}.", lesson=shorten(lesson_name(rules, step.id)))
    return aim, Stage(lesson, _("Where might it go?")), Stage(_where_to_place(row, step), why)


def _aim(target: Target, aim: Aim) -> str:
    count, cards = len(target.cards), and_list(target.cards)
    if not count:
        return _("No cards within reach make your goal.")
    if target.sure:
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
        return sure if hint.target.sure else sentences(sure, open_ended)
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


def reason(rules: LessonsRules, state: LessonsState, hint: Hint) -> str:
    """What the hinted line wins with, risks, finds out or keeps open."""
    if hint.aim is Aim.LOST:
        return _why_lost(hint.target)
    if hint.win_by:
        return _win_now(state, hint) if hint.aim is Aim.WIN_NOW else _win_later(hint)
    if hint.aim is Aim.GAMBLE:
        return _risks(rules, hint)
    if hint.outlook:
        return _keeps_open(rules, hint.course.boat, hint.outlook)
    return _finds_out(rules, hint.course.unseen, hint.look)


def cards_words(places: Iterable[int]) -> str:
    cards = sorted(places)
    return ngettext("card {cards}", "cards {cards}", len(cards), cards=and_list(cards))


def _why_lost(target: Target) -> str:
    if not target.cards:
        return _("In this deal, no cards lie as your goal asks.")
    if target.sure:
        return _(
            "You would win with {cards}, but no line gets there any more.",
            cards=cards_words(target.cards),
        )
    return _("No line can meet the goal from here, whatever turns up.")


def _win_now(state: LessonsState, hint: Hint) -> str:
    course = hint.course
    if course.unseen:
        cards = cards_words(course.unseen)
        return _("It turns up {cards}, and wins this turn whatever is there.", cards=cards)
    up, down = course.face_up - state.face_up, state.face_up - course.face_up
    if up and down:
        return _(
            "It shows {up} and hides {down}: that is your goal.",
            up=cards_words(up),
            down=cards_words(down),
        )
    if up:
        return _("It shows {cards}, which is all that your goal lacks.", cards=cards_words(up))
    if down:
        return _("It hides {cards}, which is all that spoils your goal.", cards=cards_words(down))
    return _("The right cards are up, and it ends with them up again.")


def _win_later(hint: Hint) -> str:
    if not hint.course.unseen:
        return _(
            "It ends at card {place}, from where any draw wins by turn {turn}, as with {cards}.",
            place=hint.course.boat,
            turn=hint.win_by,
            cards=cards_words(hint.target.cards),
        )
    return _(
        "Whatever you draw, the row can then make your goal by turn {turn}, as with {cards}.",
        turn=hint.win_by,
        cards=cards_words(hint.target.cards),
    )


def _risks(rules: LessonsRules, hint: Hint) -> str:
    unseen = hint.course.unseen
    if not unseen:
        return _("It sets up a later try for {cards}.", cards=cards_words(hint.target.cards))
    if hint.chance == 1:
        return _(
            "It turns up {cards}, and wins if this deal lets your goal be met.",
            cards=cards_words(unseen),
        )
    if hint.look and len(hint.look.cards) == 1:
        fish = fish_words(rules.fish[hint.look.cards[0]])
        risk = _("It needs {fish} on card {place}.", fish=fish, place=unseen[0])
    elif hint.look:
        count = len(hint.look.cards)
        risk = _(
            "It tries card {place}, where {count} of the unseen cards would do.",
            place=unseen[0],
            count=count,
        )
    else:
        risk = _("It depends on what turns up on {cards}.", cards=cards_words(unseen))
    return sentences(risk, chance_now(hint))


def chance_now(hint: Hint) -> str | None:
    if not hint.chance:
        return None
    return _("That wins this turn {chance} of the time.", chance=percent(float(hint.chance)))


def _finds_out(rules: LessonsRules, unseen: tuple[int, ...], look: Look | None) -> str:
    seen = _("It turns up {cards} for the first time.", cards=cards_words(unseen))
    if not (look and look.chance):
        return seen
    looks = _(
        "It looks at {cards} for the card with {fish} ({chance}).",
        cards=cards_words(unseen),
        fish=fish_words(rules.fish[look.cards[0]]),
        chance=percent(float(look.chance)),
    )
    if look.needed_by == look.ways:
        return sentences(looks, _("Every win needs it."))
    uses = _("It is in {count} of the {ways} ways to win.", count=look.needed_by, ways=look.ways)
    return sentences(looks, uses)


def _keeps_open(rules: LessonsRules, boat: int, outlook: Outlook) -> str:
    if len(outlook.draws) == outlook.deck:
        return _(
            "It ends at card {place}, from where any draw keeps a win within reach.", place=boat
        )
    if len(outlook.draws) == 1:
        return _(
            "It ends at card {place}, from where a win is within reach if you draw {lesson}.",
            place=boat,
            lesson=lesson_name(rules, outlook.draws[0]),
        )
    if outlook.draws:
        return _(
            "It ends at card {place}, from where {count} of {deck} draws keep a win within reach.",
            place=boat,
            count=len(outlook.draws),
            deck=outlook.deck,
        )
    return ngettext(
        "It ends at card {place}, with a row that can flip {count} set of cards from there.",
        "It ends at card {place}, with a row that can flip {count} different sets of cards.",
        outlook.flips,
        place=boat,
    )


def chance_figure(chance: Chance) -> str:
    """A sampled chance is given no more finely than the sample allows."""
    if chance.exact:
        return percent(chance.value)
    if chance.value > _NEARLY_SURE:
        return _("over {chance}", chance=percent(_NEARLY_SURE))
    if chance.value < 1 - _NEARLY_SURE:
        return _("under {chance}", chance=percent(1 - _NEARLY_SURE))
    return _("about {chance}", chance=percent(round(chance.value / _ROUNDED_TO) * _ROUNDED_TO))


def chance_words(chance: Chance) -> str:
    return _("Chance of winning: {chance}.", chance=chance_figure(chance))


def derby_reason(hint: DerbyHint) -> str:
    return _(
        "That scores about {points:.1f} this turn, and leaves the next player about {left:.1f}.",
        points=hint.points,
        left=hint.left,
    )
