"""All that is printed for a game of Hooked."""

from game.engine.hooked.limits import PLAYERS, STACKS
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.state import HookedOptions
from game.engine.words import set_name
from game.i18n import _
from game.printing.hooked import board, catch_box, spinner, tiles, words
from game.printing.kit import Batch, Kit, Picture, Piece, Printing
from game.printing.parts import plain_back
from game.scenes.hooked.board.tiles import face_of


def kit(game_set: HookedSet, players: int) -> Kit:
    rules, name = HookedRules(game_set, HookedOptions(players, STACKS.low)), set_name(game_set.name)
    bag = zip(rules.tiles, rules.start().bag, strict=True)
    counts = [(face_of(rules, tile), count) for tile, count in bag if count]

    def backed(front: Picture) -> Piece:
        return Piece(front, plain_back(front.size, "hook", _("Hooked"), name))

    strips = [backed(strip) for strip in board.strips(game_set)]
    boxes = [backed(catch_box.box(game_set.box, n)) for n in range(1, players + 1)]
    dial = [backed(spinner.dial(game_set.spinner)), Piece(spinner.needle(), None)]
    pile = [Piece(tiles.front(face), tiles.back()) for face, count in counts for _n in range(count)]
    return Kit(
        rules=words.rules(game_set),
        contents=words.contents(len(strips), players, counts),
        assembly=words.assembly(len(strips)),
        credits=words.credits(game_set),
        batches=[
            Batch(_("Board"), strips),
            Batch(_("Spinner"), dial),
            Batch(_("Catch boxes"), boxes),
            Batch(_("Tiles"), pile),
        ],
    )


HOOKED = Printing(PLAYERS, kit)
