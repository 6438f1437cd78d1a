"""Looks back over a game of Fishing Lessons for sure wins, judged on what was known then."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from game.coach.lessons.position import Position, Proof
from game.engine.lessons.rules import LessonsRules
from game.engine.steps import Step


class Finding(Struct, frozen=True):
    """From `index` on, following `hint` at every decision wins by turn `win_by`."""

    index: int
    """How many of the game's steps come before the decision."""
    turn: int
    kind: Literal["taken", "thrown"]
    text: str
    win_by: int


def review(rules: LessonsRules, steps: Iterable[Step]) -> list[Finding]:
    """Each decision that threw a sure win away, and the one from which a win was carried home."""
    findings = []
    held: tuple[int, int, int] | None = None
    state = rules.start()
    for index, step in enumerate(steps):
        after = rules.apply(state, step).state
        if not step.is_chance:
            position = Position(rules, state)
            proof = position.sure_win()
            kept = position.sure_win([line for line in position.lines if line.step == step])
            if proof and kept:
                held = held or (index, state.turn, proof.turn)
            else:
                held = None
                if proof and _is_provably_gone(position, proof):
                    findings.append(_thrown(index, state.turn, proof.turn, step))
        state = after
    if held and state.result == "won":
        findings.append(_taken(*held, won_on=state.turn))
    return findings


def _is_provably_gone(position: Position, proof: Proof) -> bool:
    """Finding no proof after the player's step means that there is none, not that it was missed."""
    this_turn = proof.turn == position.state.turn
    return position.known.settled or (this_turn and not position.out_of_work)


def _was_there(turn: int, win_by: int) -> str:
    return f"A sure win {'this turn' if win_by == turn else f'by turn {win_by}'} was there"


def _taken(index: int, turn: int, win_by: int, won_on: int) -> Finding:
    how = "you took it" if won_on <= win_by else f"you won the long way, on turn {won_on}"
    return Finding(index, turn, "taken", f"{_was_there(turn, win_by)}, and {how}.", win_by)


def _thrown(index: int, turn: int, win_by: int, step: Step) -> Finding:
    slip = "this move" if step.verb == "move" else "this placement"
    text = f"{_was_there(turn, win_by)}, but {slip} let it go."
    return Finding(index, turn, "thrown", text, win_by)
