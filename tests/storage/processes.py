"""Real playing processes, for the tests that kill them, starve them or run two at once.

Run as `python -m tests.storage.processes SCENARIO HOME`. Each prints its findings as JSON.
"""

import json
import os
import random
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from game.engine import make_rules, new_match
from game.storage.disk.crash import write_crash_log
from game.storage.library import Library
from game.storage.saves.records import read_record
from game.storage.sets import house_set
from game.storage.settings import SettingsStore

OPTIONS = {
    "hooked": {"players": 2, "stacks": 4},
    "lessons": {"family": "zoe", "difficulty": "hard", "night_fishing": False, "boat_ramp": False},
}
RULES = [make_rules(house_set(game), options) for game, options in OPTIONS.items()]


def take_step(library, game, pick=0):
    """One step and its save. Waiting for the write stands in for the step's animation."""
    match = game.match
    due = match.rules.chance_due(match.state)
    match.apply(match.dealer.answer(match.state) if due else match.legal()[pick])
    library.save(game)
    library.flush()


def _play_until_killed(home, rules, report):
    library = Library(home)
    while True:
        waiting = [row for row in library.unfinished() if row.game == rules.game]
        if waiting:
            game = library.load(waiting[0].id)
        else:
            library.store(game := library.begin(new_match(rules, int.from_bytes(os.urandom(8)))))
        while not game.match.is_over:
            take_step(library, game)
            os.write(report, f"{game.info.id} {len(game.match.steps)}\n".encode())


def kills(home):
    """Each victim continues the game of the last. Gives the steps on disk beyond those reported."""
    chooser, extra = random.Random(1), []
    for n in range(200):
        reading, writing = os.pipe()
        if (victim := os.fork()) == 0:
            try:
                _play_until_killed(home, RULES[n % 2], writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as reports:
            first = reports.readline()
            time.sleep(chooser.uniform(0, 0.008))
            os.kill(victim, signal.SIGKILL)
            assert os.waitpid(victim, 0)[1] == signal.SIGKILL
            id, steps = [first, *reports][-1].split()
        extra.append(len(read_record(home / "games" / f"{id}.json").match.steps) - int(steps))
    return {"extra": extra}


def careless_exit(home):
    """Leave without closing the library."""
    library = Library(home)
    library.store(game := library.begin(new_match(RULES[0], 1)))
    return game.info.id


def rival(home):
    """Play the one unfinished game in step with another copy, and change one setting."""
    pick, setting = int(sys.argv[3]), sys.argv[4]
    library, store = Library(home), SettingsStore(home)
    game = library.load(library.unfinished()[0].id)
    print("ready", flush=True)
    sys.stdin.readline()
    for volume in range(31):
        take_step(library, game, pick)
        setattr(store.settings, setting, volume)
        store.save()
    library.close()
    steps = [str(step) for step in game.match.steps]
    return {"id": game.info.id, "steps": steps, "notices": library.notices() + store.notices()}


def _play_through(home, break_disk, mend_disk):
    library, store = Library(home), SettingsStore(home)
    game = library.begin(new_match(RULES[0], 1))
    take_step(library, game)
    path = home / "games" / f"{game.info.id}.json"
    write_crash_log(home, ValueError())
    break_disk()
    for _ in range(5):
        take_step(library, game)
    store.settings.muted = True
    store.save()
    found = {
        "saving": not library.is_failing(game),
        "notices": library.notices() + store.notices(),
        "log": write_crash_log(home, ValueError("x" * 500)),
        "on_disk": len(read_record(path).match.steps),
        "in_memory": len(library.load(game.info.id).match.steps),
    }
    mend_disk()
    library.close()
    store.save()
    return found | {
        "later_notices": library.notices(),
        "later_on_disk": len(read_record(path).match.steps),
        "later_muted": SettingsStore(home).settings.muted,
    }


def no_room(home):
    """The kernel cuts every write short after 20 bytes, whoever the user is."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    return _play_through(
        home,
        lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, usual[1])),
        lambda: resource.setrlimit(resource.RLIMIT_FSIZE, usual),
    )


def read_only(home):
    """Permissions do not bind root, so root plays as an ordinary user, in a folder open to them."""
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def set_mode(mode):
            for part in (".", "games", "logs"):
                (folder / part).chmod(mode)

        if user == 0:
            os.chown(folder, 65534, -1)
            os.seteuid(65534)
        found = _play_through(folder, lambda: set_mode(0o555), lambda: set_mode(0o755))
        os.seteuid(user)
        shutil.copytree(folder, home)
    return found


if __name__ == "__main__":
    scenarios = {run.__name__: run for run in (kills, careless_exit, rival, no_room, read_only)}
    print(json.dumps(scenarios[sys.argv[1]](Path(sys.argv[2]))))
