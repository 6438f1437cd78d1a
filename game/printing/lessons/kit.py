"""All that is printed for Fishing Lessons, alone or as the Derby."""

from itertools import zip_longest

from game.engine.lessons.limits import PLAYERS
from game.engine.lessons.sets import LessonsSet
from game.engine.words import set_name
from game.i18n import _
from game.printing.kit import Batch, Kit, Piece, Printing
from game.printing.lessons import boat, family_card, lake_card, lesson_card, words
from game.printing.paper import POKER_CARD
from game.printing.parts import plain_back
from game.scenes.lessons.board.sceneries import scenery_of


def kit(game_set: LessonsSet, players: int) -> Kit:
    name = set_name(game_set.name)
    owners = range(1, players + 1) if players > 1 else [None]
    water = lake_card.back(scenery_of(game_set), name)
    lake = [Piece(lake_card.front(card.fish), water) for card in game_set.lake]
    lessons = [
        Piece(lesson_card.front(lesson), lesson_card.back(owner, name))
        for owner in owners
        for lesson in game_set.lessons
    ]
    sides = [family_card.side(game_set, n) for n in range(len(game_set.family))]
    plain = plain_back(POKER_CARD, "person", _("Family Card"), name)
    family = [Piece(*pair) for pair in zip_longest(sides[::2], sides[1::2], fillvalue=plain)]
    boats = [Piece(boat.side(owner, False), boat.side(owner, True)) for owner in owners]
    return Kit(
        rules=words.rules(game_set, players),
        contents=words.contents(game_set, len(family), players),
        assembly=words.assembly(players),
        credits=words.credits(game_set),
        batches=[Batch(_("Cards"), [*lake, *lessons, *family]), Batch(_("Boats"), boats)],
    )


LESSONS = Printing(PLAYERS, kit)
