"""The rules of Fishing Lessons."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from game.engine.errors import RecordError, quoted
from game.engine.lessons import state as events
from game.engine.lessons.effects import Effect, Flip, Move
from game.engine.lessons.goal import GoalReport, judge, ways_to_meet
from game.engine.lessons.limits import LAKE_SIZE, LESSON_COUNT
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState, Phase
from game.engine.rules import Moment, Rules, Standing, happen
from game.engine.schema import nearest
from game.engine.steps import Step, Verb, declare_verbs
from game.i18n import _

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


class LessonsRules(Rules[LessonsState]):
    game = "lessons"
    undo_past_chance = True
    last_turn = TURNS

    set: LessonsSet
    options: LessonsOptions

    def __init__(self, set: LessonsSet, options: LessonsOptions) -> None:
        family = {member.id: member for member in set.family}
        if options.family not in family:
            problem = _(
                "the set has no {name}; {advice}",
                name=quoted(options.family),
                advice=nearest(options.family, family),
            )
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
                ends = self.move_ends(state.boat, self.live_effect(state))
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

    def move_ends(self, boat: int, effect: Effect) -> list[int]:
        """Where an effect lets the player row: either way, stopping at the edge."""
        match effect:
            case Move(distances):
                ends = (boat + way * n for n in distances for way in (-1, 1))
                return sorted({max(1, min(LAKE_SIZE, end)) for end in ends})
            case Flip():
                return []
            case _:
                assert_never(effect)

    def stops_short(self, state: LessonsState, end: int) -> bool:
        """Whether the live effect ends there only because the edge cuts it short."""
        match effect := self.live_effect(state):
            case Move(distances):
                return abs(end - state.boat) not in distances
            case Flip():
                return False
            case _:
                assert_never(effect)

    def flip_targets(self, boat: int, effect: Effect) -> list[int]:
        """The positions that an effect turns, left to right; those beyond the lake are ignored."""
        match effect:
            case Move():
                return []
            case Flip(offsets):
                return sorted(boat + n for n in offsets if 1 <= boat + n <= LAKE_SIZE)
            case _:
                assert_never(effect)

    def next_reveal(self, state: LessonsState) -> int | None:
        """The leftmost position that the live flip turns up for the first time."""
        targets = self.flip_targets(state.boat, self.live_effect(state))
        return next((place for place in targets if state.lake[place - 1] is None), None)

    def flips_after_move(self, state: LessonsState, end: int) -> list[int]:
        """What the next flip turns if the live move ends at `end`; nothing if a move is next."""
        assert state.card is not None
        effects = [e for id in state.row[state.card :] for e in self.lessons[id].effects]
        following = effects[state.effect + 1 :]
        return self.flip_targets(end, following[0]) if following else []

    def goal_report(self, state: LessonsState) -> GoalReport:
        showing = {p: self.fish[id] for p in sorted(state.face_up) if (id := state.lake[p - 1])}
        return judge(self.member.goal, showing, self.options.boat_ramp and state.boat != RAMP)

    def winning_cards(self) -> list[frozenset[str]]:
        """Every choice of face-up Lake Cards, by id, whose fish meet the goal."""
        ids = list(self.fish)
        ways = ways_to_meet(self.member.goal, list(self.fish.values()))
        return [frozenset(ids[index] for index in way) for way in ways]

    def checks_goal(self, turn: int, last_card: bool) -> bool:
        """Whether the goal is checked after a lesson in this turn."""
        difficulty = self.options.difficulty
        return difficulty == "easy" or (
            last_card and (difficulty == "medium" or turn == self.last_turn)
        )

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
            match effect := self.live_effect(state):
                case Move():
                    return replace(state, phase=Phase.MOVE)
                case Flip():
                    if self.next_reveal(state):
                        return replace(state, phase=Phase.REVEAL)
                    turned = tuple(self.flip_targets(state.boat, effect))
                    face_up = state.face_up.symmetric_difference(turned)
                    state = happen(out, events.Flipped(turned), state, face_up=face_up)
                case _:
                    assert_never(effect)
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
        if won or state.turn == self.last_turn:
            result = "won" if won else "lost"
            return happen(out, events.GameEnded(won), state, phase=Phase.OVER, result=result)
        return happen(out, events.TurnEnded(), state, phase=Phase.DEAL)
