"""How the events of Hooked are animated."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine import Moment
from game.engine.hooked import state as events
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import BAIT
from game.engine.hooked.state import HookedState
from game.i18n import _
from game.scenes.common.flyer import Flyer
from game.scenes.common.people.seating import Player
from game.scenes.hooked.board import air, dial, drawn_tiles, tiles
from game.scenes.hooked.board.catch_box import counter_places, slot_boxes
from game.scenes.hooked.board.layout import TILE, Layout
from game.scenes.hooked.board.pose import RESTING_BEND, Banner, Pose, Splash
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


class _Flight(NamedTuple):
    seconds: float
    height: float


_DRAW, _DISCARD, _RELEASE = _Flight(0.62, 90), _Flight(0.38, 70), _Flight(0.5, 70)
_KEEP_TOKEN, _SPEND_TOKEN, _KEEP_FISH = _Flight(0.38, 70), _Flight(0.38, 110), _Flight(0.45, 170)
_SHUFFLE = _Flight(1.1, 130)
_PILE_ZOOM, _COUNTER_ZOOM, _TOKEN_WIDTH = 0.42, 0.2, 80
_FLIP_SHARE = 0.52
"""Of a drawn tile's flight."""
_SHOW_TOKEN_SECONDS = 0.55

_SPIN_SECONDS, _SPIN_TURNS, _LIGHT_SECONDS = 1.4, 3, 0.2
_SLOT_SECONDS, _PULL_BEND, _REEL_BEND = 0.22, 0.5, 0.3
_SPLASH_SECONDS = 0.35
_SINK_SECONDS, _SINK_DRIFT, _SINK_DEPTH, _SINK_SHRINK, _FIRST_SLACK = 0.6, 14, 90, 0.45, 0.05
_STAR_SECONDS, _ALL_STARS_SECONDS = 0.08, 0.8

_SHUFFLED_PER_STACK, _SHUFFLE_STAGGER = 3, 1.5
"""The last tile leaves this many flights after the first."""
_SHUFFLE_BANNER_RATE, _SHUFFLE_HOLD_SECONDS = 6, 0.5
_LEAVE_SECONDS, _ARRIVE_SECONDS, _TURN_HOLD_SECONDS = 0.16, 0.24, 0.35


class Animations:
    """The scripts that move the board's `pose`, and step its shown state along."""

    def __init__(
        self,
        rules: HookedRules,
        seats: Callable[[], Sequence[Player]],
        timeline: Timeline,
        layout: Callable[[], Layout],
        show: Callable[[HookedState], None],
        sound: Callable[[str], None],
    ) -> None:
        self._rules, self._seats, self._time, self._layout = rules, seats, timeline, layout
        self._show, self._sound = show, sound
        self.pose = Pose()

    def rest(self, state: HookedState) -> None:
        self.pose.lit = 0 if state.spun is None else 1
        if state.spun is not None:
            self.pose.needle = dial.resting_angle(self._rules.set.spinner, state.spun, state.spins)

    def _drawn_place(self, state: HookedState, index: int) -> Point:
        return drawn_tiles.place(self._rules, self._layout(), state, index)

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
            case events.FishMoved(start=start, end=end):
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
                yield from self._discard(self._flyer(fish, self._layout().slot(0)), _RELEASE)
            case events.Reshuffled():
                yield from self._reshuffle(before, after)
            case events.TurnStarted():
                yield from self._change_turn(after)
        self.pose.flyers, self.pose.in_air = [], 0

    def _flyer(self, tile: str, at: Point) -> Flyer:
        flyer = Flyer(
            partial(tiles.tile, tiles.face_of(self._rules, tile)), at, back=tiles.tile_back
        )
        self.pose.flyers.append(flyer)
        return flyer

    def _lifted(self, state: HookedState) -> HookedState:
        """The picture of a state while its fish is in the air."""
        return replace(state, fish=None, slot=None)

    def _fly(self, flyer: Flyer, end: Point, zoom: float, flight: _Flight) -> Script:
        start, size = flyer.at, flyer.zoom
        for t in self._time.over(flight.seconds, OUT_CUBIC):
            flyer.at, flyer.zoom = arc(start, end, t, flight.height), lerp(size, zoom, t)
            yield

    def _discard(self, flyer: Flyer, flight: _Flight = _DISCARD) -> Script:
        return self._fly(flyer, self._layout().discard, _PILE_ZOOM, flight)

    def _draw(self, after: HookedState, tile: str, stack: int) -> Script:
        start = self._layout().stack(stack, len(after.stacks)).center
        flyer, self.pose.in_air, self.pose.lit = self._flyer(tile, start), 1, 0
        self._show(after)
        self._sound("flip")
        for t in self._time.over(_DRAW.seconds):
            swim = OUT_CUBIC(t)
            end = self._drawn_place(after, len(after.drawn) - 1)
            flyer.at, flyer.zoom = arc(start, end, swim, _DRAW.height), lerp(_PILE_ZOOM, 1, swim)
            flyer.turned = IN_OUT_SINE(clamp(t / _FLIP_SHARE))
            yield

    def _choose(self, before: HookedState, after: HookedState, tile: str, other: str) -> Script:
        place, self.pose.in_air = before.drawn.index(tile), 2
        dropped = self._flyer(other, self._drawn_place(before, 1 - place))
        chosen = self._flyer(tile, start := self._drawn_place(before, place))
        self._sound("place")
        for _frame in self._discard(dropped):
            chosen.at = arc(
                start, self._drawn_place(after, 0), (1 - dropped.zoom) / (1 - _PILE_ZOOM)
            )
            yield

    def _counter(self, state: HookedState, tile: str) -> Point:
        places = counter_places(self._layout().boxes[state.player - 1])
        return places.bait if tile == BAIT else places.lures

    def _keep_token(self, before: HookedState, after: HookedState, tile: str) -> Script:
        self._sound("token")
        yield from self._time.hold(_SHOW_TOKEN_SECONDS)
        flyer, self.pose.in_air = self._flyer(tile, self._drawn_place(before, 0)), 1
        yield from self._fly(flyer, self._counter(after, tile), _COUNTER_ZOOM, _KEEP_TOKEN)

    def _spend_token(self, after: HookedState, tile: str) -> Script:
        token = partial(art, f"token-{tile}", _TOKEN_WIDTH)
        flyer = Flyer(token, self._counter(after, tile), zoom=0.5)
        self.pose.flyers = [flyer]
        self._sound("token")
        yield from self._fly(flyer, self._layout().discard, 1, _SPEND_TOKEN)

    def _spin(self, after: HookedState, wedge: int) -> Script:
        wedges, start, way = self._rules.set.spinner, self.pose.needle, self.pose.spin_way
        goal = dial.resting_angle(wedges, wedge, after.spins)
        travel = way * (_SPIN_TURNS * 360 + (way * (goal - start)) % 360)
        self.pose.lit, self.pose.spinning, self.pose.spin_way = 0, True, 1
        for t in self._time.over(_SPIN_SECONDS, OUT_QUART):
            under = dial.wedge_at(wedges, self.pose.needle)
            self.pose.needle = start + travel * t
            if dial.wedge_at(wedges, self.pose.needle) != under:
                self._sound("tick")
            yield
        self.pose.needle, self.pose.spinning = goal, False
        self._show(after)
        self._sound("green" if wedge > 0 else "red")
        for t in self._time.over(_LIGHT_SECONDS, OUT_QUAD):
            self.pose.lit = t
            yield

    def _reel(self, start: int, end: int) -> Script:
        way, ease, strain = (1, IN_QUAD, _PULL_BEND) if end > start else (-1, OUT_BACK, _REEL_BEND)
        for slot in range(start, end, way):
            self._sound("reel")
            for t in self._time.over(_SLOT_SECONDS):
                self.pose.slot = slot + way * (1 if t == 1 else ease(t))
                self.pose.bend = RESTING_BEND + math.sin(math.pi * t) * strain
                yield
        self.pose.slot, self.pose.bend = None, RESTING_BEND

    def _splash(self, at: Point) -> Script:
        self._sound("splash")
        for t in self._time.over(_SPLASH_SECONDS, OUT_QUAD):
            self.pose.splash = Splash(at, t)
            yield
        self.pose.splash = None

    def _lose(self, before: HookedState, fish: str) -> Script:
        x, y = self._layout().slot(self._rules.set.track + 1)
        flyer = self.pose.sinking = self._flyer(fish, (x, y))
        self._show(self._lifted(before))
        self._sound("lost")
        for t in self._time.over(_SINK_SECONDS):
            sunk = IN_CUBIC(t)
            flyer.at = x + _SINK_DRIFT * sunk, y + _SINK_DEPTH * sunk
            flyer.zoom, flyer.alpha = 1 - _SINK_SHRINK * sunk, 1 - sunk
            self.pose.slack, self.pose.bend = _FIRST_SLACK + t, RESTING_BEND * (1 - t)
            yield
        self.pose.slack, self.pose.bend, self.pose.sinking = 0, RESTING_BEND, None

    def _keep(self, before: HookedState, after: HookedState, fish: str) -> Script:
        box = self._layout().boxes[after.player - 1]
        slot = slot_boxes(box.w, self._rules.set.box)[len(before.angler.box)].move(box.topleft)
        self._show(self._lifted(before))
        flyer = self._flyer(fish, self._layout().slot(0))
        yield from self._fly(flyer, slot.center, slot.w / TILE[0], _KEEP_FISH)
        stars, self.pose.flyers = self._rules.fish[fish].stars, []
        self.pose.uncounted = stars
        self._show(after)
        yield from self._splash(slot.center)
        while self.pose.uncounted:
            self.pose.uncounted -= 1
            self._sound("star")
            yield from self._time.hold(min(_STAR_SECONDS, _ALL_STARS_SECONDS / stars))

    def _reshuffle(self, before: HookedState, after: HookedState) -> Script:
        layout, count = self._layout(), len(after.stacks)
        filled = [n for n, height in enumerate(after.stacks, 1) if height]
        ends = [layout.stack(n, count).center for n in filled * _SHUFFLED_PER_STACK]
        ends = ends[: len(before.discards)]
        self.pose.flyers = [Flyer(tiles.tile_back, layout.discard, _PILE_ZOOM) for _end in ends]
        self._sound("shuffle")
        words = _("Shuffling the discards into new stacks")
        for t in self._time.over(_SHUFFLE.seconds):
            self.pose.banner = Banner(words, min(1, t * _SHUFFLE_BANNER_RATE))
            for n, (flyer, end) in enumerate(zip(self.pose.flyers, ends, strict=True)):
                own = clamp(t * (1 + _SHUFFLE_STAGGER) - _SHUFFLE_STAGGER * n / len(ends))
                flyer.at = arc(layout.discard, end, IN_OUT_SINE(own), _SHUFFLE.height)
            yield
        self.pose.flyers = []
        self._show(after)
        yield from self._time.hold(_SHUFFLE_HOLD_SECONDS)
        self.pose.banner = None

    def _change_turn(self, after: HookedState) -> Script:
        self.pose.lit = 0
        for t in self._time.over(_LEAVE_SECONDS, IN_QUAD):
            self.pose.away = t
            yield
        self._show(after)
        self._sound("turn")
        words = air.turn_words(self._seats()[after.player - 1].short)
        for t in self._time.over(_ARRIVE_SECONDS, OUT_CUBIC):
            self.pose.away, self.pose.banner = 1 - t, Banner(words, t)
            yield
        yield from self._time.hold(_TURN_HOLD_SECONDS)
        self.pose.banner = None
