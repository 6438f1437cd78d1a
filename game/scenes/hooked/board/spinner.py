"""The spinner on the board: a click or a flick spins it."""

from functools import partial

from game.engine import Step
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState
from game.engine.hooked.trip.tackle import Piece
from game.engine.hooked.words import wedge_name
from game.i18n import _, and_list, sentences
from game.scenes.hooked.board import dial
from game.scenes.hooked.board.layout import Layout
from game.scenes.hooked.board.view import View
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.pen import Point
from game.ui.render.sprites import Sprite, sized
from game.ui.timeline import lerp

_SPIN = Step("spin")
_RIM = 16
_GLOW_ALPHA, _HOVER_TURN = 0.7, 6


def _zoom(layout: Layout) -> float:
    return layout.spinner.w / dial.SIDE


def face(layout: Layout, rules: HookedRules, state: HookedState) -> Sprite:
    golden = Piece.GOLDEN_WEDGE in state.crew.tackle
    return sized(_zoom(layout), dial.face, rules.spinner(state), golden=golden)


def draw(ui: Ui, view: View) -> None:
    box, zoom = view.layout.spinner, _zoom(view.layout)
    wedges, pose = view.rules.spinner(view.state), view.pose
    lift = 0 if view.busy else ui.add(_control(view)).lift
    if _SPIN in view.offer.steps:
        ui.put(sized(zoom, dial.glow), box.center, alpha=lerp(_GLOW_ALPHA, 1, lift))
    ui.put(face(view.layout, view.rules, view.state), box.center)
    if pose.lit:
        index = dial.wedge_at(wedges, pose.needle)
        at = dial.wedge_centre(index, len(wedges), box)
        ui.put(sized(zoom, dial.lit_wedge, index, len(wedges)), at, alpha=pose.lit)
    if pose.spinning or lift:
        ui.put(sized(zoom, dial.needle), box.center, angle=pose.needle + _HOVER_TURN * lift)
    else:
        ui.put(sized(zoom, dial.resting_needle, pose.needle), box.center)


def _control(view: View) -> Control:
    box, wedges, pose = view.layout.spinner, view.rules.spinner(view.state), view.pose
    under_needle = wedge_name(wedges[dial.wedge_at(wedges, pose.needle)])
    value = sentences(
        _("Last spin: {wedge}.", wedge=under_needle) if pose.lit else None,
        _("Wedges: {wedges}.", wedges=and_list(map(wedge_name, wedges))),
    )
    return Control(
        "spinner",
        box.inflate(-_RIM, -_RIM),
        partial(view.offer.take, _SPIN),
        view.why_not(_SPIN),
        label=_("Spinner"),
        role="piece",
        value=value,
        drop=partial(_flick, view),
        radius=box.w,
    )


def _flick(view: View, start: Point, end: Point) -> None:
    """The needle turns the way that it was pushed."""
    x, y = start[0] - view.layout.spinner.centerx, start[1] - view.layout.spinner.centery
    view.pose.spin_way = 1 if x * (end[1] - start[1]) >= y * (end[0] - start[0]) else -1
    view.offer.take(_SPIN)
