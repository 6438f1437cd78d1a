"""Numbered "win this turn" puzzles, found by playing seeded games.

Players know puzzles by number, so the search uses only whole numbers and the dealer's hash, and
none of the hints' estimates.
"""

from msgspec import Struct

from game.coach.lessons.position import Position
from game.engine.by_name import new_match
from game.engine.dealer import roll
from game.engine.errors import TackleBoxError
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState, Phase
from game.engine.match import Match
from game.engine.steps import Step
from game.i18n import _

PUZZLE_COUNT = 60
NUMBERS = range(1, PUZZLE_COUNT + 1)
ATTEMPTS = 1500
"""The games that are played in search of one puzzle."""
_GAMES_A_GOAL = 10


class Puzzle(Struct, frozen=True):
    number: int
    set: LessonsSet
    options: LessonsOptions
    seed: int
    steps: tuple[Step, ...]
    """The legal play that leads to the position."""
    solution: Step
    """The only placement that can win this turn."""

    def match(self) -> Match[LessonsState]:
        """The position, to be played until this turn ends."""
        match = new_match(LessonsRules(self.set, self.options), self.seed)
        for step in self.steps:
            match.apply(step)
        match.floor, match.stop = len(self.steps), end_of_turn
        return match


def end_of_turn(state: LessonsState) -> bool:
    return state.phase in (Phase.DEAL, Phase.OVER)


def row_length(number: int) -> int:
    """How many lessons are in a puzzle's row before the player places one."""
    if number not in NUMBERS:
        raise TackleBoxError(_("Puzzles are numbered from 1 to {last}.", last=PUZZLE_COUNT))
    return 1 + (number - 1) * (TURNS - 1) // PUZZLE_COUNT


def puzzle(game_set: LessonsSet, number: int) -> Puzzle | None:
    """None when the search finds no such position in this set."""
    length = row_length(number)
    for attempt in range(ATTEMPTS):
        batch = attempt // _GAMES_A_GOAL
        member = game_set.family[(number - 1 + batch) % len(game_set.family)]
        # The ramp cuts down the wins of a long row, which otherwise has too many.
        ramp = length > 2 and roll(number, "puzzle ramp", batch, 2) == 1
        rules = LessonsRules(game_set, LessonsOptions(member.id, "medium", False, ramp))
        seed = number * ATTEMPTS + attempt
        if found := _search_game(rules, seed, length):
            return Puzzle(number, game_set, rules.options, seed, *found)
    return None


def _search_game(
    rules: LessonsRules, seed: int, length: int
) -> tuple[tuple[Step, ...], Step] | None:
    match = new_match(rules, seed)
    match.settle()
    while not match.is_over:
        state = match.state
        if state.phase is Phase.PLACE:
            if len(state.row) == length and all(state.lake) and (only := _only_win(rules, state)):
                return tuple(match.steps), only
            if state.turn == rules.last_turn:
                break
        steps = sorted(_useful_steps(rules, state, length))
        match.play(steps[roll(seed, "puzzle step", len(match.steps), len(steps))])
    return None


def _useful_steps(rules: LessonsRules, state: LessonsState, length: int) -> list[Step]:
    """Placements that bring the row to its length, and moves that show the most new cards."""
    legal = rules.legal(state)
    if state.phase is Phase.PLACE:
        verb = "insert" if len(state.row) < length else "replace"
        return [step for step in legal if step.verb == verb]
    fresh = [
        sum(state.lake[place - 1] is None for place in rules.flips_after_move(state, step.n))
        for step in legal
    ]
    return [step for step, count in zip(legal, fresh, strict=True) if count == max(fresh)]


def _only_win(rules: LessonsRules, state: LessonsState) -> Step | None:
    position = Position(rules, state)
    wins = [line.step for line in position.lines if position.may_win_now(line)]
    return wins[0] if len(wins) == 1 else None
