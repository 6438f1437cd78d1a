"""The final score of Hooked, counted up."""

from msgspec.structs import astuple
from pygame import FRect

from game.engine.hooked.rules import HookedRules
from game.scenes.common.context import Context
from game.scenes.common.dialog import MenuEntry
from game.scenes.common.fish import fish
from game.scenes.hooked.seats import seats_of, verdict
from game.scenes.match.results import GameResults
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action
from game.ui.render.art import art, icon
from game.ui.render.shapes import flat, plate
from game.ui.render.text import text
from game.ui.theme import BROWN, GOLD, TEAL
from game.ui.timeline import Script

_COLUMNS = (("Stars", "star"), ("Tokens", "token-bait"), ("Full box", "trophy"))
_PITCH = 96


class Results(GameResults):
    help_topic = "hooked/results"

    def __init__(self, ctx: Context, game: SavedGame, rematch: Action) -> None:
        super().__init__(ctx, "Final score", game)
        rules, self._state = game.match.rules, game.match.state
        assert isinstance(rules, HookedRules)
        self._rematch, self._seats = rematch, seats_of(game)
        self._parts = [astuple(rules.score(angler)) for angler in self._state.anglers]
        self._winners = rules.winners(self._state)
        self._counted = [0.0] * len(_COLUMNS)
        self.size = (1560, 376 + _PITCH * len(self._seats))

    def scores(self) -> list[list[int]]:
        """As counted so far."""
        return [
            [round(n * share) for n, share in zip(parts, self._counted, strict=True)]
            for parts in self._parts
        ]

    def reveal(self) -> Script:
        for column, seconds in enumerate((1.3, 0.5, 0.4)):
            yield from self.timeline.hold(0.3)
            for t in self.timeline.over(seconds):
                before, self._counted[column] = self.scores(), t
                if self.scores() != before:
                    self.ctx.sound("star")
                yield
        self.celebrate()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        outcome = verdict(self._seats, self._winners)
        words = text("Counting…" if self.busy else outcome, 56, TEAL, width=box.w - 240)
        headline = ui.put(words, (box.centerx, box.y + 44))
        if not self.busy:
            for x in (headline.left - 60, headline.right + 60):
                ui.put(art("trophy", 88), (x, headline.centery))
        xs = [box.right - 590 + 165 * n for n in range(4)]
        for x, (label, picture) in zip(xs, _COLUMNS, strict=False):
            heading = ui.put(text(label, 26, BROWN, width=112), (x + 18, box.y + 124))
            ui.put(icon(picture, 32), (heading.left - 4, heading.centery), "right")
        ui.put(text("Total", 26, BROWN), (xs[3], box.y + 124))
        scores = self.scores()
        for rank, n in enumerate(sorted(range(len(scores)), key=lambda n: -sum(scores[n]))):
            y = box.y + 152 + ui.glide(f"rank {n}", _PITCH * rank, 0.35)
            self._draw_row(ui, FRect(box.x, y, box.w, _PITCH - 10), n, xs, scores[n])
        self.draw_buttons(
            ui, box.inflate(-400, 0), [MenuEntry("rematch", "Rematch", "play", self._rematch)]
        )

    def _draw_row(self, ui: Ui, box: FRect, n: int, xs: list[float], parts: list[int]) -> None:
        seat, won = self._seats[n], n + 1 in self._winners and not self.busy
        strip = plate(box.w, box.h, "#FFE9A0", GOLD) if won else flat(box.w, box.h, "#FFFDF4", 16)
        ui.put(strip, box.center)
        ui.put(art(f"portrait-{seat.portrait}", 84), (box.x + 54, box.centery))
        if won:
            ui.put(art("crown", 52, angle=-22), (box.x + 22, box.top + 4))
        ui.put(text(seat.name, 34, body=True, width=330), (box.x + 108, box.centery), "left")
        for place, species in enumerate(self._state.anglers[n].box):
            at = (
                box.x + 480 + 62 * (place // 2) + 14 * (place % 2),
                box.centery - 18 + 36 * (place % 2),
            )
            ui.put(fish(species, 66, 40), at)
        for x, points, share in zip(xs, parts, self._counted, strict=False):
            if share:
                ui.put(
                    text(str(points) if x == xs[0] else f"+{points}" if points else "–", 38),
                    (x, box.centery),
                )
        ui.put(text(str(sum(parts)), 54), (xs[3], box.centery))
