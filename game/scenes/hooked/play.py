"""Playing Hooked."""

import secrets
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine import Step, new_match
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.i18n import _
from game.scenes.common.context import Context
from game.scenes.common.dialog import Dialog, MenuEntry, footer
from game.scenes.hooked.board.board import HookedBoard
from game.scenes.hooked.results import Results
from game.scenes.hooked.seats import LEVELS, seats_of
from game.scenes.match.play import TOOL, Play
from game.storage.info import Seat
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.render.text import text
from game.ui.scene import Scene
from game.ui.theme import BROWN
from game.ui.widgets.buttons import button, choices

_TIME_TO_UNDO = 2.5


def begin(ctx: Context, rules: HookedRules, seats: Sequence[Seat]) -> None:
    ctx.play(ctx.library.begin(new_match(rules, secrets.randbits(52)), seats))


class HookedPlay(Play[HookedState]):
    board: HookedBoard

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, HookedBoard(ctx, game))

    def resume(self) -> None:
        super().resume()
        self.board.seats = seats_of(self.game)

    def _last_mover(self) -> Seat:
        return self.board.seats[self.match.states[-2].player - 1]

    def computer_pause(self) -> float:
        """A person who has just released a fish gets time to take that back."""
        if self.match.steps[-1:] == [Step("release")] and not self._last_mover().computer:
            return _TIME_TO_UNDO
        return super().computer_pause() / (2 if len(self.match.legal()) == 1 else 1)

    def undo_refusal(self) -> str | None:
        if refusal := self.match.undo_refusal:
            return refusal
        return "That was the computer's move." if self._last_mover().computer else None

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
        button(
            ui, "menu", FRect(24, 20, TOOL, TOOL), "", self.pause, picture="menu", tip="Menu (Esc)"
        )
        on = self.board.settings.auto_spin
        button(
            ui,
            "auto-spin",
            FRect(box.x, box.y, box.w - 5 * 76, box.h),
            "Auto-spin",
            self.ctx.toggle("auto_spin", self.board.settings),
            picture="check" if on else "spin",
            style="teal" if on else "plain",
            size=28,
            tip=f"Auto-spin is {'on' if on else 'off'}. It stops for every real choice.",
        )
        undo, redo = (FRect(box.right - TOOL - 76 * n, box.y, TOOL, TOOL) for n in (4, 3))
        self.draw_undo(ui, undo, redo)
        self.draw_small_tools(ui, box.right, box.y)

    def results(self) -> Scene:
        rematch = partial(begin, self.ctx, self.board.rules, self.game.info.seats)
        return Results(self.ctx, self.game, rematch)


class HandOver(Dialog):
    """Gives a seat to the computer, or takes it back, in the middle of a game."""

    help_topic = "hooked/hand-over"

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, _("Who plays"))
        self._game = game
        self.size = (1400, 264 + 100 * game.match.rules.options.players)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ui.put(text("The computer plays, as a", 28, BROWN), (box.right - 298, box.y + 30))
        levels = [(level, name) for level, (name, _) in LEVELS.items()]
        for n, seat in enumerate(seats_of(self._game)):
            y = box.y + 96 + 100 * n
            ui.put(art(f"portrait-{seat.portrait}", 88), (box.x, y), "left")
            ui.put(text(seat.name, 32, body=True, width=390), (box.x + 100, y), "left")
            cells = FRect(box.right - 800, y - 34, 800, 70)
            choices(ui, f"seat {n}", cells, levels, seat.computer, partial(self._hand_over, n))
        button(ui, "done", footer(box, 320), "Done", self.back, style="gold", primary=True)

    def _hand_over(self, place: int, level: str | None) -> None:
        seats = list(self._game.info.seats or seats_of(self._game))
        seats[place] = replace(seats[place], computer=level)
        self._game.info.seats = seats
        self.ctx.library.save(self._game)
