"""Setting up a game of Hooked."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.hooked.limits import PLAYERS, QUICK_BOX
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.state import HookedOptions
from game.scenes.common.context import Context
from game.scenes.hooked.board.layout import scenery
from game.scenes.hooked.play import begin
from game.scenes.hooked.seats import COLOURS, LEVELS, PORTRAITS, next_level
from game.scenes.menus.setup import Setup
from game.storage.hooked.settings import HookedSettings
from game.storage.info import Seat
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.input.editing import Entry
from game.ui.render.art import art, icon
from game.ui.render.places import row
from game.ui.render.shapes import dashed, glow, plate
from game.ui.render.text import text
from game.ui.theme import BROWN, STITCH, WHITE, mix
from game.ui.widgets.buttons import button, choices
from game.ui.widgets.field import field
from game.ui.widgets.switches import switch

NAME_LIMIT = 40


@dataclass(eq=False)
class _Player:
    name: Entry
    portrait: str
    computer: str | None = None

    def seat(self) -> Seat:
        name = self.name.value if self.name.value.strip() else self.portrait.capitalize()
        return Seat(name, self.portrait, self.computer)


class HookedSetup(Setup):
    game = "hooked"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.own = ctx.store.of(HookedSettings)
        self.players: list[_Player] = []
        for seat in self.own.seats:
            self._add(seat)
        while len(self.players) < PLAYERS.low:
            self._add()
        self.youngest = self.players[min(self.own.youngest, len(self.players) - 1)]

    def _free(self) -> list[str]:
        return [name for name in PORTRAITS if all(p.portrait != name for p in self.players)]

    def _add(self, seat: Seat | None = None, computer: str | None = None) -> None:
        portrait = seat.portrait if seat and seat.portrait in self._free() else self._free()[0]
        name = Entry(seat.name if seat else portrait.capitalize(), NAME_LIMIT)
        self.players.append(_Player(name, portrait, seat.computer if seat else computer))

    def _remove(self, player: _Player) -> None:
        self.players.remove(player)
        self.youngest = self.players[0] if player is self.youngest else self.youngest

    def _next_portrait(self, player: _Player) -> None:
        """The next free one. At a full table, two players swap."""
        old = player.portrait
        order = PORTRAITS[PORTRAITS.index(old) + 1 :] + PORTRAITS
        new = next((name for name in order if name in self._free()), order[0])
        for each in self.players:
            now = new if each is player else old if each.portrait == new else each.portrait
            if each.name.value == each.portrait.capitalize():
                each.name.value = now.capitalize()
            each.portrait = now

    def remember(self) -> None:
        seats = [player.seat() for player in self.players]
        self.ctx.change(self.own, seats=seats, youngest=self.players.index(self.youngest))

    def start(self) -> None:
        settings, game_set = self.own, self.game_set
        assert isinstance(game_set, HookedSet)
        first, seats = settings.youngest, settings.seats
        options = HookedOptions(len(seats), settings.stacks)
        rules = HookedRules(game_set.quick() if settings.quick else game_set, options)
        begin(self.ctx, rules, seats[first:] + seats[:first])

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ctx, settings = self.ctx, self.own
        ui.show_scenery(scenery(ui))
        words = "Who is fishing? Click a name or a picture to change it. The youngest starts."
        ui.put(text(words, 26, BROWN, body=True, width=box.w), (box.centerx, box.y + 16))
        for n in range(PLAYERS.high):
            cell = row(FRect(box.x, box.y + 56 + n // 3 * 278, box.w, 258), [1, 1, 1], 22)[n % 3]
            if n < len(self.players):
                self._draw_player(ui, cell, n, self.players[n])
                continue
            ui.put(dashed(round(cell.w), cell.h, STITCH), cell.center)
            if n == len(self.players):
                add = FRect(cell.centerx - 170, cell.centery - 86, 340, 78)
                button(ui, "add", add, "Add a player", self._add, picture="plus")
                robot = partial(self._add, None, "regular")
                button(
                    ui, "add computer", add.move(0, 94), "Add a computer", robot, picture="computer"
                )
            else:
                ui.put(icon("person", 90, STITCH), cell.center, alpha=0.5)
        stacks, quick, auto = row(FRect(box.x, box.y + 634, box.w, 88), [1, 1, 1], 22)
        piles = [(3, "3 stacks"), (4, "4 stacks")]
        choices(
            ui,
            "stacks",
            stacks.inflate(0, -14),
            piles,
            settings.stacks,
            lambda n: ctx.change(self.own, stacks=n),
        )
        note = f"Catch boxes of {QUICK_BOX} slots at most"
        switch(
            ui,
            "quick",
            quick,
            "Quick game",
            settings.quick,
            ctx.toggle("quick", self.own),
            note,
        )
        switch(
            ui,
            "auto-spin",
            auto,
            "Auto-spin",
            settings.auto_spin,
            ctx.toggle("auto_spin", self.own),
            "Stops for every real choice",
        )
        self.draw_footer(ui, box)

    def _draw_player(self, ui: Ui, box: FRect, n: int, player: _Player) -> None:
        colour = COLOURS[player.portrait]
        card = plate(
            round(box.w), box.h, mix(colour, WHITE, 0.2), colour, radius=22, lip=6, shadow=3
        )
        ui.put(card, box.center)
        face = FRect(box.x + 14, box.y + 14, 132, 132)
        change = partial(self._next_portrait, player)
        look = ui.add(
            Control(
                f"portrait {n}", face, change, tip="Change the picture", repeats=True, radius=66
            )
        )
        ui.put(glow(112, 112, 56), face.move(0, 2).center, alpha=look.lift)
        ui.put(art(f"portrait-{player.portrait}", 132), face.center)
        name = FRect(face.right + 10, box.y + 70, box.w - 176, 68)
        field(ui, f"name {n}", name, "Name", player.name, player.portrait.capitalize())
        ui.put(text(f"Player {n + 1}", 28, WHITE, outline=2.5), (name.x, box.y + 38), "left")
        why_not = (
            None
            if len(self.players) > PLAYERS.low
            else "Hooked needs two players. One can be the computer."
        )
        remove = FRect(box.right - 68, box.y + 12, 50, 50)
        button(
            ui,
            f"remove {n}",
            remove,
            "",
            partial(self._remove, player),
            picture="close",
            why_not=why_not,
            tip="Remove this player",
        )
        who, first = row(FRect(box.x + 18, box.bottom - 102, box.w - 36, 82), [1, 1], 12)
        level, tip = LEVELS[player.computer]
        button(
            ui,
            f"level {n}",
            who,
            level,
            partial(setattr, player, "computer", next_level(player.computer)),
            picture="computer" if player.computer else "person",
            size=28,
            note="computer" if player.computer else "or computer",
            tip=f"{tip} Click to change who plays this seat.",
            repeats=True,
        )
        on = player is self.youngest
        button(
            ui,
            f"youngest {n}",
            first,
            "Youngest",
            partial(setattr, self, "youngest", player),
            picture="check" if on else None,
            style="teal" if on else "plain",
            size=28,
        )
