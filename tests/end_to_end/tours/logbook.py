"""The logbook, the lists of games, and what a game has just earned."""

from game.engine.hooked.state import Phase
from tests.end_to_end.touring import Screen, tour
from tests.positions import LONG_NAMES, hooked_steps, lessons_steps
from tests.storage.helpers import finished_cup


def _first(ui, prefix):
    return next(key for key in ui.ui.controls if key.startswith(prefix))


@tour()
def empty_logbook(ui):
    ui.click("logbook")
    yield from _tabs(ui, "overview", "family", "past")


@tour()
def waiting_games(ui):
    for players in (2, 3, 6):
        ui.hooked(players, steps=hooked_steps(lambda s: len(s.angler.box) > 2, players))
    ui.ctx.go()
    ui.click("continue hooked")
    yield "continue"


@tour()
def rewards(ui):
    ui.hooked(steps=hooked_steps(lambda s: s.phase is Phase.OVER))
    ui.click("new medal first-game")
    yield "new medal"
    ui.click("close")
    ui.click(_first(ui, "new fish"))
    yield "new species"


def _tabs(ui, *tabs):
    for tab in tabs:
        ui.click(f"tab {tab}")
        ui.rest()
        yield tab


@tour(players_words=True)
def full_logbook(ui):
    """Two tables of six, a solo game and a Cup."""
    for seed, names in enumerate((LONG_NAMES, ()), 2):
        steps = hooked_steps(lambda s: s.phase is Phase.OVER, 6, seed)
        ui.hooked(6, seed=seed, names=names, steps=steps)
        ui.ctx.go()
    ui.lessons(seed=2, steps=lessons_steps(lambda s: s.result, 2, expert=True))
    ui.ctx.go()
    finished_cup(ui.ctx.library)
    ui.click("logbook", "tab lessons")
    yield "the guest's chart"
    ui.click("whose")
    yield "whose"
    ui.click(_first(ui, "angler "))
    yield from _tabs(ui, "overview", "hooked", "medals", "family", "past")
    ui.click("tab medals", "medal hooked album")
    yield "locked medal"
    ui.click("close", "tab hooked", "page down")
    yield "another water"


TOURS = (empty_logbook, waiting_games, rewards, full_logbook)

SCREENS = {
    "LogbookDialog": Screen(empty_logbook, "general/logbook"),
    "Unfinished": Screen(waiting_games, "general/continue"),
    "MedalCloseUp": Screen(rewards, "general/medals"),
    "LivingFish": Screen(rewards, "general/album"),
}
