"""The rules of Fishing Lessons."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.errors import RecordError, quoted
from game.engine.lessons import state as events
from game.engine.lessons.goal import GoalReport, judge
from game.engine.lessons.limits import LAKE_SIZE, LESSON_COUNT
from game.engine.lessons.sets import Effect, LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState, Phase
from game.engine.rules import Moment, Rules, Standing, happen
from game.engine.schema import nearest
from game.engine.steps import Step, Verb, declare_verbs

HAND_SIZE = 3
TURNS = LESSON_COUNT - HAND_SIZE + 1
NIGHT_REPLACEMENTS = 2
RAMP = 1
CENTRE = (LAKE_SIZE + 1) // 2

declare_verbs(
    deal=Verb(id=True, chance=True),
    insert=Verb(id=True, number="place"),
    replace=Verb(id=True, number="place"),
    move=Verb(number="place"),
    reveal=Verb(id=True, chance=True),
)

Moments = list[Moment[LessonsState]]


def move_ends(boat: int, distances: tuple[int, ...]) -> list[int]:
    """Where a move can end: either way, stopping at the edge."""
    return sorted({max(1, min(LAKE_SIZE, boat + way * n)) for n in distances for way in (-1, 1)})


def flip_targets(boat: int, offsets: tuple[int, ...]) -> list[int]:
    """The positions that a flip turns, left to right; those beyond the lake are ignored."""
    return sorted(boat + n for n in offsets if 1 <= boat + n <= LAKE_SIZE)


class LessonsRules(Rules[LessonsState]):
    game = "lessons"
    undo_past_chance = True

    set: LessonsSet
    options: LessonsOptions

    def __init__(self, set: LessonsSet, options: LessonsOptions) -> None:
        family = {member.id: member for member in set.family}
        if options.family not in family:
            problem = f"the set has no {quoted(options.family)}; {nearest(options.family, family)}"
            raise RecordError("options.family", problem)
        self.set = set
        self.options = options
        self.member = family[options.family]
        self.lessons = {lesson.id: lesson for lesson in set.lessons}
        self.fish = {card.id: card.fish for card in set.lake}
        """The fish on each Lake Card, by its id."""

    @property
    def players(self) -> int:
        return 1

    def start(self) -> LessonsState:
        return LessonsState(boat=RAMP if self.options.boat_ramp else CENTRE)

    def legal(self, state: LessonsState) -> list[Step]:
        match state.phase:
            case Phase.DEAL:
                return [Step("deal", id) for id in self.lessons if id not in state.dealt]
            case Phase.PLACE:
                replaceable = 0 if self.replacements_left(state) == 0 else len(state.row)
                return [
                    Step(verb, id, place)
                    for verb, places in (("insert", len(state.row) + 1), ("replace", replaceable))
                    for id in state.hand
                    for place in range(1, places + 1)
                ]
            case Phase.MOVE:
                ends = move_ends(state.boat, self.live_effect(state).move or ())
                return [Step("move", n=end) for end in ends]
            case Phase.REVEAL:
                return [Step("reveal", id) for id in self.fish if id not in state.lake]
            case Phase.OVER:
                return []

    def chance_due(self, state: LessonsState) -> bool:
        return state.phase in (Phase.DEAL, Phase.REVEAL)

    def is_over(self, state: LessonsState) -> bool:
        return state.phase is Phase.OVER

    def replacements_left(self, state: LessonsState) -> int | None:
        """None when there is no limit."""
        return NIGHT_REPLACEMENTS - len(state.discards) if self.options.night_fishing else None

    def live_effect(self, state: LessonsState) -> Effect:
        assert state.card is not None
        return self.lessons[state.row[state.card]].effects[state.effect]

    def next_reveal(self, state: LessonsState) -> int | None:
        """The leftmost position that the live flip turns up for the first time."""
        targets = flip_targets(state.boat, self.live_effect(state).flip or ())
        return next((place for place in targets if state.lake[place - 1] is None), None)

    def flips_after_move(self, state: LessonsState, end: int) -> list[int]:
        """What the next flip turns if the live move ends at `end`; nothing if a move is next."""
        assert state.card is not None
        effects = [e for id in state.row[state.card :] for e in self.lessons[id].effects]
        following = effects[state.effect + 1 :]
        return flip_targets(end, following[0].flip or ()) if following else []

    def goal_report(self, state: LessonsState) -> GoalReport:
        showing = {p: self.fish[id] for p in sorted(state.face_up) if (id := state.lake[p - 1])}
        return judge(self.member.goal, showing, self.options.boat_ramp and state.boat != RAMP)

    def checks_goal(self, turn: int, last_card: bool) -> bool:
        """Whether the goal is checked after a lesson in this turn."""
        difficulty = self.options.difficulty
        return difficulty == "easy" or (last_card and (difficulty == "medium" or turn == TURNS))

    def to_move(self, state: LessonsState) -> int:
        return 1

    def winners(self, state: LessonsState) -> list[int]:
        return [1] if state.result == "won" else []

    def progress(self, state: LessonsState) -> Standing:
        return Standing(state.turn)

    def turns(self, states: Sequence[LessonsState]) -> int:
        return states[-1].turn

    def summary(self, state: LessonsState) -> dict[str, object]:
        return {
            "turn": state.turn,
            "boat": state.boat,
            "face_up": sorted(state.face_up),
            "row": list(state.row),
            "hand": sorted(state.hand),
            "replaced": len(state.discards),
            "result": state.result,
        }

    def _advance(self, state: LessonsState, step: Step, moments: Moments) -> LessonsState:
        match step.verb:
            case "deal":
                hand = (*state.hand, step.id)
                return happen(
                    moments,
                    events.LessonDealt(step.id),
                    state,
                    hand=hand,
                    turn=state.turn + bool(state.row),
                    phase=Phase.PLACE if len(hand) == HAND_SIZE else Phase.DEAL,
                )
            case "move":
                state = happen(moments, events.Rowed(state.boat, step.n), state, boat=step.n)
                state = self._next_effect(state, moments)
            case "reveal":
                place = self.next_reveal(state)
                lake = tuple(step.id if p == place else id for p, id in enumerate(state.lake, 1))
                state = replace(state, lake=lake)
            case _:
                state = self._place(state, step, moments)
        return self._run(state, moments)

    def _place(self, state: LessonsState, step: Step, out: Moments) -> LessonsState:
        before, after = state.row[: step.n - 1], state.row[step.n - 1 :]
        gone = after[:1] if step.verb == "replace" else ()
        state = happen(
            out,
            events.LessonPlaced(step.id, step.n, gone[0] if gone else None),
            state,
            row=(*before, step.id, *after[len(gone) :]),
            hand=tuple(id for id in state.hand if id != step.id),
            discards=state.discards + gone,
        )
        return happen(out, events.EffectStarted(), state, card=0, effect=0)

    def _run(self, state: LessonsState, out: Moments) -> LessonsState:
        """Resolve effects until one needs a step, or the row has run."""
        while state.card is not None:
            effect = self.live_effect(state)
            if not effect.flip:
                return replace(state, phase=Phase.MOVE)
            if self.next_reveal(state):
                return replace(state, phase=Phase.REVEAL)
            turned = tuple(flip_targets(state.boat, effect.flip))
            face_up = state.face_up.symmetric_difference(turned)
            state = happen(out, events.Flipped(turned), state, face_up=face_up)
            state = self._next_effect(state, out)
        return state

    def _next_effect(self, state: LessonsState, out: Moments) -> LessonsState:
        assert state.card is not None
        if state.effect + 1 < len(self.lessons[state.row[state.card]].effects):
            return happen(out, events.EffectStarted(), state, effect=state.effect + 1)
        last_card = state.card + 1 == len(state.row)
        won = False
        if self.checks_goal(state.turn, last_card):
            report = self.goal_report(state)
            out.append(Moment(events.GoalChecked(report), state))
            won = report.met
        if not won and not last_card:
            return happen(out, events.EffectStarted(), state, card=state.card + 1, effect=0)
        state = replace(state, card=None, effect=0)
        if won or state.turn == TURNS:
            result = "won" if won else "lost"
            return happen(out, events.GameEnded(won), state, phase=Phase.OVER, result=result)
        return happen(out, events.TurnEnded(), state, phase=Phase.DEAL)
