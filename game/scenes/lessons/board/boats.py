"""The boat, the ghost boats of a move, and the dotted way between them."""

import math

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.i18n import _
from game.scenes.lessons.board import family
from game.scenes.lessons.board.animations import Animations
from game.scenes.lessons.board.layout import Layout
from game.scenes.lessons.board.theme import OAR
from game.scenes.pieces.life import draw_ripple
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art, icon, silhouette, vector
from game.ui.render.pen import Point, Sheet
from game.ui.render.places import ORIGIN, shift
from game.ui.render.shapes import halo, tag
from game.ui.render.sprites import Sprite, cached, sized
from game.ui.render.text import text
from game.ui.theme import BARK, CREAM, DEEP, GOLD, INK, WHITE
from game.ui.timeline import arc

_BOB_SECONDS = 2.4
_WATERLINE, _BOAT_RISE, _BOAT_BOB = 32, 78, 3
_WAKE = (
    f'<ellipse cx="140" cy="16" rx="136" ry="13" fill="none" stroke="{WHITE}" stroke-width="2.5"/>'
)
_WAKE_SIZE, _WAKE_ALPHA = (280, 32), 0.45
_STAY_SIZE, _STAY_AT = 26, (10, -22)

_OAR = (
    f'<path d="M104 96L38 162" stroke="{BARK}" stroke-width="11"/>'
    f'<path d="M104 96L38 162" stroke="{OAR}" stroke-width="6"/>'
    f'<path d="M50 144L58 154L26 186Q12 186 10 172Z" fill="{OAR}" stroke="{BARK}" '
    'stroke-width="2.5"/>'
)
_OAR_SIZE, _OAR_ZOOM = (200, 200), family.BOAT_WIDTH / 320
_OARLOCK, _BLADE, _OAR_SWING = (-22, 20), (70, 76), 75

_DOT = f'<circle cx="8" cy="8" r="6" fill="{CREAM}" stroke="{BARK}" stroke-width="2.5"/>'
_DOT_SIZE, _DOT_PITCH, _FEWEST_DOTS = (16, 16), 22, 3
_BOW, _WAY_START_RISE, _WAY_END_RISE = 110, 104, 84
_HIGHEST_WAY, _RISE_A_DOT = 44, 3

_GHOST_WIDTH, _GHOST_PAD = 214, 22
_GHOST_MIDDLE, _GHOST_APART, _GHOST_NUMBER, _GHOST_ARROW = (112, 64), 15, 32, 28
_GHOST_RISE, _GHOST_BOB, _GHOSTS_A_WAVE, _GHOST_FADE_SECONDS = 62, 2, 5, 0.15
_MOORED_ALPHA, _SKETCH_ALPHA = 0.25, 0.95
_PALENESS, _OUTLINE = 0.45, ((-3, 0), (3, 0), (0, -3), (0, 3))
_EDGE_SIZE, _EDGE_RISE = 22, 122


@cached
def ghost(distance: int, hot: bool) -> Sprite:
    """A boat that shows how far a move goes, and which way."""
    hull = art("boat-ghost-hover" if hot else "boat-ghost", _GHOST_WIDTH)
    sheet = Sheet(hull.w, hull.h, pad=_GHOST_PAD)
    if hot:
        sheet.put(halo(hull), ORIGIN, "topleft")
    sheet.put(hull, ORIGIN, "topleft")
    ink, ahead = INK if hot else CREAM, _GHOST_APART if distance > 0 else -_GHOST_APART
    outline = 0 if hot else 2
    number = text(str(abs(distance)), _GHOST_NUMBER, ink, outline=outline, rim=DEEP, fixed=True)
    sheet.put(number, shift(_GHOST_MIDDLE, (-ahead, 0)))
    arrow = icon("right" if distance > 0 else "left", _GHOST_ARROW, ink)
    sheet.put(arrow, shift(_GHOST_MIDDLE, (ahead, 0)))
    return sheet.sprite()


class Boats:
    def __init__(self, rules: LessonsRules, animations: Animations) -> None:
        self._rules, self._animations = rules, animations
        self.moored: int | None = None
        """While a turn is only tried, where the boat really is."""

    def own(self, state: LessonsState, mirror: bool) -> Sprite:
        return family.boat(self._rules.member, mirror)

    def draw_others(self, ui: Ui, layout: Layout, state: LessonsState) -> None:
        """What lies behind the moving boat and its ghosts."""
        if self.moored not in (None, state.boat):
            at = centre_of(layout, self.moored or 0)
            ui.put(sized(layout.boat_zoom, self.own, state, False), at, alpha=_MOORED_ALPHA)

    def draw_ghost(
        self, ui: Ui, layout: Layout, state: LessonsState, end: int, lift: float
    ) -> None:
        box, bob = layout.mooring(end), _GHOST_BOB * ui.wave(_BOB_SECONDS, end / _GHOSTS_A_WAVE)
        at = box.centerx, layout.cards_top - _GHOST_RISE * layout.boat_zoom + bob
        shown = ui.glide(f"ghost {end}", 1, _GHOST_FADE_SECONDS, start=0)
        for hot, alpha in ((False, shown * (1 - lift)), (True, lift)):
            ui.put(sized(layout.boat_zoom, ghost, end - state.boat, hot), at, alpha=alpha)
        if self._rules.stops_short(state, end):
            words = _("Stops at the edge") if layout.boat_zoom == 1 else _("Edge")
            edge = tag(words, _EDGE_SIZE, DEEP, CREAM, rim=CREAM)
            y = layout.cards_top - _EDGE_RISE * layout.boat_zoom
            ui.put(edge, (box.centerx, y), alpha=shown)

    def draw_own(
        self, ui: Ui, layout: Layout, state: LessonsState, may_stay: bool, aim: int | None
    ) -> None:
        """`aim` is the end of the move that the player is pointing at."""
        animations, staying, zoom = self._animations, aim == state.boat, layout.boat_zoom
        x, y = centre_of(layout, state.boat if animations.boat is None else animations.boat)
        water = layout.cards_top - _WATERLINE * zoom
        ui.put(vector(_WAKE, *_WAKE_SIZE, zoom), (x, water), alpha=_WAKE_ALPHA)
        boat = sized(zoom, self.own, state, animations.facing_left)
        at = x, y + _BOAT_BOB * ui.wave(_BOB_SECONDS)
        if staying:
            ui.put(halo(boat), at)
        if self.moored is None:
            ui.put(boat, at)
            _draw_oar(ui, at, animations.stroke, -1 if animations.facing_left else 1, zoom)
        else:
            ui.put(_sketched(boat), at, alpha=_SKETCH_ALPHA)
        if may_stay:
            stay = tag(_("Stay"), _STAY_SIZE, GOLD if staying else CREAM)
            ui.put(stay, shift((x, water), _STAY_AT))
        if aim and not staying:
            bow = x + zoom * (_BOW if aim > state.boat else -_BOW), water - _WAY_START_RISE * zoom
            _draw_way(ui, bow, (layout.x(aim), water - _WAY_END_RISE * zoom))


def centre_of(layout: Layout, position: float) -> Point:
    """Of the moving boat."""
    return layout.x(position), layout.cards_top - (_WATERLINE + _BOAT_RISE) * layout.boat_zoom


@cached
def _sketched(boat: Sprite) -> Sprite:
    """Pale as a ghost boat, with a line round it."""
    sheet = Sheet(boat.w, boat.h, boat.pad)
    for across, down in _OUTLINE:
        sheet.put(silhouette(boat, WHITE), (across, down), "topleft")
    sheet.put(boat, ORIGIN, "topleft")
    sheet.put(silhouette(boat, CREAM), ORIGIN, "topleft", alpha=_PALENESS)
    return sheet.sprite()


def _draw_oar(ui: Ui, boat: Point, stroke: float, way: int, zoom: float) -> None:
    """It reaches forward through the air, and pulls back through the water."""
    swing = -_OAR_SWING * (1 - math.cos(math.tau * stroke)) / 2
    lock = boat[0] + way * _OARLOCK[0] * zoom, boat[1] + _OARLOCK[1] * zoom
    ui.put(vector(_OAR, *_OAR_SIZE, _OAR_ZOOM * zoom), lock, squeeze=way, angle=way * swing)
    if (pull := 2 * (stroke % 1) - 1) > 0:
        blade = lock[0] - way * _BLADE[0] * pull * zoom, lock[1] + _BLADE[1] * zoom
        draw_ripple(ui, blade, pull)


def _draw_way(ui: Ui, start: Point, end: Point) -> None:
    dots = max(_FEWEST_DOTS, round(abs(end[0] - start[0]) / _DOT_PITCH))
    height = min(_HIGHEST_WAY, dots * _RISE_A_DOT)
    for n in range(dots + 1):
        ui.put(vector(_DOT, *_DOT_SIZE), arc(start, end, n / dots, height))
