"""Positions and sets that tests of the screens share."""

import random
from pathlib import Path

from game.coach.advice import choose
from game.engine import Step, make_rules, new_match, parse_set
from game.storage.sets import house_set

FAULTS = Path(__file__).parent / "fixtures" / "faults"
LESSONS = {"family": "zoe", "difficulty": "easy", "night_fishing": False, "boat_ramp": False}
LONG_NAMES = (
    "Maximiliana Wolkenstein",
    "Nguyễn Thị Phương Thảo",
    "Женя Александрова",
    "Łucja O'Neil-Żółkiewska",
    "釣り名人 🎣",
    "W" * 40,
)
SPECIES = ("a-very-long-species-name", "zander", "eel", "carp", "pike", "arctic-char")


def hooked_steps(until, players=2, seed=1, game_set=None):
    """Plausible play, up to the first state that `until` accepts."""
    rules = make_rules(game_set or house_set("hooked"), {"players": players, "stacks": 4})
    match, chance = new_match(rules, seed), random.Random(seed)
    while not until(match.state):
        if match.is_over:
            return hooked_steps(until, players, seed + 100, game_set)
        legal = match.legal()
        usual = [step for step in legal if step.verb in ("keep", "accept", "draw")]
        match.play(chance.choice(usual if usual and chance.random() < 0.9 else legal))
    return match.steps


def lessons_steps(until, seed=1, game_set=None, expert=False, **options):
    """Random inserts, or the expert's play, up to the first state that `until` accepts."""
    rules = make_rules(game_set or house_set("lessons"), LESSONS | options)
    match, chance = new_match(rules, seed), random.Random(seed)
    match.settle()
    while not until(match.state):
        if match.is_over:
            return lessons_steps(until, seed + 100, game_set, expert, **options)
        legal: list[Step] = [step for step in match.legal() if step.verb != "replace"]
        match.play(choose(rules, match.state, "expert") if expert else chance.choice(legal))
    return match.steps


def hooked_set(track, box, spinner, fish):
    return parse_set(
        {
            "format": 1,
            "game": "hooked",
            "name": "At the limits",
            "track": track,
            "box": box,
            "bait": 20,
            "lures": 20,
            "spinner": spinner,
            "fish": [
                {
                    "id": f"fish-{n}",
                    "name": f"Spotted eel {n}",
                    "slot": n % track + 1,
                    "stars": 20 - n % 21,
                    "count": 2,
                }
                for n in range(fish)
            ],
        }
    )


LARGEST_HOOKED = hooked_set(12, 12, [12, -12, 11, -1, 10, -2, 9, -10, *range(1, 9)], 40)
SMALLEST_HOOKED = hooked_set(3, 1, [1, -1], 1)

_EFFECTS = (
    [{"move": [1, 2, 3, 4, 5, 6]}, {"flip": [-6, 0, 6]}, {"move": [1, 2]}, {"flip": [-1, 1]}],
    [{"flip": list(range(-6, 7))}],
    [{"flip": [0]}, {"flip": [1]}, {"flip": [-2]}, {"flip": [3]}],
    [{"move": [1, 2, 3, 4, 5, 6]}, {"flip": [5]}],
)
_LARGEST = {
    "format": 1,
    "game": "lessons",
    "name": "At the limits",
    "lake": [
        *({"id": f"card-{n}", "fish": [SPECIES[(n + k) % 6] for k in range(4)]} for n in range(6)),
        {"id": "empty", "fish": []},
    ],
    "lessons": [
        {"id": f"lesson-{n}", "name": f"Lesson {n}", "effects": _EFFECTS[n % 4]} for n in range(8)
    ],
    "family": [
        {"id": f"guest-{n}", "name": f"Guest {n}", "goal": dict.fromkeys(SPECIES, 4)}
        for n in range(11)
    ],
}
LARGEST_LESSONS = parse_set(_LARGEST)

_EITHER = {"either": [[-6, 0, 6], [-1, 1], []]}
_RICH_EFFECTS = (
    [{"move": [0, 1, 2, 3, 4, 5, 6], "way": "left"}, {"flip": [0]}, _EITHER, {"flip": [-1, 1]}],
    [_EITHER],
    [{"move": [3], "way": "right"}, {"either": [[-1], [0], [1]]}],
    [{"flip": [1]}, {"move": [0, 2]}, {"either": [[-2, -1], [1, 2]]}],
)
RICHEST_LESSONS = parse_set(
    _LARGEST
    | {
        "scenery": "lagoon",
        "lessons": [
            {"id": f"lesson-{n}", "name": f"Lesson {n}", "effects": _RICH_EFFECTS[n % 4]}
            for n in range(8)
        ],
        "family": [
            {
                "id": "guest-0",
                "name": "Guest 0",
                "face": "siku",
                "goal": {species: {"min": 3, "max": 12} for species in SPECIES},
                "total": {"min": 20},
                "cards": {"max": 6},
                "equal": list(SPECIES),
                "spread": "together",
            }
        ],
    }
)
