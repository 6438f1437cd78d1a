"""A turn that is tried in pencil: no card is revealed, nothing is dealt, and nothing is scored."""

from msgspec.structs import replace

from game.engine.lessons.rules import LessonsRules, Moments
from game.engine.lessons.state import LessonsState, Phase


class PencilRules(LessonsRules):
    """They begin at a decision of a real game, and end with its turn."""

    def __init__(self, rules: LessonsRules, state: LessonsState, *, remember: bool) -> None:
        """Unless the player may `remember`, a card that lies face down again is unknown."""
        super().__init__(rules.set, rules.options)
        self.goals = rules.goals
        lake = (
            id if remember or p in state.face_up else None for p, id in enumerate(state.lake, 1)
        )
        self._start = replace(state, lake=tuple(lake))

    def start(self) -> LessonsState:
        return self._start

    def next_reveal(self, state: LessonsState) -> None:
        return None

    def _end_turn(self, state: LessonsState, met: bool, out: Moments) -> LessonsState:
        return replace(state, phase=Phase.OVER, result="won" if met else None)
