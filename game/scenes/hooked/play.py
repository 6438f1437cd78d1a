"""Playing Hooked."""

import secrets
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine import Step, new_match
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.limits import SEED_BITS
from game.i18n import _
from game.scenes.common.context import Context
from game.scenes.common.dialog import MenuEntry
from game.scenes.common.people.seating import Player
from game.scenes.hooked.board.board import HookedBoard
from game.scenes.hooked.hand_over import HandOver
from game.scenes.hooked.results import Results
from game.scenes.match.play import TOOL, TOOL_PITCH, Play
from game.storage.anglers import VISITOR
from game.storage.info import Seat
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.places import ORIGIN, Spot
from game.ui.scene import Scene
from game.ui.widgets.buttons import SMALLER, button, icon_button

_TIME_TO_UNDO = 2.5
_MENU = Spot(24, 20, TOOL, TOOL)
_SQUARE_TOOLS = 5
"""Undo, redo, history, help and mute."""


def begin(ctx: Context, rules: HookedRules, seats: Sequence[Seat]) -> None:
    ctx.play(ctx.library.begin(new_match(rules, secrets.randbits(SEED_BITS)), seats))


class HookedPlay(Play[HookedState]):
    board: HookedBoard

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, HookedBoard(ctx, game))

    def _last_mover(self) -> Player:
        return self.board.seats[self.match.states[-2].player - 1]

    def computer_pause(self) -> float:
        """A person who has just released a fish gets time to take that back."""
        if self.match.steps[-1:] == [Step("release")] and not self._last_mover().computer:
            return _TIME_TO_UNDO
        return super().computer_pause() / (2 if len(self.match.legal()) == 1 else 1)

    def undo_refusal(self) -> str | None:
        if refusal := self.match.undo_refusal:
            return refusal
        return _("That was the computer's move.") if self._last_mover().computer else None

    def automatic_step(self) -> Step | None:
        """A spin, or accepting one that lands the fish, which no respin could better."""
        state = self.match.state
        if not self.board.settings.auto_spin or state.slot is None:
            return None
        if state.phase is Phase.OFFER and not self.board.rules.destination(
            state.slot, state.spun or 0
        ):
            return Step("accept")
        return Step("spin") if state.phase is Phase.SPIN else None

    def menu_extras(self) -> list[MenuEntry]:
        if self.match.is_over:
            return []
        return [
            MenuEntry(
                "who plays",
                _("Who plays"),
                "players",
                lambda: self.ctx.stage.replace(HandOver(self.ctx, self.game)),
            )
        ]

    def draw_tools(self, ui: Ui, box: FRect) -> None:
        icon_button(
            ui, "menu", _MENU.at(ORIGIN), _("Menu"), self.pause, picture="menu", tip=_("Menu (Esc)")
        )
        self._draw_auto_spin(ui, box.move_to(w=box.w - _SQUARE_TOOLS * TOOL_PITCH))
        undo = FRect(box.right - TOOL - (_SQUARE_TOOLS - 1) * TOOL_PITCH, box.y, TOOL, TOOL)
        self.draw_undo(ui, undo, undo.move(TOOL_PITCH, 0))
        self.draw_small_tools(ui, box.right, box.y)

    def _draw_auto_spin(self, ui: Ui, box: FRect) -> None:
        on = self.board.settings.auto_spin
        if on:
            tip = _("Auto-spin is on. It stops for every real choice.")
        else:
            tip = _("Auto-spin is off. It stops for every real choice.")
        button(
            ui,
            "auto-spin",
            box,
            _("Auto-spin"),
            self.ctx.toggle("auto_spin", self.board.settings),
            picture="check" if on else "spin",
            style="teal" if on else "plain",
            size=SMALLER,
            tip=tip,
            value=_("On") if on else _("Off"),
        )

    def results(self) -> Scene:
        seats = self.game.info.seats
        if self.game.info.foreign:
            seats = [replace(seat, angler=VISITOR) for seat in seats]
        rematch = partial(begin, self.ctx, self.board.rules, seats)
        return Results(self.ctx, self.game, rematch)
