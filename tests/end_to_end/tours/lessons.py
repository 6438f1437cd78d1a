"""Fishing Lessons' other ways to play, and its review."""

from tests.end_to_end.touring import HARDEST, Screen, tour
from tests.positions import (
    lessons_steps,
)


@tour()
def daily(ui):
    ui.click("daily")
    yield "daily"
    ui.click("day 21", "play")
    ui.play_out("expert")
    ui.ctx.go()
    ui.click("daily", "play")
    ui.play_out("expert")
    ui.ctx.go()
    yield "ticked on the title"
    ui.click("daily")
    yield "won"
    ui.click("page up")
    yield "six weeks"


@tour()
def puzzles(ui):
    ui.click("puzzles")
    yield "puzzles"
    ui.click("page down", "page down", "puzzle 30")
    yield "puzzle"
    ui.ctx.go()
    ui.click("puzzles")
    ui.fill("puzzle number", "61")
    ui.click("go")
    yield "two turns"
    ui.click("hint", "hint")
    yield "a sure win later"
    ui.take(next(step for step in ui.top.match.legal() if step != ui.top.hint.step))
    ui.click("hint")
    yield "no win left"


@tour()
def season(ui):
    ui.click("season")
    yield "map"
    ui.click("stop 17")
    yield "a closed stop"
    ui.click("stop 1", "play")
    ui.play_out("expert")
    yield "stars"
    ui.click("map")
    yield "onward"


@tour()
def review(ui):
    match = ui.lessons(**HARDEST, steps=lessons_steps(lambda s: s.turn == 6, **HARDEST))
    ui.click(f"hand {match.state.hand[0]}", "insert 1")
    while not match.is_over:
        ui.take(match.legal()[-1])
    ui.click("replay")
    ui.rest()
    yield "review"
    ui.click("turn 3", "step-forward")
    yield "a step"


TOURS = (
    daily,
    puzzles,
    season,
    review,
)

SCREENS = {
    "Review": Screen(review, "lessons/review"),
    "Puzzles": Screen(puzzles, "lessons/puzzles"),
    "Daily": Screen(daily, "lessons/daily"),
    "SeasonMap": Screen(season, "lessons/season"),
}
