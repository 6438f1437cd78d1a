"""Clear water and the Trip."""

from game.engine.hooked.state import Phase
from tests.end_to_end.touring import Screen, tour
from tests.positions import LARGEST_HOOKED, LONG_NAMES, SMALLEST_HOOKED


@tour()
def clear_water(ui):
    ui.hooked(3, clear_water=True)
    ui.click("hint")
    yield "clear water hint"
    ui.play_until(lambda s: s.phase is Phase.START and s.angler.lures)
    yield "clear water lure"
    ui.click("lure", "draw 2")
    yield "clear water second tile"


@tour()
def trip(ui):
    ui.set(trip_seats=[ui.enrol("Maya").seat()])
    ui.click("trip")
    yield "trip setup"
    ui.click("days 3", "start")
    yield "morning"
    ui.play_until(lambda s: s.crew.day == 2 and s.phase is Phase.START and s.crew.today)
    ui.click("hint")
    yield "on show"
    ui.play_until(lambda s: s.phase is Phase.SPIN and s.crew.has_spun and s.crew.daylight < 3)
    yield "dusk"
    ui.key("h")
    yield "trip history"
    ui.click("close")
    ui.play_out()
    yield "home again"
    ui.click("replay", "toggle", "step-forward", "step-forward")
    yield "trip replay"
    ui.click("close", "title", "logbook", "tab family")
    yield "best trips"


@tour(players_words=True)
def crowded_trip(ui):
    ui.trip(6, names=LONG_NAMES, game_set=LARGEST_HOOKED, steps=_morning("golden-wedge"), days=9)
    ui.click("take golden-wedge")
    yield "seventeen wedges"
    ui.play_until(lambda s: s.crew.day == 9 and s.phase is Phase.START and s.crew.daylight < 3)
    yield "nine pieces"
    ui.play_out()
    yield "six parts"
    ui.trip(game_set=SMALLEST_HOOKED, steps=_morning("short-cast"), marks=[1, 2, 100_000])
    yield "idle tackle"


def _morning(piece):
    return [f"offer {each}" for each in (piece, "lucky-charm", "trophy-scale")]


@tour()
def first_trip(ui):
    ui.set(tutorials_offered=[])
    ui.click("trip", "teach")
    for number, beat in enumerate(ui.top.beats, 1):
        if number in (1, 2, 7, 11):
            yield f"trip tutorial {number}"
        ui.click(beat.step or "next")


TOURS = (clear_water, trip, crowded_trip, first_trip)
SCREENS = {
    "TripSetup": Screen(trip, "hooked/trip-setup"),
    "TripPlay": Screen(trip, "hooked/trip"),
    "TripResults": Screen(trip, "hooked/trip-results"),
}
