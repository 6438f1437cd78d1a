"""The workshop and its editors."""

from tests.end_to_end.touring import Screen, tour
from tests.positions import (
    LARGEST_HOOKED,
    RICHEST_LESSONS,
)


@tour()
def workshop(ui):
    ui.click("play hooked", "set")
    yield "shelf"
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
    ui.click("print")
    yield "print"
    ui.click("close", "save", "close", "more my-hooked-set.toml")
    yield "set menu"
    ui.click("delete", "deleted")
    yield "deleted"


@tour()
def cards_editor(ui):
    ui.click("play lessons", "set", "edit /lagoon")
    yield "lake"
    ui.click("tab lessons", "add flip", "effect 2 choice 2 add")
    yield "lessons"
    ui.click("tab goals", "goal 4")
    yield "goals"
    ui.click("total max minus", "count clownfish form", *["count clownfish plus"] * 8)
    yield "a fault"
    ui.click("face")
    yield "faces"


@tour(players_words=True)
def largest_editors(ui):
    for name, game_set in (("largest", LARGEST_HOOKED), ("richest", RICHEST_LESSONS)):
        ui.edit(game_set)
        for page in ui.top.pages[:-1]:
            ui.click(f"tab {page.id}")
            yield f"{name} {page.id}"


TOURS = (
    workshop,
    cards_editor,
    largest_editors,
)

SCREENS = {
    "Shelf": Screen(workshop, "general/sets"),
    "SetMenu": Screen(workshop, "general/set-menu"),
    "Deleted": Screen(workshop, "general/deleted-sets"),
    "Pictures": Screen(workshop, "general/pictures"),
    "PrintDialog": Screen(workshop, "general/print"),
    "HookedEditor": Screen(workshop, "hooked/editor"),
    "LessonsEditor": Screen(cards_editor, "lessons/editor"),
}

SMALL_PRINT = ("HookedEditor", "LessonsEditor", "Pictures")
