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
    held: Finding | None = None
    state = rules.start()
    for index, step in enumerate(steps):
        after = rules.apply(state, step).state
        if not step.is_chance:
            position = Position(rules, state)
            proof = position.sure_win()
            kept = position.sure_win([line for line in position.lines if line.step == step])
            if proof and kept:
                held = held or _taken(index, state.turn, proof)
            else:
                held = None
                if proof and _is_provably_gone(position, proof):
                    findings.append(_thrown(index, state.turn, proof, step))
        state = after
    return [*findings, held] if held and state.result == "won" else findings


def _is_provably_gone(position: Position, proof: Proof) -> bool:
    """Finding no proof after the player's step means that there is none, not that it was missed."""
    this_turn = proof.turn == position.state.turn
    return position.known.settled or (this_turn and not position.out_of_work)


def _when(turn: int, proof: Proof) -> str:
    return "this turn" if proof.turn == turn else f"by turn {proof.turn}"


def _taken(index: int, turn: int, proof: Proof) -> Finding:
    text = f"A sure win {_when(turn, proof)} was there, and you never let the game slip."
    return Finding(index, turn, "taken", text, proof.turn)


def _thrown(index: int, turn: int, proof: Proof, step: Step) -> Finding:
    slip = f"rowing to card {step.n}" if step.verb == "move" else "the lesson you placed"
    text = f"A sure win {_when(turn, proof)} was there, but {slip} let it go."
    return Finding(index, turn, "thrown", text, proof.turn)
