"""A Derby hint in words: what its line catches or sets up, and what it leaves to the next."""

from game.coach.lessons.derby.guidance import Guidance
from game.i18n import _, and_list, ngettext, sentences
from game.scenes.lessons.coach_words import Stage, cards_words


def aim(guidance: Guidance) -> Stage:
    target = guidance.target
    count, cards = len(target.cards), and_list(target.cards)
    if target.sure:
        heading = ngettext(
            "Card {cards} alone makes a catch.", "Cards {cards} make a catch.", count, cards=cards
        )
    elif target.chance:
        heading = ngettext(
            "Card {cards} could make a catch.",
            "Cards {cards} could make a catch.",
            count,
            cards=cards,
        )
    elif count:
        heading = _("You need to see more cards first.")
    else:
        heading = _("No cards within reach make your goal.")
    return Stage(heading, _prospect(guidance), is_aim=True)


def _prospect(guidance: Guidance) -> str:
    if guidance.caught:
        return _("You can make a catch this turn, for sure.")
    if guidance.is_gamble:
        return _("A catch this turn depends on cards that nobody has seen.")
    if guidance.may_catch:
        return _("A catch may be within reach, but setting up a later one looks better.")
    return _("No catch is within reach this turn.")


def reason(guidance: Guidance) -> str:
    course, target = guidance.course, guidance.target
    if guidance.caught:
        return ngettext(
            "It catches {count} fish, on {cards}.",
            "It catches {count} fish, on {cards}.",
            guidance.caught,
            cards=cards_words(course.face_up),
        )
    if guidance.is_gamble:
        return _("It turns up {cards}, which may bring a catch.", cards=cards_words(course.unseen))
    if course.unseen:
        return _("It turns up {cards} for the first time.", cards=cards_words(course.unseen))
    if guidance.is_last:
        return _("It makes no catch, so what it leaves to the others is all that counts.")
    rest = _("It leaves your boat at card {place} for your next turn.", place=course.boat)
    if target.sure and (wrong := course.face_up.symmetric_difference(target.cards)):
        return sentences(rest, _("A catch then needs {cards} flipped.", cards=cards_words(wrong)))
    return rest


def risk(guidance: Guidance, rival: str) -> str:
    """`rival` plays next."""
    if guidance.course.unseen:
        return ""
    if not guidance.left:
        return _("That leaves no catch for {name}.", name=rival)
    return _("After that, {name} may have a catch.", name=rival)
