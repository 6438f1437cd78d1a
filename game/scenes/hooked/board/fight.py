"""The fight: the fish on the line, the angler who holds it, and where a spin would take it."""

from pygame import FRect

from game.engine.hooked.sets import Fish
from game.engine.hooked.state import Phase
from game.i18n import _
from game.scenes.hooked.board import angler, drama, preview, swimmer, tiles, track
from game.scenes.hooked.board.pose import Swimmer
from game.scenes.hooked.board.view import View
from game.ui.input.control_canvas import Ui
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Art, Line
from game.ui.render.shapes import plate
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import CREAM
from game.ui.timeline import BOB_SECONDS, clamp

_BOB, _TUG, _TUG_SECONDS = 5, 5, 0.9
_BEND_A_LEVEL, _LEAST_BEND, _QUIVER = 0.2, 0.2, 0.1
_LABEL_HEIGHT, _LABEL_SIDES, _LABEL_GAP, _LABEL_ABOVE, _LABEL_MARGIN = 46, 18, 12, 118, 20
_NAME, _COUNT = Line(28, anchor="left", width=300, fixed=True), Line(30, anchor="left", fixed=True)
_STAR = Art(30, (0, -1), "left")
_SPINNER_CORNER = 0.2
_TARGET = (190, 150)


def draw(ui: Ui, view: View) -> None:
    state, layout, pose = view.state, view.layout, view.pose
    fish, move = pose.swimmer or _at_rest(ui, view), _offered_move(view)
    if move:
        preview.draw_ghost(ui, layout, move)
    line = None
    if fish and fish.hooked:
        bend = _LEAST_BEND + _BEND_A_LEVEL * view.tension + _QUIVER * ui.wave(_TUG_SECONDS)
        line = angler.Taut(swimmer.mouth(fish), clamp(bend + pose.pull))
    angler.draw(ui, layout, view.seat.portrait, view.mood(state.player), pose, line)
    if fish and not fish.leaping:
        swimmer.draw(ui, fish)
        if fish.hooked:
            swimmer.draw_bubbles(ui, fish, view.tension)
    if fish and state.fish and not fish.leaping and pose.tally is None:
        _draw_label(ui, view, tiles.fish_now(view.rules, state, state.fish))


def _at_rest(ui: Ui, view: View) -> Swimmer | None:
    state = view.state
    if not state.fish or state.slot is None:
        return None
    if state.slot == 0:
        return swimmer.netted(state.fish, view.layout)
    x, y = view.layout.slot(state.slot)
    tug = _TUG * view.tension * ui.wave(_TUG_SECONDS)
    straining = drama.at_an_end(view.rules, state.slot)
    at = x + tug, y + _BOB * ui.wave(BOB_SECONDS)
    return Swimmer(state.fish, at, effort=0.5 if straining and view.tension > 2 else 0)


@cached
def label(fish: Fish) -> Sprite:
    name, count = _NAME.sprite(tiles.name_of(fish)), _COUNT.sprite(str(fish.stars))
    sheet = Sheet(name.w + _LABEL_GAP + _STAR.width + count.w + 2 * _LABEL_SIDES, _LABEL_HEIGHT)
    sheet.put(plate(round(sheet.w), sheet.h, CREAM, radius=sheet.h / 2), ORIGIN, "topleft")
    end = sheet.put(name, (_LABEL_SIDES, sheet.h / 2), "left").right
    star = _STAR.put(sheet, (end + _LABEL_GAP, sheet.h / 2), "icon-star")
    sheet.put(count, (star.right, sheet.h / 2), "left")
    return sheet.sprite()


def _draw_label(ui: Ui, view: View, fish: Fish) -> None:
    layout, tag, slot = view.layout, label(fish), view.pose.slot
    x = layout.slot_x((view.state.slot or 0) if slot is None else slot)
    reach = tag.w / 2 + _LABEL_MARGIN
    y, spinner = layout.lane - _LABEL_ABOVE, layout.spinner
    right = spinner.x + spinner.w * _SPINNER_CORNER if y - tag.h / 2 < spinner.bottom else layout.w
    ui.put(tag, (clamp(x, reach, right - reach), y))
    box = FRect(ORIGIN, _TARGET).move_to(center=(x, layout.lane))
    ui.add(tiles.control("hooked", box, fish, _("Hooked fish"), track.whereabouts(view)))


def _offered_move(view: View) -> preview.Move | None:
    state = view.state
    if not view.is_asking or state.phase is not Phase.OFFER:
        return None
    assert state.fish and state.slot and state.spun
    end = view.rules.destination(state.slot, state.spun)
    return preview.Move(state.fish, end, state.spun)
