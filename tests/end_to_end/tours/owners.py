"""What owners of the physical game use: their own deal, and the ways and charts of their goals."""

from tests.end_to_end.touring import Screen, tour
from tests.positions import LARGEST_LESSONS


@tour()
def own_deal(ui):
    ui.click("play lessons", "more", "own deal")
    yield "nothing laid"
    ui.key("3", "1", "6")
    yield "lake"
    ui.click("tab deck")
    ui.key("8", "2", "4", "5")
    yield "lessons"
    ui.click("close", "set", "set /fjord")
    ui.set(family="ingrid")
    ui.click("close", "play lessons", "more", "own deal")
    ui.key(*"1234567")
    yield "an impossible goal"


@tour(players_words=True)
def crowded_goals(ui):
    ui.edit(LARGEST_LESSONS)
    ui.click("tab goals", "goal 4")
    yield "ways"
    ui.click("tab study")
    yield "charts"
    ui.click("close", "set own-lessons.toml")
    ui.ctx.go()
    ui.click("play lessons", "more", "own deal")
    ui.key("2", "5")
    yield "its lake"
    ui.click("tab deck")
    yield "its lessons"


TOURS = (own_deal, crowded_goals)

SCREENS = {"LayOut": Screen(own_deal, "lessons/own-deal")}
