"""The sun, which is the clock, and the light that it gives."""

from pygame import FRect

from game.engine.hooked.state import HookedState, Phase
from game.engine.hooked.trip.rules import TripRules
from game.i18n import _, sentences
from game.scenes.hooked.board import theme
from game.scenes.hooked.trip.board.layout import TripLayout
from game.scenes.hooked.trip.board.pose import Light, TripView
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art
from game.ui.render.canvas import Canvas
from game.ui.render.places import ORIGIN, shift
from game.ui.render.shapes import badge, plate
from game.ui.theme import CREAM, DEEP, GOLD

_SUN = 132
_SHADES = {Light.EVENING: theme.EVENING, Light.DUSK: theme.DUSK}


def gone(rules: TripRules, state: HookedState) -> float:
    """The share of the day."""
    return 1 - state.crew.daylight / rules.full_daylight(state.crew.tackle)


def light_of(rules: TripRules, state: HookedState) -> Light:
    if not state.crew.tackle or state.crew.offer:
        return Light.DAY
    if gone(rules, state) >= 0.8 or state.phase in (Phase.DAWN, Phase.OVER):
        return Light.DUSK
    return Light.EVENING if gone(rules, state) >= 0.55 else Light.DAY


def show_scenery(ui: Ui, trip: TripView, water: str) -> None:
    """Without the painted sun and the net, which both move on a Trip."""
    sky, *rest = trip.layout.scenery(water)
    still = (layer for layer in rest if layer.name != "landing-net")
    ui.show_scenery((sky._replace(hide="sun"), *still), _SHADES.get(trip.pose.light))


def daylight_words(state: HookedState) -> str:
    return _("Daylight left: {daylight}.", daylight=state.crew.daylight)


def draw(ui: Ui, trip: TripView) -> None:
    layout, crew, night = trip.layout, trip.state.crew, trip.pose.night
    lantern = "trip-lantern-lit" if trip.pose.light is Light.DUSK else "trip-lantern"
    ui.put(art(lantern, 130), shift(layout.lantern, (0, 22)), "bottom")
    if trip.pose.unrisen:
        return
    ui.put(art("trip-moon", _SUN + 20), layout.on_the_arc(0.5 * night), alpha=night)
    if night == 1:
        return
    ui.still(_draw_steps, layout, crew.daylight, trip.rules.full_daylight(crew.tackle))
    at = layout.on_the_arc(ui.glide("sun", gone(trip.rules, trip.state), 0.5))
    ui.put(art("trip-sun", _SUN), shift(at, (0, 40 * night)), alpha=1 - night)
    ui.put(badge(str(crew.daylight), 62, DEEP, CREAM), shift(at, (48, 38)), alpha=1 - night)
    tip = _("Every draw and every spin uses 1 daylight. A turn is always played out.")
    box, value = FRect(ORIGIN, (_SUN, _SUN)), sentences(daylight_words(trip.state), tip)
    box.center = at
    ui.add(Control("sun", box, tip=tip, label=_("Sun"), role="status", value=value, tabs=False))


def _draw_steps(ui: Canvas, layout: TripLayout, left: int, whole: int) -> None:
    """A bead for each step that the sun has yet to take."""
    side = 20 if whole < 30 else 14
    for step in range(left):
        ui.put(plate(side, side, GOLD, radius=side, edge=2.5), layout.on_the_arc(1 - step / whole))
