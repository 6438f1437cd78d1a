"""Looks back over a game of Fishing Lessons for sure wins, judged on what was known then."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.coach.lessons.facts import Finding
from game.coach.lessons.position import Position, Proof
from game.engine.lessons.rules import LessonsRules
from game.engine.steps import Step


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
                held = held or Finding(index, step, state.turn, proof.turn)
            else:
                held = None
                if proof and _is_provably_gone(position, proof):
                    findings.append(Finding(index, step, state.turn, proof.turn))
        state = after
    if held and state.result == "won":
        findings.append(replace(held, won_on=state.turn))
    return findings


def _is_provably_gone(position: Position, proof: Proof) -> bool:
    """Finding no proof after the player's step means that there is none, not that it was missed."""
    this_turn = proof.turn == position.state.turn
    return position.known.settled or (this_turn and not position.out_of_work)
