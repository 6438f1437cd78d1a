"""Composes a puzzle: an opening, and then a goal and a lake that leave one way to win.

Each is made to differ from those before it in its chapter, so they are composed first.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.coach.lessons.bitsets import lane, members, turned
from game.coach.lessons.knowledge import Goal, Knowledge, goal_of
from game.coach.lessons.puzzles.kinds import CHAPTER, Kind, Puzzle, kind_of, only_win
from game.coach.lessons.puzzles.openings import Opening, opening, shuffled
from game.coach.lessons.reach import Reach
from game.engine.dealer import roll
from game.engine.lessons.dealer import LessonsDealer
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState
from game.engine.match import Match
from game.engine.steps import Step

_QUICK_ATTEMPTS, _ATTEMPTS = 150, 5000
_ATTEMPTS_A_RAMP, _LAKES_A_TRY = 20, 4
_LONE_ATTEMPTS = 16
"""Some sets have only a handful of puzzles with one lesson in the row, and then get two."""

# How many attempts are made to avoid each likeness to an earlier puzzle.
_RECENT_GOAL, _SAME_MOVE, _LIKE_THE_LAST, _REPEAT = 4, 20, 100, 100
_RECENT, _PATIENCE = 4, 140


class _Gist(NamedTuple):
    """What a player remembers of a puzzle."""

    family: str
    row: tuple[str, ...]
    solution: Step


class _Composed(NamedTuple):
    puzzle: Puzzle
    gist: _Gist


def compose(game_set: LessonsSet, number: int, quick: bool) -> Puzzle | None:
    earlier: tuple[_Gist, ...] = ()
    for before in range(number - (number - 1) % CHAPTER, number):
        if not (found := _search(game_set, before, earlier, _QUICK_ATTEMPTS)):
            break
        earlier += (found.gist,)
    found = _search(game_set, number, earlier, _QUICK_ATTEMPTS)
    if not (found or quick):
        found = _search(game_set, number, earlier, _ATTEMPTS)
    return found.puzzle if found else None


def _staleness(gist: _Gist, earlier: Sequence[_Gist]) -> int:
    total = _REPEAT * earlier.count(gist)
    total += _SAME_MOVE * sum(gist[1:] == other[1:] for other in earlier)
    total += _RECENT_GOAL * sum(gist.family == other.family for other in earlier[-_RECENT:])
    for last in earlier[-1:]:
        alike = gist.family == last.family, gist.row == last.row
        total += _LIKE_THE_LAST * (sum(alike) + (gist.solution.id == last.solution.id))
    return total


@lru_cache(maxsize=4 * CHAPTER)
def _search(
    game_set: LessonsSet, number: int, earlier: tuple[_Gist, ...], attempts: int
) -> _Composed | None:
    """The longer that it has looked, the more likeness to the `earlier` puzzles it accepts."""
    kind, family = kind_of(number), [member.id for member in game_set.family]
    # The challenges cut down the wins of a long row or of two turns, which have too many.
    hard = kind.turns > 1
    best: _Composed | None = None
    for attempt in range(attempts):
        seed, batch = roll(number, "composed", attempt, 2**48), attempt // _ATTEMPTS_A_RAMP
        ramp = (hard or kind.row > 2) and roll(number, "composed ramp", batch, 2) == 1
        options = LessonsOptions(family[0], "hard" if hard else "medium", hard, ramp)
        reach = _reach(game_set, options)
        if kind.row == 1 and attempt == _LONE_ATTEMPTS:
            kind = kind._replace(row=2)
        if start := opening(reach, seed, kind):
            ends = _ends(reach, start, kind)
            goals = shuffled(family, seed, "composed goal")
            gists = [_Gist(id, start.cards.row, step) for id in goals for step in ends]
            for gist in sorted(gists, key=lambda each: _staleness(each, earlier)):
                if best and _staleness(gist, earlier) >= _staleness(best.gist, earlier):
                    break
                if found := _lay_out(reach.rules, number, seed, start, ends, gist):
                    best = _Composed(found, gist)
        if best and attempt >= min(_PATIENCE, _staleness(best.gist, earlier)):
            return best
    return None


@lru_cache(maxsize=4)
def _reach(game_set: LessonsSet, options: LessonsOptions) -> Reach:
    return Reach(LessonsRules(game_set, options))


@lru_cache(maxsize=32)
def _rules(base: LessonsRules, family: str) -> LessonsRules:
    return LessonsRules(base.set, replace(base.options, family=family))


def _ends(reach: Reach, start: Opening, kind: Kind) -> dict[Step, int]:
    """For each placement, the patterns that it can have showing when the goal is checked."""
    ends = {}
    for step, cards in reach.placements(start.cards):
        then = reach.prospects(cards, 1)[0] if kind.turns > 1 else 0
        bits = reach.layers(cards, reach.home, then)[0]
        ends[step] = turned(lane(bits, start.route.boat), start.route.pattern)
    return ends


def _lay_out(
    base: LessonsRules, number: int, seed: int, start: Opening, ends: dict[Step, int], gist: _Gist
) -> Puzzle | None:
    others = 0
    for step, patterns in ends.items():
        others |= 0 if step == gist.solution else patterns
    if not (own := ends[gist.solution] & ~others):
        return None
    rules = _rules(base, gist.family)
    goal = goal_of(rules, 0)
    for lake in _lakes(rules, goal, own, seed):
        if not Knowledge(goal, lake).sure & others:
            dealer = LessonsDealer(rules, seed, 1).laid_out(lake, start.deck)
            match = _played(rules, dealer, start)
            if not match.is_over and (only := only_win(rules, match.state, kind_of(number))):
                steps = tuple(match.steps)
                return Puzzle(
                    number, rules.set, rules.options, seed, steps, only, dealer.lake_number
                )
    return None


def _lakes(rules: LessonsRules, goal: Goal, patterns: int, seed: int) -> Iterator[tuple[str, ...]]:
    """Orders of the Lake Cards in which one of these patterns meets the goal."""
    ways = sorted(map(sorted, goal.ways))
    fits = [
        (pattern, way)
        for pattern in members(patterns & goal.spread)
        for way in ways
        if len(way) == pattern.bit_count()
    ]
    for n in range(_LAKES_A_TRY if fits else 0):
        pattern, way = fits[roll(seed, "composed way", n, len(fits))]
        order = shuffled(rules.fish, seed, f"composed lake {n}")
        up, down = [id for id in order if id in way], [id for id in order if id not in way]
        yield tuple((up if pattern >> place & 1 else down).pop() for place in range(len(order)))


def _played(rules: LessonsRules, dealer: LessonsDealer, start: Opening) -> Match[LessonsState]:
    """It is over if the opening happens to win on this lake."""
    match, choices = Match(rules, dealer), iter(start.route.choices)
    match.settle()
    for placement in start.route.placements:
        if not match.is_over:
            match.play(placement)
        while match.state.card is not None:
            match.play(match.legal()[next(choices)])
    return match
