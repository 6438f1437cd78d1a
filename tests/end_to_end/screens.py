"""Every screen of the game, reached as a player reaches it.

Each tour yields a name whenever a screen worth checking is showing.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.engine import parse_step
from game.engine.hooked.species import WATERS
from game.engine.hooked.state import Phase
from game.engine.lessons.state import Phase as LessonsPhase
from game.scenes.hooked.waters import set_of
from game.scenes.lessons.waters import set_of as lessons_water
from game.scenes.pieces.people.faces import FACES
from tests.positions import (
    FAULTS,
    LARGEST_HOOKED,
    LARGEST_LESSONS,
    LONG_NAMES,
    RICHEST_LESSONS,
    SMALLEST_HOOKED,
    hooked_steps,
    lessons_steps,
)

HARDEST = {"family": "walt", "difficulty": "hard", "night_fishing": True, "boat_ramp": True}


def menus(ui):
    yield "title"
    ui.key("escape")
    yield "quit"
    ui.key("escape")
    ui.click("settings")
    yield "settings"
    ui.click("done", "logbook")
    yield "empty logbook"
    ui.click("close", "daily")
    yield "daily"
    ui.click("close")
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


def help_pages(ui):
    ui.key("f1")
    for book in ("hooked", "lessons", "general"):
        ui.click(f"book {book}")
        for section in ui.top.sections:
            ui.click(f"section {section}")
            yield f"help {book} {section}"
            while "page down" in ui.ui.controls and ui.ui.controls["page down"].usable:
                ui.click("page down")
                yield f"help {book} {section} {ui.top.pager.page + 1}"


def hooked(ui):
    for name, players, until in (
        ("start", 2, lambda s: s.phase is Phase.START and s.angler.lures),
        ("choose", 3, lambda s: s.phase is Phase.CHOOSE),
        ("landed", 5, lambda s: s.phase is Phase.LANDED and len(s.angler.box) == 9),
        ("offer", 4, lambda s: s.phase is Phase.OFFER and len(s.angler.box) > 5 and s.spun < 0),
    ):
        ui.hooked(players, steps=hooked_steps(until, players))
        yield f"hooked {name}"
    ui.click("history")
    yield "history"
    ui.click("close", "menu")
    yield "pause"
    ui.click("who plays")
    yield "hand over"
    ui.click("done", "menu", "title", "continue hooked")
    assert ui.screen == "Unfinished"
    yield "continue"


def crowded(ui):
    crowd = hooked_steps(lambda s: s.phase is Phase.OFFER and len(s.angler.box) > 7, 6)
    ui.hooked(6, names=LONG_NAMES, steps=crowd)
    yield "six long names"
    ui.click("menu")
    yield "six paused"
    ui.hooked(
        6, seed=2, names=LONG_NAMES, steps=hooked_steps(lambda s: s.phase is Phase.OVER, 6, 2)
    )
    yield "podium"
    ui.click("scores")
    yield "six results"
    ui.click("title", "logbook")
    yield "overview"
    ui.click("tab hooked")
    yield "album"
    ui.click("tab medals")
    yield "medals"
    ui.click("page down")
    yield "more medals"
    ui.click("tab past")
    yield "six in a list"


def lessons(ui):
    match = ui.lessons(**HARDEST, steps=lessons_steps(lambda s: s.turn == 6, **HARDEST))
    yield "night"
    ui.click("history")
    yield "lessons history"
    ui.click("close", "menu")
    yield "lessons pause"
    ui.click("resume")
    ui.click("hint", "hint")
    yield "hint"
    ui.click(f"hand {match.state.hand[0]}")
    yield "gaps"
    ui.click("insert 1")
    while not match.is_over:
        yield "move"
        ui.take(match.legal()[-1])
    yield "lost"
    ui.click("review")
    yield "review"
    ui.rest()
    ui.click(next(key for key in ui.ui.controls if key.startswith("line")))
    yield "winning line"
    ui.key("escape")
    ui.click("close", "replay", "step-forward", "step-forward")
    yield "lessons replay"
    ui.lessons(seed=2, steps=lessons_steps(lambda s: s.result, 2, expert=True))
    yield "won"
    ui.click("title", "logbook", "tab lessons")
    yield "chart"
    ui.click("tab past")
    yield "past games"
    ui.click("close", "puzzles")
    yield "puzzles"
    ui.click("page down", "page down", "puzzle 30")
    yield "puzzle"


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
    ui.click("close", "play lessons", "set")
    yield "waters"
    for water in ("river", "lagoon", "fjord"):
        ui.click(f"water {water}", "flip 3")
        yield f"{water} setup"
        ui.click("set")
    ui.click("done", "back", "puzzles")
    ui.fill("puzzle number", "61")
    ui.click("go")
    yield "two turns"


def richer(ui):
    for water, family, until, options in (
        ("river", "finn", lambda s: s.turn == 3 and s.phase is LessonsPhase.MOVE, {}),
        ("fjord", "ingrid", lambda s: s.turn == 5, {"night_fishing": True, "boat_ramp": True}),
        ("lagoon", "tane", lambda s: s.turn > 3 and s.phase is LessonsPhase.CHOOSE, {}),
    ):
        options |= {"game_set": lessons_water(water), "family": family, "difficulty": "medium"}
        match = ui.lessons(steps=lessons_steps(until, **options), **options)
        yield water
        ui.click("hint")
        yield f"{water} aim"
        ui.click("hint", "hint")
        yield f"{water} course"
    options |= {"family": "leilani"}
    match = ui.lessons(steps=lessons_steps(lambda s: s.turn == 2, **options), **options)
    ui.click("tray")
    yield "tray"
    ui.click("tray", "try it")
    ui.take(match.legal()[0])
    while ui.rest() or not ui.top.match.is_over:
        ui.take(ui.top.match.legal()[-1])
    yield "try it"
    ui.click("tray")
    yield "tray in try it"


def derby(ui):
    ui.click("derby")
    yield "setup"
    ui.click("add computer", "add")
    yield "full setup"
    ui.click("start")
    yield "four on one card"
    for players, water, options in (
        (2, "river", {}),
        (3, "fjord", {"night_fishing": True, "boat_ramp": True}),
        (4, "lagoon", {}),
    ):
        game_set = lessons_water(water)
        options |= {"game_set": game_set, "family": game_set.family[2].id, "players": players}

        def is_late(state):
            return state.turn == 6 and state.phase is LessonsPhase.MOVE

        ui.lessons(steps=lessons_steps(is_late, **options), **options)
        yield f"{players} players"
    ui.play_out()
    yield "podium"
    ui.click("replay", "step-forward")
    yield "replay"
    ui.click("close", "title", "derby", "learn")
    for place, beat in enumerate(ui.top.beats):
        yield f"learn {place + 1:02}"
        ui.take(parse_step(beat.step)) if beat.step else ui.click("next")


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
    ui.click("close", "daily")
    yield "daily"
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


def waters(ui):
    for water, players in zip(WATERS[1:], (2, 3, 4, 2), strict=True):
        game_set = set_of(water)
        prize = game_set.fish[-1].id

        def fighting(state, prize=prize):
            return state.fish == prize and state.phase is Phase.SPIN and state.angler.box

        ui.hooked(players, game_set=game_set, steps=hooked_steps(fighting, players, 1, game_set))
        yield water
    child = ui.enrol("Mei", "mei", head_start=2, pictures=True)
    ui.ctx.go()
    ui.click("play hooked")
    ui.rest()  # The names in the records above become anglers in the background.
    ui.click(f"angler {child.id}", "youngest 2", "set", "cup 3")
    yield "cup setup"
    ui.click("start")
    yield "picture mode"
    for number in (1, 2, 3):
        ui.play_out()
        yield f"cup game {number}"
        ui.click("standings")
        yield f"standings {number}"
        ui.click("next" if number < 3 else "title")
    ui.click("logbook", "tab hooked")
    ui.rest()
    while ui.ui.controls["page down"].usable:
        ui.click("page down")
        yield f"album {ui.ui.controls['page down'].value[5]}"


def tutorials(ui):
    for game in ("hooked", "lessons"):
        ui.click(f"learn {game}")
        for place, beat in enumerate(ui.top.beats):
            yield f"learn {game} {place + 1:02}"
            ui.take(parse_step(beat.step)) if beat.step else ui.click("next")
        ui.click("back")


def workshop(ui):
    ui.click("play hooked", "workshop")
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


def cards_editor(ui):
    ui.click("play lessons", "workshop", "edit /lagoon")
    yield "lake"
    ui.click("tab lessons", "add flip", "effect 2 choice 2 add")
    yield "lessons"
    ui.click("tab goals", "goal 4")
    yield "goals"
    ui.click("total max minus", "count clownfish form", *["count clownfish plus"] * 8)
    yield "a fault"
    ui.click("face")
    yield "faces"


def largest_editors(ui):
    for name, game_set in (("largest", LARGEST_HOOKED), ("richest", RICHEST_LESSONS)):
        ui.edit(game_set)
        for page in ui.top.pages[:-1]:
            ui.click(f"tab {page.id}")
            yield f"{name} {page.id}"


def limits(ui):
    def full(state):
        return state.phase is Phase.OFFER and len(state.angler.box) > 9

    ui.hooked(6, game_set=LARGEST_HOOKED, steps=hooked_steps(full, 6, game_set=LARGEST_HOOKED))
    yield "largest hooked"
    steps = hooked_steps(lambda s: s.phase is Phase.SPIN, game_set=SMALLEST_HOOKED)
    ui.hooked(game_set=SMALLEST_HOOKED, steps=steps)
    yield "smallest hooked"
    options = {"game_set": LARGEST_LESSONS, "family": "guest-0", "difficulty": "hard"}
    steps = lessons_steps(lambda s: s.turn == 6 and s.phase is LessonsPhase.MOVE, **options)
    ui.lessons(steps=steps, **options)
    yield "largest lessons"
    options |= {"game_set": RICHEST_LESSONS, "difficulty": "medium"}
    steps = lessons_steps(lambda s: s.turn == 5 and s.phase is LessonsPhase.CHOOSE, **options)
    ui.lessons(steps=steps, **options)
    yield "richest lessons"
    options["players"] = 4
    ui.lessons(steps=lessons_steps(lambda s: s.turn == 6, **options), names=LONG_NAMES, **options)
    yield "richest derby"


TOURS = (
    menus,
    help_pages,
    hooked,
    crowded,
    lessons,
    season,
    richer,
    derby,
    anglers,
    waters,
    tutorials,
    workshop,
    cards_editor,
    largest_editors,
    limits,
)


class Screen(NamedTuple):
    tour: Callable
    """The one that reaches it soonest."""
    help_topic: str


SCREENS = {
    "LessonsSetup": Screen(anglers, "lessons/setup"),
    "AnglerEditor": Screen(anglers, "general/angler"),
    "Anglers": Screen(anglers, "general/anglers"),
    "ChooseAngler": Screen(anglers, "general/choose-angler"),
    "Claim": Screen(anglers, "general/claim"),
    "DerbySetup": Screen(derby, "lessons/derby-setup"),
    "DerbyPlay": Screen(derby, "lessons/derby"),
    "DerbyResults": Screen(derby, "lessons/derby-results"),
    "Help": Screen(help_pages, "general/title"),
    "History": Screen(hooked, "general/history"),
    "Pause": Screen(hooked, "general/pause"),
    "HandOver": Screen(hooked, "general/hand-over"),
    "Unfinished": Screen(hooked, "general/continue"),
    "Results": Screen(lessons, "lessons/results"),
    "Review": Screen(lessons, "lessons/review"),
    "WinningLine": Screen(lessons, "lessons/winning-line"),
    "Replay": Screen(lessons, "general/replay"),
    "Puzzles": Screen(lessons, "lessons/puzzles"),
    "Title": Screen(menus, "general/title"),
    "Question": Screen(menus, "general/question"),
    "SettingsDialog": Screen(menus, "general/settings"),
    "LogbookDialog": Screen(menus, "general/logbook"),
    "Daily": Screen(menus, "lessons/daily"),
    "HookedSetup": Screen(menus, "hooked/setup"),
    "Waters": Screen(menus, "hooked/waters"),
    "Shelf": Screen(workshop, "general/sets"),
    "SetMenu": Screen(workshop, "general/set-menu"),
    "Deleted": Screen(workshop, "general/deleted-sets"),
    "Pictures": Screen(workshop, "general/pictures"),
    "PrintDialog": Screen(workshop, "general/print"),
    "HookedEditor": Screen(workshop, "hooked/editor"),
    "LessonsEditor": Screen(cards_editor, "lessons/editor"),
    "LessonsPlay": Screen(richer, "lessons/rules"),
    "TryIt": Screen(richer, "lessons/try-it"),
    "SeasonMap": Screen(season, "lessons/season"),
    "LessonsWaters": Screen(season, "lessons/waters"),
    "Tutorial": Screen(tutorials, "general/tutorial"),
    "HookedPlay": Screen(waters, "hooked/rules"),
    "Standings": Screen(waters, "hooked/cup"),
}
