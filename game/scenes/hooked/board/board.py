"""The Hooked board: its pieces in their places, and what clicking them means."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ParamSpec

from pygame import FRect

from game.engine import Moment, Step
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.words import counted
from game.scenes.common.context import Context
from game.scenes.hooked.board import angler, catch_box, piles, spinner, tiles, track
from game.scenes.hooked.board.animations import Animations
from game.scenes.hooked.board.layout import TILE, Layout, layout_for
from game.scenes.hooked.board.prompt import draw_prompt, odds_notes
from game.scenes.hooked.seats import seats_of, short
from game.scenes.match.board import Board, Offer
from game.storage.hooked.settings import HookedSettings
from game.storage.info import Seat
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art
from game.ui.render.pen import Point
from game.ui.render.shapes import glow, ribbon, tag
from game.ui.render.sprites import Sprite, sized
from game.ui.theme import GOLD, INK
from game.ui.timeline import Script

P = ParamSpec("P")

_NOT_NOW = {
    Phase.START: "Draw a tile first.",
    Phase.DRAW: "Draw the lure's tiles first.",
    Phase.CHOOSE: "Choose one of the two tiles first.",
    Phase.SPIN: "There is a fish on the line: spin for it.",
    Phase.OFFER: "Accept this spin or use bait first.",
    Phase.LANDED: "Keep or release the fish first.",
}


def _turn_of(seat: Seat) -> str:
    return f"{short(seat.name)}'s turn"


def _banner(words: str) -> Sprite:
    return ribbon(words, 52, GOLD, INK)


class HookedBoard(Board[HookedState]):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        assert isinstance(game.match.rules, HookedRules)
        self.rules = game.match.rules
        super().__init__(ctx, game)
        self.settings = ctx.store.of(HookedSettings)
        self.seats = seats_of(game)
        self.motion = Animations(
            self.rules, self.timeline, self._layout, partial(setattr, self, "shown"), ctx.sound
        )
        self.jump(self.shown)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def _layout(self) -> Layout:
        ui = self.ctx.stage.ui
        return layout_for(ui.w, ui.h, self.rules.set.track, self.rules.options.players)

    def area(self, ui: Ui, name: str) -> FRect:
        return self._layout().area(name)

    def next_click(self, step: Step) -> str:
        if step.verb == "choose":
            return f"choose {self.shown.drawn.index(step.id) + 1}"
        return "spinner" if step.verb == "spin" else str(step)

    def jump(self, state: HookedState) -> None:
        super().jump(state)
        self.motion.rest(state)

    def perform(self, moment: Moment[HookedState]) -> Script:
        return self.motion.perform(self.shown, moment)

    def warm(self, ui: Ui) -> Iterator[object]:
        box, wedges = self._layout().boxes[0], self.rules.set.spinner
        slot = catch_box.slot_boxes(box.w, self.rules.set.box)[0]
        yield tiles.tile_back(), spinner.needle()
        yield self._dial(spinner.dial_glow)
        # More kinds of tile than this would only push each other out of the cache.
        for face in (tiles.face_of(self.rules, tile) for tile in self.rules.tiles[-12:]):
            yield tiles.tile(face)
            yield tiles.small_tile(face, slot.w, slot.h), piles.discarded(face)
        for seat in self.seats:
            yield angler.figure(seat.portrait), art(f"portrait-{seat.portrait}", 94)
            yield _banner(_turn_of(seat))
        yield from piles.warm()
        yield art("splash", 230, False), art("splash", 230, True)
        for index in range(len(wedges)):
            yield self._dial(spinner.lit_wedge, index, len(wedges))
        yield from angler.all_rods()

    def _dial(self, make: Callable[P, Sprite], *args: P.args, **kwargs: P.kwargs) -> Sprite:
        return sized(self._layout().spinner.w / spinner.SIDE, make, *args, **kwargs)

    def _why_not(self, step: Step, offer: Offer, reason: str = "") -> str | None:
        if step in offer.steps:
            return None
        return offer.why_not or reason or _NOT_NOW.get(self.shown.phase, "Just a moment.")

    def draw(self, ui: Ui, offer: Offer) -> None:
        layout, state, motion = self._layout(), self.shown, self.motion
        ui.show_scenery(layout.scenery())
        ui.still(
            track.draw_track,
            layout,
            self.rules.set,
            state.slot if motion.slot is None else round(motion.slot),
        )
        self._draw_spinner(ui, layout, offer)
        self._draw_stacks(ui, layout, offer)
        self._draw_discards(ui, layout)
        self._draw_boxes(ui, layout)
        self._draw_fishing(ui, layout)
        self._draw_drawn(ui, offer)

    def draw_prompt(self, ui: Ui, offer: Offer) -> None:
        box, odds = self._layout().prompt, self.settings.odds
        draw_prompt(ui, box, self.rules, self.shown, self.seats, offer, odds, self.news)

    def draw_above(self, ui: Ui) -> None:
        layout, motion = self._layout(), self.motion
        for flyer in motion.flyers:
            flyer.draw(ui)
        if motion.splash:
            (x, y), t = motion.splash
            for side in (-1, 1):
                drops = art("splash", 230, side > 0)
                ui.put(
                    drops,
                    (x + side * 36 * t, y - 20 - 50 * t),
                    zoom=0.6 + 0.6 * t,
                    alpha=min(1, 3 - 3 * t),
                )
        if motion.banner:
            words, shown = motion.banner
            words = words or _turn_of(self.seats[self.shown.player - 1])
            ui.put(_banner(words), (layout.w / 2, layout.lane + 20 * (1 - shown)), alpha=shown)

    def _draw_spinner(self, ui: Ui, layout: Layout, offer: Offer) -> None:
        box, wedges, motion, spin = (
            layout.spinner,
            self.rules.set.spinner,
            self.motion,
            Step("spin"),
        )

        def flick(start: Point, end: Point) -> None:
            x, y = start[0] - box.centerx, start[1] - box.centery
            motion.spin_way = 1 if x * (end[1] - start[1]) >= y * (end[0] - start[0]) else -1
            offer.take(spin)

        lift = 0.0
        if not self.timeline.busy:
            control = Control(
                "spinner",
                box.inflate(-16, -16),
                partial(offer.take, spin),
                self._why_not(spin, offer),
                drop=flick,
                primary=True,
                radius=box.w,
            )
            lift = ui.add(control).lift
        if spin in offer.steps:
            ui.put(self._dial(spinner.dial_glow), box.center, alpha=0.7 + 0.3 * lift)
        ui.put(self._dial(spinner.dial, wedges), box.center)
        if motion.lit:
            index = spinner.wedge_at(wedges, motion.needle)
            at = spinner.wedge_centre(index, len(wedges), box)
            ui.put(self._dial(spinner.lit_wedge, index, len(wedges)), at, alpha=motion.lit)
        if motion.spinning or lift:
            ui.put(self._dial(spinner.needle), box.center, angle=motion.needle + 6 * lift)
        else:
            ui.put(self._dial(spinner.resting_needle, motion.needle), box.center)

    def _draw_stacks(self, ui: Ui, layout: Layout, offer: Offer) -> None:
        stacks = self.shown.stacks
        for number, height in enumerate(stacks, 1):
            box, step, lift = layout.stack(number, len(stacks)), Step("draw", n=number), 0.0
            if not self.timeline.busy:
                why_not = self._why_not(step, offer, "" if height else "This stack is empty.")
                draw, keys = partial(offer.take, step), (str(number),)
                lift = ui.add(Control(str(step), box, draw, why_not, keys=keys, primary=True)).lift
            piles.draw_stack(ui, box, height, lift, step in offer.steps)

    def _draw_discards(self, ui: Ui, layout: Layout) -> None:
        discards = self.shown.discards
        top = [tiles.face_of(self.rules, tile) for tile in discards[-2:]]
        box = piles.draw_discards(ui, layout.discard, top, len(discards))
        if discards:
            self._explain(ui, "discards", box, discards[-1])

    def _explain(self, ui: Ui, key: str, box: FRect, tile: str) -> None:
        face = tiles.face_of(self.rules, tile)
        enlarged = partial(sized, 1.3, tiles.tile, face)
        ui.add(Control(key, box, tip=tiles.explain(face), picture=enlarged, tabs=False))

    def _draw_boxes(self, ui: Ui, layout: Layout) -> None:
        state, rules = self.shown, self.rules
        for n, (seat, player) in enumerate(zip(self.seats, state.anglers, strict=True)):
            active = n + 1 == state.player
            score = rules.score(player).total - self.motion.uncounted * active
            kept = tuple(rules.fish[fish] for fish in player.box)
            counts, lit = (player.bait, player.lures, score), active and not rules.is_over(state)
            ui.still(catch_box.draw_box, layout, n, seat, rules.set.box, kept, counts, lit)
            if not self.timeline.busy:
                self._explain_box(ui, layout.boxes[n], n)

    def _explain_box(self, ui: Ui, box: FRect, n: int) -> None:
        player = self.shown.anglers[n]
        tip = (
            f"{self.seats[n].name}: {counted(self.rules.score(player).stars, 'star')}, "
            f"{player.bait} bait and {counted(player.lures, 'lure')}.\n"
            + "\n".join(tiles.TOKEN_USES.values())
        )
        ui.add(Control(f"box {n}", FRect(box.topleft, (box.w, 68)), tip=tip, tabs=False))
        slots = catch_box.slot_boxes(box.w, self.rules.set.box)
        for place, fish in enumerate(player.box):
            self._explain(ui, f"box {n} {place}", slots[place].move(box.topleft), fish)

    def _draw_fishing(self, ui: Ui, layout: Layout) -> None:
        state, motion = self.shown, self.motion
        at: Point | None = motion.sinking.at if motion.sinking else None
        if state.fish and state.slot is not None:
            x, y = layout.slot(state.slot if motion.slot is None else motion.slot)
            at = x, y + 3 * ui.wave(2.4)
        hook = (at[0] - TILE[0] / 2 - 4, at[1] - 44) if at else None
        offered = state.phase is Phase.OFFER and state.spun and not self.timeline.busy
        end = self.rules.destination(state.slot or 0, state.spun or 0)
        if offered:
            track.draw_ghost(ui, layout, state.fish or "", end, state.spun or 0)
        portrait = self.seats[state.player - 1].portrait
        angler.draw_angler(
            ui, layout, portrait, motion.bend if at else 0, hook, motion.slack, motion.away
        )
        if state.fish and at and hook:
            box = ui.put(tiles.tile(self.rules.fish[state.fish]), at)
            ui.put(art("icon-hook", 54, True), (hook[0] + 9, hook[1] - 10), "top")
            self._explain(ui, "hooked", box, state.fish)
        if offered:
            track.draw_arrow(ui, layout, state.slot or 0, end, state.spun or 0)

    def _draw_drawn(self, ui: Ui, offer: Offer) -> None:
        state = self.shown
        choosing = state.phase is Phase.CHOOSE and not self.timeline.busy
        notes = odds_notes(self.rules, state) if choosing and self.settings.odds else {}
        for index, tile in enumerate(state.drawn[: len(state.drawn) - self.motion.in_air]):
            box, step, lift = FRect((0, 0), TILE), Step("choose", tile), 0.0
            box.center, face = (
                self.motion.drawn_place(state, index),
                tiles.face_of(self.rules, tile),
            )
            if choosing:
                key = str(index + 1)
                control = Control(
                    f"choose {key}",
                    box.copy(),
                    partial(offer.take, step),
                    self._why_not(step, offer),
                    tiles.explain(face),
                    keys=(key,),
                    primary=True,
                    radius=26,
                )
                lift = ui.add(control).lift
            box.y -= 10 * lift
            if step in offer.steps:
                ui.put(
                    glow(TILE[0] - 4, TILE[1] - 4, 26),
                    box.center,
                    alpha=max(lift, ui.pulse() - 0.2),
                )
            ui.put(tiles.tile(face), box.center)
            if choosing and (
                note := notes.get(
                    step, "" if tile in self.rules.fish else "Keep it; your turn ends"
                )
            ):
                ui.put(tag(note, 26), (box.centerx, box.top - 44))
