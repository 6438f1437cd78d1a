"""How the events of Hooked are animated."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine import Moment
from game.engine.hooked import state as events
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import BAIT
from game.engine.hooked.state import HookedState
from game.scenes.common.flyer import Flyer
from game.scenes.hooked.board import spinner, tiles
from game.scenes.hooked.board.catch_box import counter_places, slot_boxes
from game.scenes.hooked.board.layout import TILE, Layout
from game.ui.render.art import art
from game.ui.render.pen import Point
from game.ui.timeline import (
    IN_CUBIC,
    IN_OUT_SINE,
    IN_QUAD,
    OUT_BACK,
    OUT_CUBIC,
    OUT_QUAD,
    OUT_QUART,
    Script,
    Timeline,
    arc,
    clamp,
    lerp,
)

RESTING_BEND = 0.5
_PILE_ZOOM = 0.42


class Animations:
    """What is drawn besides the shown state, and the scripts that change it."""

    def __init__(
        self,
        rules: HookedRules,
        timeline: Timeline,
        layout: Callable[[], Layout],
        show: Callable[[HookedState], None],
        sound: Callable[[str], None],
    ) -> None:
        self._rules, self._time, self._layout = rules, timeline, layout
        self._show, self._sound = show, sound
        self.flyers: list[Flyer] = []
        self.in_air = 0
        """How many of the last drawn tiles are flyers for now."""
        self.slot: float | None = None
        """Where the hooked fish is, while it moves."""
        self.bend = RESTING_BEND
        self.slack = 0.0
        self.needle = 0.0
        self.spinning = False
        self.spin_way = 1
        self.lit = 0.0
        self.splash: tuple[Point, float] | None = None
        self.banner: tuple[str, float] | None = None
        self.away = 0.0
        self.uncounted = 0
        """Stars that are in the box but not yet in the score."""
        self.sinking: Flyer | None = None

    def rest(self, state: HookedState) -> None:
        self.lit = 0 if state.spun is None else 1
        if state.spun is not None:
            self.needle = spinner.resting_angle(self._rules.set.spinner, state.spun, state.spins)

    def drawn_place(self, state: HookedState, index: int) -> Point:
        layout, tile = self._layout(), state.drawn[index]
        if state.luring:
            return layout.lure_place(index)
        fish = self._rules.fish.get(tile)
        return layout.slot(fish.slot) if fish else (layout.w / 2, layout.lane)

    def perform(self, before: HookedState, moment: Moment[HookedState]) -> Script:
        event, after = moment
        match event:
            case events.TileDrawn(tile, stack):
                yield from self._draw(after, tile, stack)
            case events.TileChosen(tile, other):
                yield from self._choose(before, after, tile, other)
            case events.TokenKept(tile):
                yield from self._keep_token(before, after, tile)
            case events.TokenSpent(tile):
                yield from self._spend_token(after, tile)
            case events.Spun(wedge):
                yield from self._spin(after, wedge)
            case events.FishMoved(_, start, end):
                self._show(after)
                yield from self._reel(start, end)
            case events.FishLanded():
                yield from self._splash(self._layout().slot(0))
            case events.FishLost(fish):
                yield from self._lose(before, fish)
            case events.FishKept(fish):
                yield from self._keep(before, after, fish)
            case events.FishReleased(fish):
                self._show(self._lifted(before))
                self._sound("splash")
                yield from self._discard(self._flyer(fish, self._layout().slot(0)), 0.5)
            case events.Reshuffled():
                yield from self._reshuffle(before, after)
            case events.TurnStarted():
                yield from self._change_turn(after)
        self.flyers, self.in_air = [], 0

    def _flyer(self, tile: str, at: Point) -> Flyer:
        flyer = Flyer(
            partial(tiles.tile, tiles.face_of(self._rules, tile)), at, back=tiles.tile_back
        )
        self.flyers.append(flyer)
        return flyer

    def _lifted(self, state: HookedState) -> HookedState:
        """The picture of a state while its fish is in the air."""
        return replace(state, fish=None, slot=None)

    def _fly(
        self, flyer: Flyer, end: Point, zoom: float, seconds: float, height: float = 70
    ) -> Script:
        start, size = flyer.at, flyer.zoom
        for t in self._time.over(seconds, OUT_CUBIC):
            flyer.at, flyer.zoom = arc(start, end, t, height), lerp(size, zoom, t)
            yield

    def _discard(self, flyer: Flyer, seconds: float = 0.38) -> Script:
        return self._fly(flyer, self._layout().discard, _PILE_ZOOM, seconds)

    def _draw(self, after: HookedState, tile: str, stack: int) -> Script:
        start = self._layout().stack(stack, len(after.stacks)).center
        flyer, self.in_air, self.lit = self._flyer(tile, start), 1, 0
        self._show(after)
        self._sound("flip")
        for t in self._time.over(0.62):
            swim = OUT_CUBIC(t)
            flyer.at = arc(start, self.drawn_place(after, len(after.drawn) - 1), swim, 90)
            flyer.zoom, flyer.turned = lerp(_PILE_ZOOM, 1, swim), IN_OUT_SINE(clamp(t / 0.52))
            yield

    def _choose(self, before: HookedState, after: HookedState, tile: str, other: str) -> Script:
        place, self.in_air = before.drawn.index(tile), 2
        dropped = self._flyer(other, self.drawn_place(before, 1 - place))
        chosen = self._flyer(tile, start := self.drawn_place(before, place))
        self._sound("place")
        for _ in self._discard(dropped):
            chosen.at = arc(
                start, self.drawn_place(after, 0), (1 - dropped.zoom) / (1 - _PILE_ZOOM)
            )
            yield

    def _counter(self, state: HookedState, tile: str) -> Point:
        box = self._layout().boxes[state.player - 1]
        x, y = counter_places(box.w)[tile != BAIT]
        return box.x + x, box.y + y

    def _keep_token(self, before: HookedState, after: HookedState, tile: str) -> Script:
        self._sound("token")
        yield from self._time.hold(0.55)
        flyer, self.in_air = self._flyer(tile, self.drawn_place(before, 0)), 1
        yield from self._fly(flyer, self._counter(after, tile), 0.2, 0.38)

    def _spend_token(self, after: HookedState, tile: str) -> Script:
        flyer = Flyer(partial(art, f"token-{tile}", 80), self._counter(after, tile), zoom=0.5)
        self.flyers = [flyer]
        self._sound("token")
        yield from self._fly(flyer, self._layout().discard, 1, 0.38, 110)

    def _spin(self, after: HookedState, wedge: int) -> Script:
        wedges, start, way = self._rules.set.spinner, self.needle, self.spin_way
        goal = spinner.resting_angle(wedges, wedge, after.spins)
        travel = way * (3 * 360 + (way * (goal - start)) % 360)
        self.lit, self.spinning, self.spin_way = 0, True, 1
        for t in self._time.over(1.4, OUT_QUART):
            under = spinner.wedge_at(wedges, self.needle)
            self.needle = start + travel * t
            if spinner.wedge_at(wedges, self.needle) != under:
                self._sound("tick")
            yield
        self.needle, self.spinning = goal, False
        self._show(after)
        self._sound("green" if wedge > 0 else "red")
        for t in self._time.over(0.2, OUT_QUAD):
            self.lit = t
            yield

    def _reel(self, start: int, end: int) -> Script:
        way = 1 if end > start else -1
        for slot in range(start, end, way):
            self._sound("reel")
            for t in self._time.over(0.22):
                self.slot = slot + way * (1 if t == 1 else (IN_QUAD if way > 0 else OUT_BACK)(t))
                self.bend = RESTING_BEND + math.sin(math.pi * t) * (0.5 if way > 0 else 0.3)
                yield
        self.slot, self.bend = None, RESTING_BEND

    def _splash(self, at: Point) -> Script:
        self._sound("splash")
        for t in self._time.over(0.35, OUT_QUAD):
            self.splash = at, t
            yield
        self.splash = None

    def _lose(self, before: HookedState, fish: str) -> Script:
        x, y = self._layout().slot(self._rules.set.track + 1)
        flyer = self.sinking = self._flyer(fish, (x, y))
        self._show(self._lifted(before))
        self._sound("lost")
        for t in self._time.over(0.6):
            sunk = IN_CUBIC(t)
            flyer.at = x + 14 * sunk, y + 90 * sunk
            flyer.zoom, flyer.alpha = 1 - 0.45 * sunk, 1 - sunk
            self.slack, self.bend = 0.05 + t, RESTING_BEND * (1 - t)
            yield
        self.slack, self.bend, self.sinking = 0, RESTING_BEND, None

    def _keep(self, before: HookedState, after: HookedState, fish: str) -> Script:
        box = self._layout().boxes[after.player - 1]
        slot = slot_boxes(box.w, self._rules.set.box)[len(before.angler.box)].move(box.topleft)
        self._show(self._lifted(before))
        flyer = self._flyer(fish, self._layout().slot(0))
        yield from self._fly(flyer, slot.center, slot.w / TILE[0], 0.45, 170)
        stars, self.flyers = self._rules.fish[fish].stars, []
        self.uncounted = stars
        self._show(after)
        yield from self._splash(slot.center)
        while self.uncounted:
            self.uncounted -= 1
            self._sound("star")
            yield from self._time.hold(min(0.08, 0.8 / stars))

    def _reshuffle(self, before: HookedState, after: HookedState) -> Script:
        layout, count = self._layout(), len(after.stacks)
        filled = [n for n, height in enumerate(after.stacks, 1) if height]
        ends = [layout.stack(n, count).center for n in filled * 3][: len(before.discards)]
        self.flyers = [Flyer(tiles.tile_back, layout.discard, _PILE_ZOOM) for _ in ends]
        self._sound("shuffle")
        for t in self._time.over(1.1):
            self.banner = "Shuffling the discards into new stacks", min(1, t * 6)
            for n, (flyer, end) in enumerate(zip(self.flyers, ends, strict=True)):
                own = clamp(t * 2.5 - 1.5 * n / len(ends))
                flyer.at = arc(layout.discard, end, IN_OUT_SINE(own), 130)
            yield
        self.flyers = []
        self._show(after)
        yield from self._time.hold(0.5)
        self.banner = None

    def _change_turn(self, after: HookedState) -> Script:
        self.lit = 0
        for t in self._time.over(0.16, IN_QUAD):
            self.away = t
            yield
        self._show(after)
        self._sound("turn")
        for t in self._time.over(0.24, OUT_CUBIC):
            self.away, self.banner = 1 - t, ("", t)
            yield
        yield from self._time.hold(0.35)
        self.banner = None
