"""The workshop and its editors."""

from tests.end_to_end.touring import Screen, tour
from tests.positions import (
    LARGEST_HOOKED,
    RICHEST_LESSONS,
)


@tour()
def workshop(ui):
    ui.click("workshop")
    yield "waters"
    ui.click("edit ")
    yield "spinner"
    ui.click("tab fish", "fish 3")
    yield "fish"
    ui.click("picture")
    yield "pictures"
    ui.click("picture cod", "track minus", "track minus", "track minus")
    yield "a fault"
    ui.click("undo", "undo", "undo", "tab box")
    yield "box"
    ui.click("tab scenery", "water pond")
    yield "scenery"
    ui.click("tab study")
    yield "charts"
    ui.click("play it")
    yield "play it"
    ui.click("close", "print")
    yield "print"
    ui.click("close", "save", "notice", "close")
    yield "an own set"
    ui.click("more my-hooked-set.toml")
    yield "set menu"
    ui.click("delete", "deleted")
    yield "deleted"


@tour()
def cards_editor(ui):
    ui.click("workshop", "game lessons", "edit /lagoon")
    yield "lake"
    ui.click("card 2", "another")
    yield "species"
    ui.click("close", "tab study")
    yield "charts"
    ui.click("tab lessons", "add flip", "effect 2 choice 2 add")
    yield "lessons"
    ui.click("tab goals", "goal 4")
    yield "goals"
    ui.click("total max minus", "count clownfish form", *["count clownfish plus"] * 8)
    yield "a fault"
    ui.click("face")
    yield "faces"


@tour()
def blank_sets(ui):
    ui.click("workshop")
    for game in ("hooked", "lessons"):
        ui.click(f"game {game}", "new")
        yield f"new {game}"
        ui.click("blank")
        for page in ui.top.pages[:3]:
            ui.click(f"tab {page.id}")
            yield f"blank {page.id}"
        ui.click(
            "tab scenery", "water pond" if game == "hooked" else "water river", "close", "notice"
        )
    yield "a draft"
    ui.click("drop /new")
    yield "deleting it"


@tour(players_words=True)
def largest_editors(ui):
    for name, game_set in (("largest", LARGEST_HOOKED), ("richest", RICHEST_LESSONS)):
        ui.edit(game_set)
        for page in ui.top.pages[:3]:
            ui.click(f"tab {page.id}")
            yield f"{name} {page.id}"


TOURS = (
    workshop,
    cards_editor,
    blank_sets,
    largest_editors,
)

SCREENS = {
    "WaterList": Screen(workshop, "general/sets"),
    "SetMenu": Screen(workshop, "general/set-menu"),
    "Deleted": Screen(workshop, "general/deleted-sets"),
    "Pictures": Screen(workshop, "general/pictures"),
    "SpeciesChooser": Screen(cards_editor, "general/species"),
    "PrintDialog": Screen(workshop, "general/print"),
    "HookedEditor": Screen(workshop, "hooked/editor"),
    "LessonsEditor": Screen(cards_editor, "lessons/editor"),
}
