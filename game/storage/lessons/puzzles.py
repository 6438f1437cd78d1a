"""Puzzles in storage. One counts once by its position, whatever its set or number."""

from typing import Any, ClassVar, NamedTuple

import msgspec
from msgspec.structs import replace

from game.engine import Match
from game.engine.lessons.goal import FamilyMember
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.storage.disk.files import digest
from game.storage.info import Count
from game.storage.logbook.counting import Credit
from game.storage.way import Excerpt


class Puzzle(Excerpt, frozen=True):
    game: ClassVar[str] = "lessons"
    mode: ClassVar[str] = "puzzle"

    puzzle: Count
    """Its number."""

    def fits(self, players: int) -> bool:
        return players == 1

    def position(self, match: Match[Any]) -> str:
        return position_key(match)

    def released_name(self, whole_deal: str) -> str:
        return f"puzzle-{self.puzzle}-{whole_deal}"


def position_key(match: Match[LessonsState]) -> str:
    assert isinstance(match.rules, LessonsRules)
    position = _position(match.rules, match.states[min(match.floor, len(match.steps))])
    return "puzzle-" + digest(msgspec.json.encode(position, order="deterministic"))


def _conditions(member: FamilyMember) -> dict[str, object]:
    asked = {"total": member.total, "cards": member.cards, "spread": member.spread}
    return {key: value for key, value in {**asked, "equal": sorted(member.equal)}.items() if value}


def _position(rules: LessonsRules, state: LessonsState) -> object:
    """What the cards hold and do, and never what they are called."""

    def effects(lessons: tuple[str, ...]) -> list[bytes]:
        return [msgspec.json.encode(rules.lessons[id].effects) for id in lessons]

    return {
        "goal": dict(rules.member.goal),
        **_conditions(rules.member),
        "options": replace(rules.options, family=""),
        "lake": [card and sorted(rules.fish[card]) for card in state.lake],
        "face up": sorted(state.face_up),
        "boat": state.boat,
        "row": effects(state.row),
        "hand": sorted(effects(state.hand)),
    }


class Solved(NamedTuple):
    clean: bool
    numbers: frozenset[tuple[str, int]]
    """The key of each set in which it was solved, with its number there."""


class PuzzleLog:
    def __init__(self) -> None:
        self.solved: dict[str, Solved] = {}
        """By position."""

    def count(self, credit: Credit) -> None:
        summary = credit.summary
        if (way := Puzzle.of(summary)) and credit.won:
            was = self.solved.get(summary.deal, Solved(credit.clean, frozenset()))
            numbers = was.numbers | {(summary.set_key, way.puzzle)}
            self.solved[summary.deal] = Solved(was.clean, numbers)
