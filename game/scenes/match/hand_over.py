"""Gives a seat to the computer, or takes it back, in the middle of a game."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.words import label
from game.i18n import N_, _
from game.scenes.pieces.glance import ringed, tint
from game.scenes.pieces.people.levels import LEVELS
from game.scenes.pieces.people.seating import Player, players_of
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.scenes.shell.placed import LONE_BUTTON, PlacedDialog, draw_card, footer
from game.storage.anglers.roster import VISITOR, id_for_name
from game.storage.info import Seat
from game.storage.saves.decisions import hand_over
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import chosen_value
from game.ui.render.pen import Point
from game.ui.render.places import Line, Spot, row
from game.ui.theme import BROWN
from game.ui.widgets.buttons import button, choice

_WIDTH, _AROUND_SEATS = 1400, 264
_HEADING = Line(28, BROWN, (-310, 24), width=596)
_FIRST_SEAT, _SEAT_PITCH = 96, 100
_CARD, _FACE = Spot(0, -45, 0, 90), 90
_NAME = Line(32, at=(104, 0), anchor="left", width=386, body=True)
_LEVELS, _LEVEL_GAP = Spot(-812, -35, 800, 70), 10


def hand_over_entry(ctx: Context, game: SavedGame) -> MenuEntry:
    """For the pause menu."""
    return MenuEntry(
        "who plays", N_("Who plays"), "players", lambda: ctx.stage.replace(HandOver(ctx, game))
    )


class HandOver(PlacedDialog):
    help_topic = "general/hand-over"

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, _("Who plays"))
        self._game = game
        self.size = (_WIDTH, _AROUND_SEATS + _SEAT_PITCH * game.match.rules.players)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        _HEADING.put(ui, box.topright, _("The computer plays, as a"))
        for place, seat in enumerate(players_of(self.ctx.roster, self._game)):
            y = box.y + _FIRST_SEAT + _SEAT_PITCH * place
            card = _CARD.at((box.x, y)).move_to(w=box.w)
            draw_card(ui, card, tint(seat.colour), 1)
            ui.put(ringed(f"portrait-{seat.portrait}", seat.colour, _FACE), card.midleft, "left")
            _NAME.put(ui, (box.x, y), seat.within(_NAME, _NAME.width))
            self._draw_levels(ui, (box.right, y), place, seat)
        done = footer(box, LONE_BUTTON)
        button(ui, "done", done, _("Done"), self.back, style="gold", primary=True)

    def _draw_levels(self, ui: Ui, right: Point, place: int, seat: Player) -> None:
        cells = row(_LEVELS.at(right), [1] * len(LEVELS), _LEVEL_GAP)
        whose = _("{name}'s seat", name=seat.name)
        for cell, (level, name) in zip(cells, LEVELS.items(), strict=True):
            on, choose = level == seat.computer, partial(self._hand_over, place, level)
            key, value = f"seat {place} {level}", chosen_value(on, whose)
            choice(ui, key, cell, _(name), on, choose, value=value)

    def _hand_over(self, place: int, level: str | None) -> None:
        shown = players_of(self.ctx.roster, self._game)
        seats = list(self._game.info.seats) or [Seat(p.name, p.portrait) for p in shown]
        seat = seats[place]
        # Whoever takes over a computer's seat is a guest.
        named = self._game.info.seats and not seat.computer and label(seat.name)
        angler = seat.angler or (id_for_name(seat.name) if named else VISITOR)
        seats[place] = replace(seat, computer=level, angler=angler)
        hand_over(self._game.info, seats)
        self.ctx.library.save(self._game)
