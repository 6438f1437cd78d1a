"""Every angler's boat in their colour. The one that moves lies in front, and the others behind."""

from collections.abc import Callable, Sequence

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.scenes.lessons.board.animations import Animations
from game.scenes.lessons.board.boats import Boats
from game.scenes.lessons.board.family import BOAT_WIDTH, likeness
from game.scenes.lessons.board.layout import Layout
from game.scenes.lessons.derby.layout import DerbyLayout
from game.scenes.pieces.people.seating import Player
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art, tinted
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN
from game.ui.render.shapes import shadowed
from game.ui.render.sprites import Sprite, cached, sized
from game.ui.timeline import BOB_SECONDS

_BOB, _MAKE_ROOM_SECONDS = 2, 0.3


@cached
def painted_boat(face: str, colour: str, mirror: bool = False) -> Sprite:
    boat = art(f"boat-{likeness(face)}", BOAT_WIDTH, mirror, hide="oar")
    sheet = Sheet(boat.w, boat.h)
    sheet.put(boat, ORIGIN, "topleft")
    sheet.put(tinted(art("boat-paint", BOAT_WIDTH, mirror), colour), ORIGIN, "topleft")
    return shadowed(sheet.sprite(), 2)


class Fleet(Boats):
    def __init__(
        self, rules: LessonsRules, animations: Animations, seats: Callable[[], Sequence[Player]]
    ) -> None:
        super().__init__(rules, animations)
        self._seats = seats

    def own(self, state: LessonsState, mirror: bool) -> Sprite:
        seat = self._seats()[state.player - 1]
        return painted_boat(seat.portrait, seat.colour, mirror)

    def draw_others(self, ui: Ui, layout: Layout, state: LessonsState) -> None:
        assert isinstance(layout, DerbyLayout)
        waiting = {n: each.boat for n, each in enumerate(state.anglers) if n + 1 != state.player}
        places = []
        for n, position in waiting.items():
            together = [other for other, there in waiting.items() if there == position]
            shared = position == state.boat
            places.append((layout.rival(position, together.index(n), len(together), shared), n))
        for (x, y), n in sorted(places, key=lambda place: place[0][1]):
            seat, bob = self._seats()[n], _BOB * ui.wave(BOB_SECONDS, n / len(state.anglers))
            boat = sized(layout.rival_zoom, painted_boat, seat.portrait, seat.colour, False)
            ui.put(boat, (ui.glide(f"rival {n}", x, _MAKE_ROOM_SECONDS), y + bob))
        super().draw_others(ui, layout, state)
