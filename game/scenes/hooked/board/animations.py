"""Which script each event of Hooked gets, and the scripts of its tiles and turns."""

from functools import partial

from game.engine import Moment
from game.engine.hooked import state as events
from game.engine.hooked.state import HookedState, Phase
from game.i18n import _
from game.scenes.hooked.board import air, dial, drawn_tiles, fight_animations, tiles
from game.scenes.hooked.board.pose import Banner, Pose
from game.scenes.hooked.board.scripts import Flight, Studio
from game.scenes.pieces.flyer import Flyer
from game.ui.render.art import art
from game.ui.render.pen import Point
from game.ui.timeline import IN_OUT_SINE, IN_QUAD, OUT_CUBIC, Script, arc, clamp, lerp

_DRAW, _DISCARD, _SHUFFLE = Flight(0.42, 90), Flight(0.38, 70), Flight(1.1, 130)
_KEEP_TOKEN, _SPEND_TOKEN = Flight(0.38, 70), Flight(0.38, 110)
_PILE_ZOOM, _COUNTER_ZOOM, _TOKEN_WIDTH = 0.42, 0.2, 80
_FLIP_SHARE = 0.76
"""Of a drawn tile's flight."""
_SHOW_TOKEN_SECONDS = 0.4

_SHUFFLED_PER_STACK, _SHUFFLE_STAGGER = 3, 1.5
"""The last tile leaves this many flights after the first."""
_SHUFFLE_BANNER_RATE, _SHUFFLE_HOLD_SECONDS = 6, 0.3
_LEAVE_SECONDS, _ARRIVE_SECONDS, _TURN_HOLD_SECONDS = 0.12, 0.2, 0.2


def _is_choosing_a_top(state: HookedState) -> bool:
    return bool(state.tops) and state.phase in (Phase.START, Phase.DRAW)


def hold_up(studio: Studio, state: HookedState) -> Script:
    """Where a move has led to a choice in clear water, the tiles on show rise from their stacks."""
    if _is_choosing_a_top(state) and studio.pose.raised < 1:
        for t in studio.time.over(0.22, OUT_CUBIC):
            studio.pose.raised = t
            yield


def rest(studio: Studio, state: HookedState) -> None:
    """The pose of a state that is shown at once."""
    pose = studio.pose = Pose(needle=studio.pose.needle, lit=0 if state.spun is None else 1)
    pose.raised = _is_choosing_a_top(state)
    if state.spun is not None:
        pose.needle = dial.resting_angle(studio.rules.spinner(state), state.spun, state.spins)


def perform(studio: Studio, before: HookedState, moment: Moment[HookedState]) -> Script:
    event, after = moment
    match event:
        case events.TileShown(stack=stack):
            yield from _turn_up(studio, after, stack)
        case events.TileDrawn(tile, stack) if before.tops:
            yield from _draw_from_show(studio, before, after, tile, stack)
        case events.TileDrawn(tile, stack):
            yield from _draw(studio, after, tile, stack)
        case events.TileChosen(tile, other):
            yield from _choose(studio, before, after, tile, other)
        case events.TokenKept(tile):
            yield from _keep_token(studio, before, after, tile)
        case events.TokenSpent(tile):
            yield from _spend_token(studio, after, tile)
        case events.FishHooked(fish):
            yield from fight_animations.emerge(studio, after, fish)
        case events.Spun(wedge):
            yield from fight_animations.spin(studio, before, after, wedge)
        case events.FishMoved():
            yield from fight_animations.move(studio, before, after)
        case events.FishLanded(fish):
            yield from fight_animations.land(studio, after, fish)
        case events.FishLost(fish):
            yield from fight_animations.lose(studio, before, fish)
        case events.FishKept(fish):
            yield from fight_animations.keep(studio, before, after, fish)
        case events.FishReleased(fish):
            yield from fight_animations.release(studio, before, fish)
        case events.Reshuffled():
            yield from _reshuffle(studio, before, after)
        case events.TurnStarted():
            yield from _change_turn(studio, after)
    studio.pose.clear_the_air()


def _drawn_place(studio: Studio, state: HookedState, index: int) -> Point:
    return drawn_tiles.place(studio.rules, studio.layout(), state, index)


def _draw(studio: Studio, after: HookedState, tile: str, stack: int) -> Script:
    pose, start = studio.pose, studio.layout().stack(stack, len(after.stacks)).center
    flyer, pose.in_air, pose.lit = studio.flyer(after, tile, start), 1, 0
    pose.moods, pose.gloating = {}, False
    studio.show(after)
    studio.sound("flip")
    for t in studio.time.over(_DRAW.seconds):
        swim, end = OUT_CUBIC(t), _drawn_place(studio, after, len(after.drawn) - 1)
        flyer.at, flyer.zoom = arc(start, end, swim, _DRAW.height), lerp(_PILE_ZOOM, 1, swim)
        flyer.turned = IN_OUT_SINE(clamp(t / _FLIP_SHARE))
        yield


def _draw_from_show(
    studio: Studio, before: HookedState, after: HookedState, tile: str, stack: int
) -> Script:
    """The others sink back onto their stacks, and a lure's first tile joins its second."""
    pose, taken = studio.pose, studio.layout().on_show(stack, len(after.stacks)).center
    starts = [*(_drawn_place(studio, before, n) for n in range(len(before.drawn))), taken]
    flyers = [
        studio.flyer(after, *each) for each in zip((*before.drawn, tile), starts, strict=True)
    ]
    pose.in_air, pose.lit, pose.moods, pose.gloating = len(flyers), 0, {}, False
    studio.show(after)
    studio.sound("place")
    for t in studio.time.over(0.3, OUT_CUBIC):
        pose.raised = 1 - t
        for n, (flyer, start) in enumerate(zip(flyers, starts, strict=True)):
            flyer.at = arc(start, _drawn_place(studio, after, n), t, 40)
        yield


def _turn_up(studio: Studio, after: HookedState, stack: int) -> Script:
    studio.show(after)
    studio.sound("flip")
    for t in studio.time.over(0.16, IN_OUT_SINE):
        studio.pose.turning = stack, t
        yield


def _choose(
    studio: Studio, before: HookedState, after: HookedState, tile: str, other: str
) -> Script:
    place, studio.pose.in_air = before.drawn.index(tile), 2
    dropped = studio.flyer(before, other, _drawn_place(studio, before, 1 - place))
    chosen = studio.flyer(before, tile, start := _drawn_place(studio, before, place))
    studio.sound("place")
    for _frame in studio.fly(dropped, studio.layout().discard, _PILE_ZOOM, _DISCARD):
        way = (1 - dropped.zoom) / (1 - _PILE_ZOOM)
        chosen.at = arc(start, _drawn_place(studio, after, 0), way)
        yield


def _keep_token(studio: Studio, before: HookedState, after: HookedState, tile: str) -> Script:
    studio.sound("token")
    yield from studio.time.hold(_SHOW_TOKEN_SECONDS)
    flyer, studio.pose.in_air = studio.flyer(before, tile, _drawn_place(studio, before, 0)), 1
    yield from studio.fly(flyer, studio.counter(after.player, tile), _COUNTER_ZOOM, _KEEP_TOKEN)


def _spend_token(studio: Studio, after: HookedState, tile: str) -> Script:
    token = partial(art, f"token-{tile}", _TOKEN_WIDTH)
    flyer = Flyer(token, studio.counter(after.player, tile), zoom=0.5)
    studio.pose.flyers = [flyer]
    studio.sound("token")
    yield from studio.fly(flyer, studio.layout().discard, 1, _SPEND_TOKEN)


def _reshuffle(studio: Studio, before: HookedState, after: HookedState) -> Script:
    pose, layout, count = studio.pose, studio.layout(), len(after.stacks)
    filled = [n for n, height in enumerate(after.stacks, 1) if height]
    ends = [layout.stack(n, count).center for n in filled * _SHUFFLED_PER_STACK]
    ends = ends[: len(before.discards)]
    pose.flyers = [Flyer(tiles.tile_back, layout.discard, _PILE_ZOOM) for _end in ends]
    studio.sound("shuffle")
    words = _("Shuffling the discards into new stacks")
    for t in studio.time.over(_SHUFFLE.seconds):
        pose.banner = Banner(words, min(1, t * _SHUFFLE_BANNER_RATE))
        for n, (flyer, end) in enumerate(zip(pose.flyers, ends, strict=True)):
            own = clamp(t * (1 + _SHUFFLE_STAGGER) - _SHUFFLE_STAGGER * n / len(ends))
            flyer.at = arc(layout.discard, end, IN_OUT_SINE(own), _SHUFFLE.height)
        yield
    pose.flyers = []
    studio.show(after)
    yield from studio.time.hold(_SHUFFLE_HOLD_SECONDS)


def _change_turn(studio: Studio, after: HookedState) -> Script:
    pose = studio.pose
    pose.lit = 0
    for t in studio.time.over(_LEAVE_SECONDS, IN_QUAD):
        pose.away = t
        yield
    studio.show(after)
    studio.sound("turn")
    words = air.turn_words(studio.name(after.player))
    for t in studio.time.over(_ARRIVE_SECONDS, OUT_CUBIC):
        pose.away, pose.banner = 1 - t, Banner(words, t)
        yield
    yield from studio.time.hold(_TURN_HOLD_SECONDS)
