"""The Trip's tutorial: one short day."""

from game.engine import Match
from game.engine.dealer import ScriptedDealer
from game.engine.hooked.dealer import HookedDealer
from game.engine.hooked.species import LAKE
from game.engine.hooked.state import HookedOptions, TripOptions
from game.engine.hooked.trip.rules import TripRules
from game.i18n import N_
from game.scenes.hooked.trip.board.board import TripBoard
from game.scenes.hooked.waters import set_of
from game.scenes.match.tutorial import Beat, Tutorial
from game.scenes.shell.context import Context
from game.storage.info import Seat

_SEATS = (Seat("Maya", "maya"), Seat("Ben", "ben"))
_DAY = TripOptions(days=1, daylight=6, marks=(7, 14, 21))
_CHANCE = (
    *("offer lantern", "offer small-fry", "offer green-paint"),
    *("top minnow", "top perch", "top catfish", "top trout"),
    *("top sunfish", "spun +3"),
    *("top bass", "spun -2"),
    *("top pike", "spun +2", "spun +2"),
)

BEATS = (
    Beat(
        N_("Each morning the crew takes one piece of tackle: take this one."),
        "take small-fry",
        "offer",
    ),
    Beat(
        N_("The fish on show say what they score with your tackle: take the Perch."),
        "draw 2",
        "tops",
    ),
    Beat(N_("Every draw and every spin moves the sun on: spin!"), "spin", "sun track"),
    Beat(
        N_("The stars belong to the whole crew, and climb toward bronze, silver and gold."),
        spot="crew",
    ),
    Beat(N_("Now try a big one for Ben."), "draw 3", "tops"),
    Beat(N_("Big fish have more stars but start far out: spin!"), "spin", "track spinner"),
    Beat(N_("It is far out and the day is short, so let it go."), "cut", "sun track"),
    Beat(N_("There is just time for the Trout."), "draw 4", "sun tops"),
    Beat(N_("Spin for the Trout."), "spin", "track spinner"),
    Beat(N_("A fish on the line is always played out, even at dusk."), "spin", "sun track"),
    Beat(
        N_("Bronze! A real Trip has three days or five, and you keep all your tackle."),
        spot="dock crew",
    ),
)


def tutorial(ctx: Context) -> Tutorial:
    rules = TripRules(set_of(LAKE), HookedOptions(len(_SEATS), 4, trip=_DAY))
    match = Match(rules, ScriptedDealer(_CHANCE, HookedDealer(rules, 0)))
    game = ctx.library.begin(match, _SEATS, tutorial=True)
    return Tutorial(ctx, TripBoard(ctx, game), BEATS, "portrait-nana")
