"""The fish itself: sized by its species, never still, and trailing bubbles."""

import math
import random

from game.engine.hooked.species import species_of
from game.scenes.hooked.board.layout import Layout
from game.scenes.hooked.board.pose import Swimmer
from game.scenes.pieces.fish import fish
from game.ui.input.control_canvas import Ui
from game.ui.render.art import trimmed, vector
from game.ui.render.pen import Point, Sway
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import WHITE
from game.ui.timeline import clamp, lerp

_WIDTHS, _LENGTHS, _TALLEST = (150, 440), (8, 300), 280
"""The smallest and largest picture, and the lengths in centimetres that get them."""
_IN_THE_NET, _NET_ANGLE, _NET_DROP = 230, -38, 10
_HANGING = (680, 430)
_MOUTH = 0.47
_IDLE_BEATS, _FAST_BEATS, _IDLE_SWEEP, _FAST_SWEEP = 1.1, 4, 0.055, 0.1

_BUBBLE = (
    f'<circle cx="12" cy="12" r="10" fill="{WHITE}" opacity="0.2"/>'
    f'<circle cx="12" cy="12" r="10" fill="none" stroke="{WHITE}" stroke-width="2.5"/>'
)
_BUBBLE_SIZE, _BUBBLE_ZOOMS = (24, 24), (0.45, 0.7, 1)
_BUBBLES_A_LEVEL, _BUBBLE_SECONDS, _BUBBLE_RISE, _BUBBLE_WOBBLE = 4, 1.3, 120, 7
_STREAK = f'<path d="M4 4H116M34 30H146M14 56H96" stroke="{WHITE}" stroke-width="5"/>'
_STREAK_SIZE, _STREAK_ALPHA, _STREAK_BEHIND = (150, 60), 0.6, 70


@cached
def picture(species: str) -> Sprite:
    least, most = map(math.log, _LENGTHS)
    share = clamp((math.log(species_of(species).longest) - least) / (most - least))
    return trimmed(fish(species, round(lerp(*_WIDTHS, share)), _TALLEST))


@cached
def hanging(species: str) -> Sprite:
    """At the size of a trophy."""
    return trimmed(fish(species, *_HANGING))


def netted(species: str, layout: Layout) -> Swimmer:
    x, y = layout.slot(0)
    zoom = min(1, _IN_THE_NET / picture(species).w)
    return Swimmer(species, (x, y + _NET_DROP), zoom=zoom, angle=_NET_ANGLE, hooked=False)


def mouth(swimmer: Swimmer) -> Point:
    reach = picture(swimmer.species).w * swimmer.zoom * _MOUTH * swimmer.facing
    turn = math.radians(swimmer.angle)
    return swimmer.at[0] - reach * math.cos(turn), swimmer.at[1] - reach * math.sin(turn)


def draw(ui: Ui, swimmer: Swimmer) -> None:
    sprite, zoom, sway = picture(swimmer.species), swimmer.zoom, None
    if zoom > 1 and swimmer.leaping:
        large = hanging(swimmer.species)
        sprite, zoom = large, round(zoom * sprite.w / large.w, 2)
    # A fish that is flying past needs no tail beat, and both at once would be slow.
    if not (ui.comfort.reduced_motion or (swimmer.effort and (zoom != 1 or swimmer.angle))):
        beats = _FAST_BEATS if swimmer.effort else _IDLE_BEATS
        sway = Sway(ui.ambient * beats, lerp(_IDLE_SWEEP, _FAST_SWEEP, swimmer.effort))
    if swimmer.effort and swimmer.hooked:
        behind = swimmer.at[0] + swimmer.facing * (sprite.w / 2 + _STREAK_BEHIND), swimmer.at[1]
        ui.put(vector(_STREAK, *_STREAK_SIZE), behind, alpha=_STREAK_ALPHA * swimmer.effort)
    turn, angle = swimmer.facing, swimmer.angle
    ui.put(sprite, swimmer.at, zoom=zoom, alpha=swimmer.alpha, squeeze=turn, angle=angle, sway=sway)


def draw_bubbles(ui: Ui, swimmer: Swimmer, tension: int) -> None:
    if ui.comfort.reduced_motion:
        return
    (x, y), half = swimmer.at, picture(swimmer.species).w * swimmer.zoom / 2
    chance = random.Random(1)
    for _bubble in range(_BUBBLES_A_LEVEL * tension):
        t = (ui.ambient / _BUBBLE_SECONDS + chance.random()) % 1
        at = x + chance.uniform(-half, half) + _BUBBLE_WOBBLE * math.sin(math.tau * t)
        bubble = vector(_BUBBLE, *_BUBBLE_SIZE, chance.choice(_BUBBLE_ZOOMS))
        ui.put(bubble, (at, y - _BUBBLE_RISE * t), alpha=min(1, 2 * (1 - t)) * swimmer.alpha)
