"""The Hooked board: which pieces it has, from the back to the front."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine import Moment, Step
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState
from game.scenes.common.context import Context
from game.scenes.hooked.board import (
    air,
    angler,
    catch_box,
    drawn_tiles,
    fight,
    piles,
    prompt,
    spinner,
    tiles,
    track,
)
from game.scenes.hooked.board.animations import Animations
from game.scenes.hooked.board.layout import Layout, layout_for
from game.scenes.hooked.board.view import View
from game.scenes.match.board import Board, Offer
from game.storage.hooked.settings import HookedSettings
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.timeline import Script

_MOST_WARMED = 12
"""More kinds of tile than this would only push each other out of the cache."""


class HookedBoard(Board[HookedState]):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        assert isinstance(game.match.rules, HookedRules)
        self.rules = game.match.rules
        super().__init__(ctx, game)
        self.settings = ctx.store.of(HookedSettings)
        show = partial(setattr, self, "shown")
        self.animations = Animations(
            self.rules, lambda: self.seats, self.timeline, self._layout, show, ctx.sound
        )
        self.jump(self.shown)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def _layout(self) -> Layout:
        ui = self.ctx.stage.ui
        return layout_for(ui.w, ui.h, self.rules.set.track, self.rules.options.players)

    def _view(self, offer: Offer) -> View:
        return View(
            self.rules,
            self._layout(),
            self.seats,
            self.shown,
            self.animations.pose,
            offer,
            busy=self.timeline.busy,
            shows_odds=self.settings.odds,
        )

    def area(self, ui: Ui, name: str) -> FRect:
        return self._layout().area(name)

    def next_click(self, step: Step) -> str:
        if step.verb == "choose":
            return drawn_tiles.control_key(self.shown.drawn.index(step.id))
        return spinner.CONTROL_KEY if step.verb == "spin" else str(step)

    def jump(self, state: HookedState) -> None:
        super().jump(state)
        self.animations.rest(state)

    def perform(self, moment: Moment[HookedState]) -> Script:
        return self.animations.perform(self.shown, moment)

    def warm(self, ui: Ui) -> Iterator[object]:
        layout = self._layout()
        slot = catch_box.slot_boxes(layout.boxes[0].w, self.rules.set.box)[0]
        yield tiles.tile_back()
        yield from spinner.warm(layout, self.rules.set.spinner)
        for tile in self.rules.tiles[-_MOST_WARMED:]:
            face = tiles.face_of(self.rules, tile)
            yield tiles.tile(face)
            yield tiles.small_tile(face, slot.w, slot.h), piles.discarded(face)
        for seat in self.seats:
            yield angler.figure(seat.portrait), prompt.portrait(seat)
        yield from air.warm([seat.short for seat in self.seats])
        yield from piles.warm()
        yield from angler.all_rods()

    def draw(self, ui: Ui, offer: Offer) -> None:
        view = self._view(offer)
        ui.show_scenery(view.layout.scenery())
        track.draw(ui, view)
        spinner.draw(ui, view)
        piles.draw(ui, view)
        catch_box.draw(ui, view)
        fight.draw(ui, view)
        drawn_tiles.draw(ui, view)

    def draw_prompt(self, ui: Ui, offer: Offer) -> None:
        prompt.draw(ui, self._view(offer), self.news)

    def draw_above(self, ui: Ui) -> None:
        air.draw(ui, self._layout(), self.animations.pose)
