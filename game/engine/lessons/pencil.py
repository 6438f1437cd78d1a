"""Turns that are tried in pencil: nothing unknown is revealed or dealt, and nothing is scored."""

from msgspec.structs import replace

from game.engine.lessons import state as events
from game.engine.lessons.rules import LessonsRules, Moments
from game.engine.lessons.state import LessonsState, Phase
from game.engine.rules import happen


class PencilRules(LessonsRules):
    """They begin at a decision of a real game, and go on while a known lesson is in the hand."""

    def __init__(
        self, rules: LessonsRules, state: LessonsState, until: int, *, remember: bool
    ) -> None:
        """`until` is the last turn to try.

        Unless the player may `remember`, a card that lies face down again is unknown.
        """
        super().__init__(rules.set, rules.options)
        self.goals, self.until = rules.goals, until
        lake = (
            id if remember or p in state.face_up else None for p, id in enumerate(state.lake, 1)
        )
        self._start = replace(state, lake=tuple(lake))

    def start(self) -> LessonsState:
        return self._start

    def next_reveal(self, state: LessonsState) -> None:
        return None

    def _end_turn(self, state: LessonsState, met: bool, out: Moments) -> LessonsState:
        # Whatever their order, all the lessons have been drawn by the last turn.
        left = [id for id in self.lessons if id not in state.dealt]
        drawn = left if state.turn + 1 == self.last_turn else []
        if met or state.turn == self.until or not (state.hand or drawn):
            return replace(state, phase=Phase.OVER, result="won" if met else None)
        state = happen(out, events.TurnEnded(), state, phase=Phase.DEAL)
        state = replace(state, turn=state.turn + 1)
        for id in drawn:
            state = happen(out, events.LessonDealt(id), state, hand=(*state.hand, id))
        return replace(state, phase=Phase.PLACE)
