"""The title, the setups and the anglers."""

from game.scenes.pieces.people.faces import FACES
from tests.end_to_end.touring import Screen, tour
from tests.positions import (
    FAULTS,
    LONG_NAMES,
    lessons_steps,
)


@tour()
def menus(ui):
    yield "title"
    ui.set(tutorials_offered=["lessons"])
    ui.click("play hooked")
    yield "tutorial offer"
    ui.click("just play")
    yield "first setup"
    ui.click("seat 0")
    yield "someone new"
    ui.click("pictures", "close")
    yield "help without a name"
    ui.click("name")
    ui.type("Mei")
    ui.click("face mei", "head start plus", "next seat", "computer")
    yield "computer"
    ui.click("next seat", "guest")
    yield "guest"
    ui.click(*["next seat"] * 3, "guest", "close", "more", "quick", "stacks 3")
    yield "more"
    ui.click("close")
    yield "hooked setup"
    ui.click("close", "cup")
    yield "cup setup"
    ui.click("close", "play lessons", "flip 3")
    yield "lessons setup"
    ui.click("more", "boat_ramp", "lake number")
    ui.type("pond")
    yield "lessons more"


@tour()
def lessons_waters(ui):
    ui.click("play lessons")
    for water in ("river", "lagoon", "fjord"):
        ui.click("set", f"set /{water}", "flip 3")
        yield f"{water} setup"


@tour()
def derby_setup(ui):
    ui.click("derby")
    yield "setup"
    ui.click("add", "computer", "next seat", "guest", "close")
    yield "full setup"
    ui.click("more")
    yield "more"
    ui.click("close", "start")
    yield "four on one card"


@tour(players_words=True)
def anglers(ui):
    ui.lessons(seed=2, steps=lessons_steps(lambda s: s.result, 2, expert=True))
    ui.click("title", "play lessons", "seat")
    yield "solo seat"
    ui.type("Maya")
    ui.click("face mei", "save")
    yield "one angler"
    for n, face in enumerate(FACES):
        ui.enrol(LONG_NAMES[n] if n < 2 else face.capitalize(), face, head_start=n % 2)
    ui.click("close", "play hooked", "add", f"angler {ui.ctx.roster.present[2].id}")
    yield "many anglers"
    ui.click("close")
    yield "long names"
    ui.click("close", "logbook", "anglers", "new")
    yield "new angler"
    ui.click("colour teal", "close")
    yield "anglers"
    first, second = (f"angler {angler.id}" for angler in ui.ctx.roster.present[:2])
    ui.click(first)
    yield "change an angler"
    ui.click("merge")
    yield "merge"
    ui.click(second)
    yield "merge question"
    ui.click("keep", "remove")
    yield "remove question"
    ui.click("remove", "bring back")
    yield "bring back"
    ui.click(first, "close")
    yield "unclaimed"
    ui.click("close")
    ui.drop(FAULTS / "lake-12345-hard.json")
    ui.click("watch")
    yield "from a file"
    ui.click("claim")
    yield "claim alone"
    ui.key("escape")
    ui.drop(ui.friends_game(6))
    yield "a friend's table"
    ui.click("claim")
    yield "claim a seat"


TOURS = (
    menus,
    lessons_waters,
    derby_setup,
    anglers,
)

SCREENS = {
    "LessonsSetup": Screen(menus, "lessons/setup"),
    "AnglerEditor": Screen(anglers, "general/angler"),
    "Anglers": Screen(anglers, "general/anglers"),
    "ChooseAngler": Screen(anglers, "general/choose-angler"),
    "Claim": Screen(anglers, "general/claim"),
    "DerbySetup": Screen(derby_setup, "lessons/derby-setup"),
    "Title": Screen(menus, "general/title"),
    "HookedSetup": Screen(menus, "hooked/setup"),
    "CupSetup": Screen(menus, "hooked/cup-setup"),
    "SeatEditor": Screen(menus, "general/seat"),
    "More": Screen(menus, "general/more"),
}
