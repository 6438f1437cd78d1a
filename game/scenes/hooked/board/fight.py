"""The fight: the fish on the line, the angler who holds it, and where a spin would take it."""

from game.engine.hooked.state import Phase
from game.i18n import _
from game.scenes.hooked.board import angler, preview, tiles, track
from game.scenes.hooked.board.layout import TILE
from game.scenes.hooked.board.view import View
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.render.pen import Point
from game.ui.render.places import shift
from game.ui.timeline import BOB_SECONDS

_BOB = 3
_LINE_END = (-TILE[0] / 2 - 4, -44)
"""From the middle of the fish's tile."""
_HOOK_WIDTH, _HOOK_FROM_LINE = 54, (9, -10)


def draw(ui: Ui, view: View) -> None:
    state, layout = view.state, view.layout
    at, move = _fish_place(ui, view), _offered_move(view)
    line_end = shift(at, _LINE_END) if at else None
    if move:
        preview.draw_ghost(ui, layout, move)
    angler.draw(ui, layout, view.seat.portrait, view.pose, line_end)
    if state.fish and at and line_end:
        fish = view.rules.fish[state.fish]
        box = ui.put(tiles.tile(fish), at)
        ui.put(art("icon-hook", _HOOK_WIDTH, True), shift(line_end, _HOOK_FROM_LINE), "top")
        ui.add(tiles.control("hooked", box, fish, _("Hooked fish"), track.whereabouts(view)))
    if move:
        preview.draw_arrow(ui, layout, move)


def _fish_place(ui: Ui, view: View) -> Point | None:
    state, pose = view.state, view.pose
    if state.fish and state.slot is not None:
        x, y = view.layout.slot(state.slot if pose.slot is None else pose.slot)
        return x, y + _BOB * ui.wave(BOB_SECONDS)
    return pose.sinking.at if pose.sinking else None


def _offered_move(view: View) -> preview.Move | None:
    state = view.state
    if view.busy or state.phase is not Phase.OFFER:
        return None
    assert state.fish and state.slot and state.spun
    end = view.rules.destination(state.slot, state.spun)
    return preview.Move(state.fish, state.slot, end, state.spun)
