"""Numbered puzzles, found by playing seeded games: win this turn, or win in the last two.

Players know puzzles by number, so the search uses only whole numbers and the dealer's hash, and
none of the hints' estimates.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from game.coach.lessons.position import Position
from game.engine.by_name import new_match
from game.engine.dealer import roll
from game.engine.errors import TackleBoxError
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState, Phase
from game.engine.limits import Limit
from game.engine.match import Match
from game.engine.steps import Step
from game.i18n import _

NUMBERS = Limit(1, 999_999_996)
"""As many whole chapters as a record can number."""
CHAPTER = 12
"""So many puzzles in a row are of one kind."""
ATTEMPTS, QUICK_ATTEMPTS = 1500, 200
"""The games that are played in search of one puzzle, and in a first look for it."""
_GAMES_A_GOAL = 10


class Kind(NamedTuple):
    turns: int
    row: int
    """How many lessons are in the row before the player places one."""


_FIRST_CHAPTERS = tuple(Kind(1, row) for row in range(1, TURNS))
_LATER_CHAPTERS = (Kind(2, 2), Kind(1, 3), Kind(2, 3), Kind(1, 4), Kind(2, 2), Kind(1, 5))


class Puzzle(Struct, frozen=True):
    number: int
    set: LessonsSet
    options: LessonsOptions
    seed: int
    steps: tuple[Step, ...]
    """The legal play that leads to the position."""
    solution: Step
    """The only placement that can win."""

    def match(self) -> Match[LessonsState]:
        """The position, to be played until its turns are used up."""
        match = new_match(LessonsRules(self.set, self.options), self.seed)
        for step in self.steps:
            match.apply(step)
        match.floor, match.stop = len(self.steps), stop_of(self.number)
        return match


def _end_of_turn(state: LessonsState) -> bool:
    return state.phase in (Phase.DEAL, Phase.OVER)


def stop_of(number: int) -> Callable[[LessonsState], bool] | None:
    """A puzzle of two turns ends with its game."""
    return None if NUMBERS.allows(number) and kind_of(number).turns > 1 else _end_of_turn


def kind_of(number: int) -> Kind:
    if not NUMBERS.allows(number):
        raise TackleBoxError(_("Puzzles are numbered from 1 to {last:,}.", last=NUMBERS.high))
    chapter = (number - 1) // CHAPTER
    if chapter < len(_FIRST_CHAPTERS):
        return _FIRST_CHAPTERS[chapter]
    return _LATER_CHAPTERS[(chapter - len(_FIRST_CHAPTERS)) % len(_LATER_CHAPTERS)]


def puzzle(game_set: LessonsSet, number: int, attempts: int = ATTEMPTS) -> Puzzle | None:
    """None when the search finds no such position in this set. More attempts change no find."""
    kind = kind_of(number)
    for attempt in range(attempts):
        batch = attempt // _GAMES_A_GOAL
        member = game_set.family[(number - 1 + batch) % len(game_set.family)]
        # The challenges cut down the wins of a long row or of two turns, which have too many.
        ramp = (kind.row > 2 or kind.turns > 1) and roll(number, "puzzle ramp", batch, 2) == 1
        if kind.turns == 1:
            options = LessonsOptions(member.id, "medium", False, ramp)
        else:
            options = LessonsOptions(member.id, "hard", True, ramp)
        seed = number * ATTEMPTS + attempt
        if found := _search_game(LessonsRules(game_set, options), seed, kind):
            return Puzzle(number, game_set, options, seed, *found)
    return None


def _search_game(
    rules: LessonsRules, seed: int, kind: Kind
) -> tuple[tuple[Step, ...], Step] | None:
    """Two turns are the last two, so that the one lesson left in the deck is known."""
    match, latest = new_match(rules, seed), rules.last_turn + 1 - kind.turns
    match.settle()
    while not match.is_over:
        state = match.state
        if state.phase is Phase.PLACE:
            is_due = len(state.row) == kind.row and (kind.turns == 1 or state.turn == latest)
            if is_due and all(state.lake) and (only := _only_win(Position(rules, state), kind)):
                return tuple(match.steps), only
            if state.turn == latest:
                break
        steps = sorted(_useful_steps(rules, state, kind.row))
        match.play(steps[roll(seed, "puzzle step", len(match.steps), len(steps))])
    return None


def _useful_steps(rules: LessonsRules, state: LessonsState, length: int) -> list[Step]:
    """Placements that bring the row to its length, and choices that show the most new cards."""
    legal = rules.legal(state)
    if state.phase is Phase.PLACE:
        verb = "insert" if len(state.row) < length else "replace"
        return [step for step in legal if step.verb == verb]
    fresh = [
        sum(state.lake[place - 1] is None for place in rules.flips_after(state, step))
        for step in legal
    ]
    return [step for step, count in zip(legal, fresh, strict=True) if count == max(fresh)]


def _only_win(position: Position, kind: Kind) -> Step | None:
    wins: list[Step] = []
    for line in position.lines:
        if position.may_win_now(line) if kind.turns == 1 else position.sure_win([line]):
            wins.append(line.step)
            if len(wins) > 1:
                return None
    return wins[0] if wins else None
