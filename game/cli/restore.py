"""`restore FILE.zip`: merge a backup into the user folder."""

import argparse
from pathlib import Path

from game.engine.words import label
from game.paths import user_folder
from game.storage.backup.restoring import plan_restore, restore
from game.storage.backup.wording import contents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.zip", help="it is left untouched")


def run(arguments: argparse.Namespace) -> int:
    plan = plan_restore(user_folder(), arguments.file)
    if plan.is_empty:
        print("Everything in this backup is here already.")
        return 0
    restore(plan)
    print("Restored:")
    for line in contents(plan):
        print(f"  {line.words}")
    for newcomer, _namesake in plan.people.namesakes():
        print(f"Two anglers are called {label(newcomer.name)}. The logbook can merge them.")
    return 0
