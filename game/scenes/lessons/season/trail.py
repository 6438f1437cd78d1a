"""The map of the season: four waters, and the trail through their stops."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.engine.lessons.season import STOPS, WATERS, Progress, Stop
from game.i18n import _, ngettext
from game.scenes.lessons.board.sceneries import SCENERIES
from game.scenes.lessons.season.stars import stars
from game.scenes.lessons.season.words import TALES
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control, chosen_value
from game.ui.render.art import art, large_art, tinted, vector
from game.ui.render.pen import Point, Sheet
from game.ui.render.places import ORIGIN, Art, Icon, shift
from game.ui.render.shapes import badge, glow, plate, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, CREAM, DEEP, GOLD, PEBBLE, SLATE, STONE
from game.ui.timeline import lerp

SIZE = (1420, 639)

_ZOOM, _REGION = SIZE[0] / 1600, 400
_IN_A_REGION = ((110, 190), (110, 380), (110, 570), (290, 570), (290, 380), (290, 190))
_NAME_Y, _NAME_SIZE, _NAME_WIDTH = 44, 26, 320
_DOT = f'<circle cx="8" cy="8" r="5.5" fill="{{fill}}" stroke="{BARK}" stroke-width="2.5"/>'
_DOT_SIZE, _DOT_PITCH = (16, 16), 20
_DISC, _PORTRAIT, _LOCK, _LIFT = 92, Art(98), Icon(22, SLATE), 5
_CLOSED, _LOCK_DISC, _LOCK_AT = 78, 38, (28, 28)
_NUMBER, _NUMBER_AT, _STAR, _STARS_AT = 36, (-38, -36), 34, (0, 58)


def _place(number: int) -> Point:
    region, within = divmod(number, len(_IN_A_REGION))
    x, y = _IN_A_REGION[within]
    return (region * _REGION + x) * _ZOOM, y * _ZOOM


@cached
def _map(reached: int) -> Sprite:
    """The trail is gold as far as the stop of this index."""
    sheet = Sheet(*SIZE)
    sheet.put(large_art("season-map", SIZE[0]), ORIGIN, "topleft")
    for leg, (start, end) in enumerate(pairwise(map(_place, range(len(STOPS))))):
        dot = vector(_DOT.format(fill=GOLD if leg < reached else CREAM), *_DOT_SIZE)
        dots = round(math.dist(start, end) / _DOT_PITCH)
        for n in range(dots):
            sheet.put(dot, (lerp(start[0], end[0], n / dots), lerp(start[1], end[1], n / dots)))
    for n, water in enumerate(WATERS):
        name = tag(_(SCENERIES[water].name), _NAME_SIZE, DEEP, CREAM, rim=CREAM, width=_NAME_WIDTH)
        sheet.put(name, ((n + 0.5) * _REGION * _ZOOM, _NAME_Y))
    return sheet.sprite()


def draw_trail(
    ui: Ui, corner: Point, progress: Progress, chosen: Stop, choose: Callable[[Stop], object]
) -> None:
    ui.put(_map(list(STOPS).index(progress.furthest)), corner, "topleft")
    for n, stop in enumerate(STOPS.values()):
        box = FRect(0, 0, _DISC, _DISC).move_to(center=shift(corner, _place(n)))
        is_open, earned = progress.is_open(stop.id), progress.stars.get(stop.id, 0)
        label = _("Stop {number}: {idea}", number=n + 1, idea=_(TALES[stop.id].idea))
        state = ngettext("{count} star", "{count} stars", earned) if is_open else _("not open yet")
        control = Control(f"stop {n + 1}", box, partial(choose, stop), tip=label, label=label)
        control.role, control.value = "choice", chosen_value(stop == chosen, state)
        control.radius, control.tabs = _DISC / 2, is_open
        at = box.centerx, box.centery - _LIFT * ui.add(control).lift
        if stop == chosen:
            ui.put(glow(_DISC, _DISC, _DISC / 2), at)
        if is_open:
            _PORTRAIT.put(ui, at, f"portrait-{stop.family}")
            ui.put(stars(_STAR, earned), shift(box.center, _STARS_AT))
        else:
            ui.put(tinted(art(f"portrait-{stop.family}", _CLOSED), PEBBLE), at)
            lock = ui.put(
                plate(_LOCK_DISC, _LOCK_DISC, STONE, radius=_LOCK_DISC / 2), shift(at, _LOCK_AT)
            )
            _LOCK.put(ui, lock.center, "lock")
        ui.put(badge(str(n + 1), _NUMBER, DEEP, CREAM), shift(at, _NUMBER_AT))
