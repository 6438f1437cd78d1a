"""One puzzle in the list: a Lake Card that turns face up once it is solved."""

from pygame import FRect

from game.engine.lessons.sets import LessonsSet
from game.i18n import N_, _
from game.scenes.lessons.board import lake_card
from game.scenes.lessons.board.layout import LAKE_CARD
from game.scenes.lessons.board.sceneries import scenery_of
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action, Control
from game.ui.render.places import Icon, shift
from game.ui.render.shapes import glow, plate, tag
from game.ui.render.sprites import sized
from game.ui.theme import CREAM, DEEP, GOLD, GREEN, INK, PINE, STRAW

_STANDINGS = {True: N_("Solved"), False: N_("Solved with help"), None: N_("Not solved yet")}
_LIFT, _WITHIN_GLOW, _NUMBER_SIZE, _NUMBER_AT = 8, 4, 34, (0, -12)
_DISC, _DISC_AT, _TICK, _LAMP = 54, (-12, 12), Icon(34, PINE), Icon(36)


def draw_tile(
    ui: Ui,
    box: FRect,
    game_set: LessonsSet,
    number: int,
    clean: bool | None,
    is_next: bool,
    choose: Action,
) -> None:
    """`clean` is None until it is solved."""
    standing, label = _(_STANDINGS[clean]), _("Puzzle {number}", number=number)
    control = Control(f"puzzle {number}", box, choose, tip=standing, label=label, value=standing)
    control.primary = is_next
    box = box.move(0, -_LIFT * ui.add(control).lift)
    if is_next:
        ui.put(glow(box.w - _WITHIN_GLOW, box.h - _WITHIN_GLOW), box.center)
    stocked = [card.fish for card in game_set.lake if card.fish]
    fish = None if clean is None else stocked[number % len(stocked)]
    ui.put(
        sized(box.w / LAKE_CARD[0], lake_card.side, fish, fish is not None, scenery_of(game_set)),
        box.center,
    )
    fill, ink, rim = (GOLD, INK, INK) if is_next else (DEEP, CREAM, CREAM)
    name = tag(str(number), _NUMBER_SIZE, fill, ink, rim=rim, width=box.w)
    ui.put(name, shift(box.midbottom, _NUMBER_AT))
    if clean is not None:
        at = shift(box.topright, _DISC_AT)
        ui.put(plate(_DISC, _DISC, GREEN if clean else STRAW, radius=_DISC / 2), at)
        (_TICK if clean else _LAMP).put(ui, at, "check" if clean else "hint")
