"""What speed.py measures inside a process with a window. Each probe prints one JSON value."""

import json
import os
import random
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

FRAME = 1 / 60
FULL_HD = (1920, 1080)


def bare_window(size):
    import pygame

    pygame.display.init()
    window = pygame.Window("bare", size)
    window.get_surface().fill("#17808A")
    window.flip()
    return pygame, window


def start(size, **settings):
    from tests.driver import Driver

    ui = Driver(Path(tempfile.mkdtemp(dir=os.environ["TACKLE_BOX_HOME"])), size, False, **settings)
    ui.stage.sounds.open()
    return ui


def family():
    """This process and its descendants, the thinker among them."""
    pids = [os.getpid()]
    for pid in pids:
        for task in Path(f"/proc/{pid}/task").iterdir():
            with suppress(FileNotFoundError, ProcessLookupError):  # The thread has just ended.
                pids += map(int, (task / "children").read_text().split())
    return pids


def megabytes():
    """Resident memory. Pages that the processes share count once for each."""
    lines = (
        line
        for pid in family()
        for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith("Rss:")) / 1024


def paced(ui, costs, condition):
    """Run at 60 Hz while `condition` holds, noting what each frame costs."""
    while condition():
        began = time.perf_counter()
        ui.app.frame(FRAME)
        costs.append(time.perf_counter() - began)
        time.sleep(max(0, FRAME - costs[-1]))


def reference_frame(surface):
    import pygame

    side = surface.height * 160 // 1080
    background, sprite = surface.copy(), pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.circle(sprite, (255, 200, 60, 200), (side / 2, side / 2), side / 2)
    chance, costs = random.Random(1), []
    for _ in range(200):
        places = [
            (chance.randrange(surface.width - side), chance.randrange(surface.height - side))
            for _ in range(80)
        ]
        began = time.perf_counter()
        surface.blit(background, (0, 0))
        for place in places:
            surface.blit(sprite, place)
        costs.append(time.perf_counter() - began)
    return median(costs)


def frames(game, width, height):
    """Frame costs by the kind of event being animated. Showing the frame is in neither figure."""
    from game.coach.advice import choose
    from game.scenes.hooked.waters import set_of
    from tests.positions import hooked_steps

    ui = start((int(width), int(height)), speed="normal")
    ui.app.window.present = lambda: None
    costs, current = defaultdict(list), [""]
    for seed in range(6 if game == "lessons" else 1):
        if game == "lessons":
            match = ui.lessons(seed, difficulty="hard", night_fishing=True)
        else:
            game_set = set_of(game)
            steps = hooked_steps(lambda state: len(state.angler.box) == 1, 6, game_set=game_set)
            match = ui.hooked(6, seed, game_set=game_set, steps=steps)
        board, enough = ui.top.board, len(match.steps) + 300

        def perform(moment, animate=board.perform):
            current[0] = type(moment.event).__name__
            return animate(moment)

        board.perform = perform
        while not match.is_over and len(match.steps) < enough:
            while ui.stage.lively:
                ui.tick(0.1)
            ui.move((4, 4))
            ui.tick(0.1, frames=2)
            if ui.top.busy:
                continue  # A spin has been accepted without a question.
            ui.top.take(choose(match.rules, match.state, "regular"))
            while board.timeline.busy:
                began = time.perf_counter()
                ui.app.frame(FRAME)
                costs[current[0]].append(time.perf_counter() - began)
    worst = {
        kind: quantiles(times, n=100, method="inclusive")[98]
        for kind, times in costs.items()
        if len(times) >= 100
    }
    return {"reference": reference_frame(ui.app.window.surface), "by_event": worst}


def stalls():
    """The longest frame after each click, and while the window's edge is dragged."""
    ui, longest = start(FULL_HD, speed="normal"), {}

    def settle(name):
        costs, until = [], time.perf_counter() + 0.8
        paced(ui, costs, lambda: time.perf_counter() < until or not ui.stage.ready or ui.top.busy)
        until = time.perf_counter() + 0.2
        paced(ui, costs, lambda: time.perf_counter() < until)
        longest[name] = max(longest.get(name, 0), *costs)

    settle("title")
    route = (
        "settings, done, help, book lessons, section cards, done, logbook, tab lessons, close, "
        "daily, new angler, cancel, close, puzzles, puzzle 60, hint, menu, title, "
        "learn hooked, skip, set, water reef, add, "
        "add, add, add, start, draw 1, menu, title, play lessons, night_fishing, start, "
        "hint, hint, hint, history, close, menu, title, continue hooked"
    )
    for key in route.split(", "):
        ui.press(ui.centre(key))
        settle(key)
    costs = []
    for step in range(60):
        ui.app.window.resize((1920 - 8 * step, 1080 - 4 * step))
        paced(ui, costs, lambda step=step: len(costs) <= step)
    settle("after resizing")
    return longest | {"resizing": max(costs)}


def cpu_share(run, seconds=10):
    def used():
        tasks = (task for pid in family() for task in Path(f"/proc/{pid}/task").iterdir())
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    before, began = used(), time.perf_counter()
    while time.perf_counter() < began + seconds:
        run()
    return (used() - before) / (time.perf_counter() - began)


def bare():
    pygame, _window = bare_window(FULL_HD)
    clock = pygame.Clock()
    return {"cpu": cpu_share(lambda: (pygame.event.get(), clock.tick(60))), "memory": megabytes()}


def idle(how):
    import pygame

    ui = start(FULL_HD, speed="normal")
    ui.hooked(4, steps=("draw 1", "tile trout"))
    ticks = ui.app.ticks()
    cpu_share(lambda: ui.app.frame(next(ticks)), 2)
    if how != "untouched":
        ui.post({"minimised": pygame.WINDOWMINIMIZED, "unfocused": pygame.WINDOWFOCUSLOST}[how])
    cpu_share(lambda: ui.app.frame(next(ticks)), 30 if how == "untouched" else 2)
    return cpu_share(lambda: ui.app.frame(next(ticks)))


def memory():
    """Computer players play each game in turn; then the window is resized."""
    from game.engine.hooked.species import WATERS
    from game.scenes.hooked.waters import set_of
    from game.storage.info import Seat

    ui, in_play = start(FULL_HD), {}
    for n in range(1, 51):
        if n % 2:
            water = set_of(WATERS[n // 2 % len(WATERS)])
            ui.hooked(4, n, computers=("expert", "regular", "novice", "novice"), game_set=water)
        else:
            ui.lessons(n, difficulty="hard", night_fishing=n % 4 == 0)
            ui.top.game.info.seats = [Seat("", "", "expert")]
        samples = []
        while ui.top.busy or ui.top.waiting:
            ui.tick(0.1)
            samples += [megabytes()] if n in (4, 5, 49, 50) and ui.stage.ready else []
        in_play[n] = median(samples or [0])
    sizes = {f"{n} games": max(in_play[n - 1], in_play[n]) for n in (5, 50)}
    for n in range(1, 101):
        size = FULL_HD if n % 10 == 0 else (1920 - 7 * n, 1080 - 4 * n)
        ui.resize(size)
        ui.until(lambda size=size: ui.ui.size == size)
        if n in (10, 100):
            sizes[f"{n} resizes"] = megabytes()
    return sizes


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
