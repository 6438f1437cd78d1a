"""Clear water, which is our own: the top tile of every stack lies face up."""

from msgspec.structs import replace

from game.engine.hooked import state as events
from game.engine.hooked.rules import HookedRules, Moments, one_less, put
from game.engine.hooked.state import HookedState, Phase
from game.engine.limits import RECORD_FORMAT
from game.engine.rules import happen
from game.engine.steps import Step, Verb, declare_verbs

declare_verbs(top=Verb(id=True, chance=True))


def _covered(state: HookedState) -> int | None:
    """The leftmost stack that has tiles, but none face up."""
    stacks = enumerate(zip(state.stacks, state.tops, strict=True), 1)
    return next((n for n, (height, top) in stacks if height and top is None), None)


class ClearRules(HookedRules):
    @property
    def format(self) -> int:
        return RECORD_FORMAT

    def start(self) -> HookedState:
        return replace(super().start(), tops=(None,) * self.options.stacks, phase=Phase.TOP)

    def legal(self, state: HookedState) -> list[Step]:
        if state.phase is Phase.TOP:
            return [Step("top", tile) for tile in self._face_down(state)]
        return super().legal(state)

    def summary(self, state: HookedState) -> dict[str, object]:
        return super().summary(state) | {"tops": list(state.tops)}

    def _on_draw(self, state: HookedState, step: Step, out: Moments) -> HookedState:
        tile = state.tops[step.n - 1]
        assert tile is not None
        state = happen(
            out,
            events.TileDrawn(tile, step.n),
            state,
            stack=step.n,
            stacks=one_less(state.stacks, step.n - 1),
            tops=put(state.tops, step.n - 1, None),
            drawn=(*state.drawn, tile),
        )
        return self._uncover(state, out)

    def _on_top(self, state: HookedState, step: Step, out: Moments) -> HookedState:
        stack = _covered(state)
        assert stack is not None
        state = happen(
            out,
            events.TileShown(step.id, stack),
            state,
            tops=put(state.tops, stack - 1, step.id),
            bag=one_less(state.bag, self.tiles.index(step.id)),
            draws=state.draws + 1,
        )
        return self._uncover(state, out)

    def _uncover(self, state: HookedState, out: Moments) -> HookedState:
        """Play goes on only when every stack shows a tile."""
        if _covered(state):
            return replace(state, phase=Phase.TOP)
        return self._use_drawn(state, out) if state.drawn else replace(state, phase=Phase.START)

    def _restock(self, state: HookedState, out: Moments) -> HookedState:
        state = super()._restock(state, out)
        return replace(state, phase=Phase.TOP) if _covered(state) else state
