"""What the chart of Fishing Lessons costs. Run `python -m tests.benchmarks.charts [GAMES]`.

With GAMES, the regular player plays each goal that often on Medium, to check the chart's order.
The exit status is 1 if a set misses a bar.
"""

import sys
import time
from concurrent.futures import Future
from pathlib import Path
from statistics import correlation, mean

from game.coach.simulation import Trial, play_game
from game.coach.studies.lessons.goals import LOST, outcomes
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsOptions
from game.scenes.lessons.editor.charts import GAMES, LessonsStudy
from game.storage.sets.shelf import bundled_sets, read_set

FIRST_PICTURE, WHOLE = 2, 30
"""CPU seconds."""
RICHEST = Path(__file__).parents[1] / "fixtures" / "faults" / "slow-charts.toml"


class InPlace:
    """A thinker whose work is on this process's clock."""

    def submit(self, function, *args):
        answer = Future()
        answer.set_result(function(*args))
        return answer


def cost(game_set):
    start, first = time.process_time(), None
    study = LessonsStudy(InPlace(), game_set)
    while not study.is_done:
        study.update()
        if study.progress and first is None:
            first = time.process_time() - start
    return first, time.process_time() - start


def regulars_turns(game_set, goal, games):
    trial = Trial(
        LessonsRules(game_set, LessonsOptions(goal, "medium", False, False)), ("regular",), 1
    )
    ends = (play_game(trial, number).state for number in range(games))
    return mean(end.turn if end.result == "won" else LOST for end in ends)


def agreement(sets, games):
    pairs = [
        (mean(game.medium for game in scouted), regulars_turns(game_set, goal, games))
        for game_set in sets
        for goal, scouted in outcomes(game_set, range(GAMES)).items()
    ]
    scout, regular = zip(*pairs, strict=True)
    print(
        f"{len(pairs)} goals: the scout takes {mean(scout):.1f} turns and the regular "
        f"{mean(regular):.1f}, with a correlation of {correlation(scout, regular):.2f}"
    )


def main(games=0):
    ours, missed = [choice.set for choice in bundled_sets("lessons")], False
    for game_set in (*ours, read_set(RICHEST)):
        first, whole = cost(game_set)
        print(f"{game_set.name:16} first picture {first:.2f} s, whole {whole:.1f} s")
        missed |= first > FIRST_PICTURE or whole > WHOLE
    if games:
        agreement(ours, int(games))
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
