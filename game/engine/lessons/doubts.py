"""What is valid in a set of Fishing Lessons, but probably not meant."""

from collections.abc import Collection, Iterator

from game.engine.errors import SetError
from game.engine.lessons.goal import ways_to_meet
from game.engine.lessons.sets import LessonsSet
from game.engine.slips import slips
from game.i18n import _, and_list


def doubts(found: LessonsSet, known: Collection[str]) -> Iterator[SetError]:
    uses = (
        (f"lake[{place}].fish[{n}]", species)
        for place, card in enumerate(found.lake, 1)
        for n, species in enumerate(card.fish, 1)
    )
    yield from slips(uses, known)
    for place, member in enumerate(found.family, 1):
        only, *others = ways_to_meet(member, [card.fish for card in found.lake])
        if not others:
            problem = _(
                'is met by only one choice of Lake Cards ({cards}), so "{id}" will be very hard',
                id=member.id,
                cards=and_list(str(index + 1) for index in sorted(only)),
            )
            yield SetError(f"family[{place}].goal", problem)
