"""Sets, positions and a brute-force solver for the coach's tests and benchmark."""

from fractions import Fraction
from functools import cache
from itertools import count, permutations

import msgspec

from game.engine import SetError, make_rules, new_match, parse_set
from game.engine.dealer import roll
from game.engine.lessons.dealer import LessonsDealer, possible_goals
from game.storage.sets import house_set


class Dice:
    """Seeded choices that are the same on every platform and Python version."""

    def __init__(self, seed):
        self._seed, self._rolls = seed, count()

    def number(self, low, high):
        return low + roll(self._seed, "test", next(self._rolls), high - low + 1)

    def pick(self, items):
        return items[self.number(0, len(items) - 1)]

    def some(self, items, most):
        return sorted({self.pick(items) for _ in range(self.number(1, most))})


def changed_set(game, **changes):
    """A house set with some fields replaced."""
    return parse_set({**msgspec.json.decode(msgspec.json.encode(house_set(game))), **changes})


def fish(id, slot, stars, count):
    return {"id": id, "name": id.title(), "slot": slot, "stars": stars, "count": count}


def hooked_rules(game_set=None, players=2, **options):
    return make_rules(game_set or house_set("hooked"), {"players": players, "stacks": 4, **options})


def trip_rules(game_set=None, players=1, days=5, daylight=16):
    trip = {"days": days, "daylight": daylight, "marks": [75, 120, 155]}
    return hooked_rules(game_set, players, trip=trip)


def lessons_rules(
    game_set=None, difficulty="medium", family=None, night=False, ramp=False, players=1
):
    game_set = game_set or house_set("lessons")
    options = {
        "difficulty": difficulty,
        "night_fishing": night,
        "boat_ramp": ramp,
        "players": players,
    }
    return make_rules(game_set, {"family": family or game_set.family[0].id, **options})


def _first_valid(game, make_fields):
    while True:
        try:
            return changed_set(game, **make_fields())
        except SetError:
            continue


def random_hooked_set(seed, box=12, kinds=12):
    dice = Dice(seed)

    def fields():
        track, stars = dice.number(3, 12), dice.pick([3, 10, 20])
        return {
            "track": track,
            "box": dice.number(1, box),
            "bait": dice.number(0, dice.pick([4, 20])),
            "lures": dice.number(0, dice.pick([4, 20])),
            "spinner": [
                dice.pick([-1, 1, 1]) * dice.number(1, 5) for _ in range(dice.number(2, 16))
            ],
            "fish": [
                fish(f"fish-{n}", dice.number(1, track), dice.number(0, stars), dice.number(1, 8))
                for n in range(dice.number(1, kinds))
            ],
        }

    return _first_valid("hooked", fields)


def random_lessons_set(seed, effects=2, choices=2, rich=False):
    """A `rich` one also has the effects and goals of format 2."""
    dice = Dice(seed)

    def effect():
        if rich and not dice.number(0, 3):
            lists = {tuple(dice.some(range(-2, 3), 2)) for _ in range(2)}
            return {"either": [*map(list, sorted(lists)), []]}
        if not dice.number(0, 1):
            return {"flip": dice.some(range(-3, 4), 3)}
        move = {"move": dice.some(range(1, 7), choices)}
        if rich:
            move["move"] += dice.pick([[], [0]])
            move |= dice.pick([{}, {"way": "left"}, {"way": "right"}])
        return move

    def lesson():
        while str(drawn := [effect() for _ in range(dice.number(1, effects))]).count("either") > 1:
            pass
        return drawn

    def member(species):
        if not rich:
            return {"goal": {s: dice.number(0, 3) for s in species[:2]}}
        low = dice.number(0, 2)
        count = dice.pick([low, {"min": low}, {"max": low + 1}, {"min": low, "max": low + 1}])
        extra = dice.pick([{"total": low + 3}, {"cards": {"max": 3}}, {"equal": species[:2]}])
        spread = dice.pick([{}, {"spread": "together"}, {"spread": "apart"}])
        return {"goal": {species[0]: count}, **extra, **spread}

    def fields():
        species = ["perch", "pike", "carp", "eel"][: dice.number(2, 4)]
        return {
            "lake": [
                {"id": f"card-{n}", "fish": [dice.pick(species) for _ in range(dice.number(0, 3))]}
                for n in range(7)
            ],
            "lessons": [
                {
                    "id": f"lesson-{n}",
                    "name": f"A lesson with a very long name, number {n}",
                    "effects": lesson(),
                }
                for n in range(8)
            ],
            "family": [{"id": "kim", "name": "Kim", **member(species)}],
        }

    return _first_valid("lessons", fields)


def random_game(rules, seed):
    """A whole game of random decisions."""
    match, dice = new_match(rules, seed), Dice(seed)
    match.settle()
    while not match.is_over:
        match.play(dice.pick(match.legal()))
    return match


def decisions(match):
    """The states of a game in which a decision was due."""
    return [s for s, step in zip(match.states, match.steps, strict=False) if not step.is_chance]


def whole_lakes(rules, state):
    """Every order of the Lake Cards that agrees with those seen, and whether it is ever dealt."""
    dealer = LessonsDealer(rules, 1)
    for order in map(iter, permutations(id for id in rules.fish if id not in state.lake)):
        lake = tuple(id or next(order) for id in state.lake)
        yield lake, bool(possible_goals(rules, dealer.laid_out(lake, dealer.deck).lake_number))


def share_offered(rules, state):
    offered = [is_offered for _lake, is_offered in whole_lakes(rules, state)]
    return Fraction(sum(offered), len(offered))


def brute_force(rules, last_turn):
    """A function from a state to the best chance of winning by a turn, using only the engine."""

    @cache
    def chance(state):
        if rules.is_over(state):
            return Fraction(state.result == "won")
        legal = rules.legal(state)
        if legal[0].verb == "deal" and state.turn == last_turn:
            return Fraction(0)
        after = (chance(rules.apply(state, step).state) for step in legal)
        if rules.chance_due(state):
            return sum(after) / len(legal)
        best = Fraction(0)
        for value in after:
            if (best := max(best, value)) == 1:
                break
        return best

    return chance
