"""Times games between computer anglers by the game's own clock, in the checkout that it is run in.

It uses only what the first release's driver offers too. Thinking takes no time.
"""

import json
import os
import sys
import tempfile
from concurrent.futures import Future
from pathlib import Path

FRAME = 1 / 60
TABLES = {
    "two novices": ("novice",) * 2,
    "two experts": ("expert",) * 2,
    "four regulars": ("regular",) * 4,
    "six of all levels": ("novice", "regular", "expert") * 2,
}


def at_once(function, *arguments):
    (answer := Future()).set_result(function(*arguments))
    return answer


def timed(ui, computers, seed, **how):
    match = ui.hooked(len(computers), seed, computers=computers, **how)
    scene, frames = ui.top, 0
    while scene.busy or not match.is_over:
        ui.stage.update(FRAME)
        frames += 1
    return frames * FRAME, [str(step) for step in match.steps]


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    sys.path[0] = str(Path.cwd())
    from tests.driver import Driver

    with tempfile.TemporaryDirectory() as home:
        ui = Driver(Path(home), speed="normal")
        ui.ctx.thinker.submit = at_once
        found = {name: timed(ui, seats, seed) for seed, (name, seats) in enumerate(TABLES.items())}
        ui.close()
    print(json.dumps(found))


if __name__ == "__main__":
    main()
