"""Boards and their results."""

from game.engine import parse_step
from game.engine.hooked.species import WATERS
from game.engine.hooked.state import Phase
from game.engine.lessons.state import Phase as LessonsPhase
from game.scenes.hooked.cup.begin import begin_cup
from game.scenes.hooked.waters import set_of
from game.scenes.lessons.waters import set_of as lessons_water
from game.storage.info import Seat
from tests.driver import PORTRAITS
from tests.end_to_end.touring import HARDEST, Screen, tour
from tests.positions import (
    LARGEST_HOOKED,
    LARGEST_LESSONS,
    LONG_NAMES,
    RICHEST_LESSONS,
    SMALLEST_HOOKED,
    hooked_steps,
    lessons_steps,
)


@tour()
def hooked(ui):
    for name, players, until in (
        ("start", 2, lambda s: s.phase is Phase.START and s.angler.lures),
        ("choose", 3, lambda s: s.phase is Phase.CHOOSE),
        ("landed", 5, lambda s: s.phase is Phase.LANDED and len(s.angler.box) == 9),
        ("offer", 4, lambda s: s.phase is Phase.OFFER and len(s.angler.box) > 5 and s.spun < 0),
    ):
        ui.hooked(players, steps=hooked_steps(until, players))
        yield f"hooked {name}"
    ui.key("h")
    yield "history"
    ui.click("close", "menu")
    yield "pause"
    ui.click("who plays")
    yield "hand over"


@tour(players_words=True)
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


@tour(players_words=True)
def crowded_cup(ui):
    faces = zip(LONG_NAMES, PORTRAITS, strict=True)
    begin_cup(ui.ctx, 3, [Seat(name, face) for name, face in faces], 4)
    for number in (1, 2):
        ui.play_out()
        yield f"game {number}"
        ui.click("next")
    ui.click("menu")
    yield "paused"
    ui.click("resume")
    ui.play_out()
    ui.click("ceremony")
    yield "ceremony"


@tour()
def lessons(ui):
    match = ui.lessons(**HARDEST, steps=lessons_steps(lambda s: s.turn == 6, **HARDEST))
    yield "night"
    ui.key("h")
    yield "lessons history"
    ui.click("close", "menu")
    yield "lessons pause"
    ui.click("resume")
    ui.click("hint")
    yield "a hint is help"
    ui.click("hint", "hint")
    yield "hint"
    ui.click(f"hand {match.state.hand[0]}")
    yield "gaps"
    ui.click("insert 1")
    while not match.is_over:
        yield "move"
        ui.take(match.legal()[-1])
    yield "lost"
    ui.lessons(seed=2, steps=lessons_steps(lambda s: s.result, 2, expert=True))
    yield "won"


@tour()
def richer(ui):
    for water, family, until, options in (
        ("river", "finn", lambda s: s.turn == 3 and s.phase is LessonsPhase.MOVE, {}),
        ("fjord", "ingrid", lambda s: s.turn == 5, {"night_fishing": True, "boat_ramp": True}),
        ("lagoon", "tane", lambda s: s.turn > 3 and s.phase is LessonsPhase.CHOOSE, {}),
    ):
        options |= {"game_set": lessons_water(water), "family": family, "difficulty": "medium"}
        match = ui.lessons(steps=lessons_steps(until, **options), **options)
        yield water
        ui.click("hint", "hint")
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


@tour()
def derby(ui):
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
    ui.click("close", "title")
    ui.set(tutorials_offered=[])
    ui.click("derby", "teach")
    for place, beat in enumerate(ui.top.beats):
        yield f"learn {place + 1:02}"
        ui.take(parse_step(beat.step)) if beat.step else ui.click("next")


@tour()
def derby_hints(ui):
    ui.click("derby", "hints", "more", "night_fishing", "close", "start")
    match = ui.top.match
    for turn in (1, 4):
        while ui.rest() or match.state.turn < turn:
            ui.take(match.legal()[0])
        ui.click("hint")
        yield f"aim in round {turn}"
        ui.click("hint", "hint")
        yield f"line in round {turn}"


@tour()
def waters(ui):
    for water, players in zip(WATERS[1:], (2, 3, 4, 2), strict=True):
        game_set = set_of(water)
        prize = game_set.fish[-1].id

        def fighting(state, prize=prize):
            return state.fish == prize and state.phase is Phase.SPIN and state.angler.box

        ui.hooked(players, game_set=game_set, steps=hooked_steps(fighting, players, 1, game_set))
        yield water
    ui.enrol("Mei", "mei", head_start=2, pictures=True)
    ui.ctx.go()
    ui.click("cup")
    ui.rest()  # The names in the records above become anglers in the background.
    ui.seat(2, "guest")
    ui.click("start")
    yield "picture mode"
    ui.click("menu")
    yield "cup paused"
    ui.click("resume")
    for number in (1, 2, 3):
        ui.play_out()
        yield f"cup game {number}"
        ui.click("next" if number < 3 else "ceremony")
    yield "ceremony"
    ui.click("close")
    yield "cup won"


@tour()
def tutorials(ui):
    for game in ("hooked", "lessons"):
        ui.click(f"learn {game}")
        for place, beat in enumerate(ui.top.beats):
            yield f"learn {game} {place + 1:02}"
            ui.take(parse_step(beat.step)) if beat.step else ui.click("next")
        ui.click("close")


@tour(players_words=True)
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
    hooked,
    crowded,
    crowded_cup,
    lessons,
    richer,
    derby,
    derby_hints,
    waters,
    tutorials,
    limits,
)

SCREENS = {
    "DerbyPlay": Screen(derby, "lessons/derby"),
    "DerbyResults": Screen(derby, "lessons/derby-results"),
    "History": Screen(hooked, "general/history"),
    "Pause": Screen(hooked, "general/pause"),
    "HandOver": Screen(hooked, "general/hand-over"),
    "Results": Screen(lessons, "lessons/results"),
    "Replay": Screen(derby, "general/replay"),
    "LessonsPlay": Screen(richer, "lessons/rules"),
    "TryIt": Screen(richer, "lessons/try-it"),
    "Tutorial": Screen(tutorials, "general/tutorial"),
    "HookedPlay": Screen(waters, "hooked/rules"),
    "CupResults": Screen(waters, "hooked/cup"),
    "Ceremony": Screen(waters, "general/ceremony"),
}
