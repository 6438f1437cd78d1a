"""Finds the puzzle of a number.

The first sixty of a format 1 set are met with in seeded games, as they have been since release 1.0.
All others are composed.
"""

from game.coach.lessons.puzzles.composing import compose
from game.coach.lessons.puzzles.kinds import FIRST_BOOK, Kind, Puzzle, kind_of, only_win
from game.engine.by_name import new_match
from game.engine.dealer import roll
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState, Phase
from game.engine.limits import FORMAT
from game.engine.steps import Step

ATTEMPTS, _QUICK_ATTEMPTS = 1500, 150
"""Of the search in seeded games, and of a first look."""
_GAMES_A_GOAL = 10


def puzzle(game_set: LessonsSet, number: int, quick: bool = False) -> Puzzle | None:
    """None when the search finds no such position. What a `quick` one finds is the same puzzle."""
    kind, attempts = kind_of(number), _QUICK_ATTEMPTS if quick else ATTEMPTS
    if number <= FIRST_BOOK and game_set.format == FORMAT:
        found = _meet_with(game_set, number, kind, attempts)
        if found or quick:
            return found
    return compose(game_set, number, quick)


def _meet_with(game_set: LessonsSet, number: int, kind: Kind, attempts: int) -> Puzzle | None:
    for attempt in range(attempts):
        batch = attempt // _GAMES_A_GOAL
        member = game_set.family[(number - 1 + batch) % len(game_set.family)]
        # The ramp cuts down the wins of a long row, which otherwise has too many.
        ramp = kind.row > 2 and roll(number, "puzzle ramp", batch, 2) == 1
        rules = LessonsRules(game_set, LessonsOptions(member.id, "medium", False, ramp))
        seed = number * ATTEMPTS + attempt
        if found := _search_game(rules, seed, kind):
            return Puzzle(number, game_set, rules.options, seed, *found)
    return None


def _search_game(
    rules: LessonsRules, seed: int, kind: Kind
) -> tuple[tuple[Step, ...], Step] | None:
    match = new_match(rules, seed)
    match.settle()
    while not match.is_over:
        state = match.state
        if state.phase is Phase.PLACE:
            is_due = len(state.row) == kind.row and all(state.lake)
            if is_due and (only := only_win(rules, state, kind)):
                return tuple(match.steps), only
            if state.turn == rules.last_turn:
                break
        steps = sorted(_useful_steps(rules, state, kind.row))
        match.play(steps[roll(seed, "puzzle step", len(match.steps), len(steps))])
    return None


def _useful_steps(rules: LessonsRules, state: LessonsState, length: int) -> list[Step]:
    """Placements that bring the row to its length, and moves that show the most new cards."""
    legal = rules.legal(state)
    if state.phase is Phase.PLACE:
        verb = "insert" if len(state.row) < length else "replace"
        return [step for step in legal if step.verb == verb]
    fresh = [
        sum(state.lake[place - 1] is None for place in rules.flips_after(state, step))
        for step in legal
    ]
    return [step for step, count in zip(legal, fresh, strict=True) if count == max(fresh)]
