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
    ui.click("just play", "add", "add", "add", "add", "level 1")
    yield "hooked setup"
    ui.click("set")
    yield "waters"
    ui.click("own sets")
    yield "sets"
    ui.click("done", "back", "play lessons", "flip 3", "lake number")
    ui.type("pond")
    yield "lessons setup"


@tour()
def lessons_waters(ui):
    ui.click("play lessons", "set")
    yield "waters"
    for water in ("river", "lagoon", "fjord"):
        ui.click(f"water {water}", "flip 3")
        yield f"{water} setup"
        ui.click("set")


@tour()
def derby_setup(ui):
    ui.click("derby")
    yield "setup"
    ui.click("add computer", "add")
    yield "full setup"
    ui.click("start")
    yield "four on one card"


@tour(players_words=True)
def anglers(ui):
    ui.lessons(seed=2, steps=lessons_steps(lambda s: s.result, 2, expert=True))
    ui.click("title", "play lessons", "new angler")
    yield "new angler"
    ui.type("Maya")
    ui.click("face mei", "colour teal", "save")
    yield "one angler"
    for n, face in enumerate(FACES):
        ui.enrol(LONG_NAMES[n] if n < 2 else face.capitalize(), face)
    ui.click("back", "play hooked")
    ui.click(*(f"angler {angler.id}" for angler in ui.ctx.roster.present[:3]), "angler guest")
    yield "full bench"
    ui.click("anglers")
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
    ui.click(first, "done", "back", "logbook")
    yield "unclaimed"
    ui.click("close")
    ui.drop(FAULTS / "lake-12345-hard.json")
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
    "LessonsSetup": Screen(anglers, "lessons/setup"),
    "AnglerEditor": Screen(anglers, "general/angler"),
    "Anglers": Screen(anglers, "general/anglers"),
    "ChooseAngler": Screen(anglers, "general/choose-angler"),
    "Claim": Screen(anglers, "general/claim"),
    "DerbySetup": Screen(derby_setup, "lessons/derby-setup"),
    "Title": Screen(menus, "general/title"),
    "HookedSetup": Screen(menus, "hooked/setup"),
    "Waters": Screen(menus, "hooked/waters"),
    "LessonsWaters": Screen(lessons_waters, "lessons/waters"),
}

SMALL_PRINT = ("HookedSetup", "Waters", "LessonsWaters", "LessonsSetup", "DerbySetup")
