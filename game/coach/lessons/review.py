"""Looks back over a game of Fishing Lessons for sure wins, judged on what was known then."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.coach.lessons.courses import coached, course
from game.coach.lessons.facts import Finding
from game.coach.lessons.ideas import missed_idea
from game.coach.lessons.position import Position, Proof
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.steps import Step


def review(rules: LessonsRules, steps: Sequence[Step]) -> list[Finding]:
    """Each decision that threw a sure win away, and the one from which a win was carried home."""
    findings = []
    held: tuple[int, LessonsState, int] | None = None
    state = rules.start()
    for index, step in enumerate(steps):
        after = rules.apply(state, step).state
        if not step.is_chance:
            position = Position(rules, state)
            proof = position.sure_win()
            kept = position.sure_win([line for line in position.lines if line.step == step])
            if proof and kept:
                held = held or (index, state, proof.turn)
            else:
                held = None
                if proof and _is_provably_gone(position, proof):
                    found = _finding(rules, steps, index, state, proof.turn)
                    findings.append(replace(found, idea=missed_idea(rules, state, found)))
        state = after
    if held and state.result == "won":
        findings.append(replace(_finding(rules, steps, *held), won_on=state.turn))
    return findings


def _finding(
    rules: LessonsRules, steps: Sequence[Step], index: int, state: LessonsState, win_by: int
) -> Finding:
    taken = iter(steps[index:])
    played = course(rules, state, lambda _state: next(taken, None))
    return Finding(index, steps[index], state.turn, win_by, played, coached(rules, state))


def _is_provably_gone(position: Position, proof: Proof) -> bool:
    """Finding no proof after the player's step means that there is none, not that it was missed."""
    this_turn = proof.turn == position.state.turn
    return position.known.settled or (this_turn and not position.out_of_work)
