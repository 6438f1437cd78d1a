"""The rules of Fishing Lessons."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec.structs import replace

from game.engine.errors import RecordError, quoted
from game.engine.lessons import state as events
from game.engine.lessons.effects import Effect, Either, Flip, Move
from game.engine.lessons.goal import FamilyMember, GoalReport, judge, ways_to_meet
from game.engine.lessons.limits import LAKE_SIZE, LESSON_COUNT, PLAYERS
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState, Phase
from game.engine.rules import Moment, Rules, Standing, happen
from game.engine.schema import check_range, nearest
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
    flip=Verb(number="place"),
    reveal=Verb(id=True, chance=True),
)

_WAYS = {None: (-1, 1), "left": (-1,), "right": (1,)}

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
        check_range("options.players", options.players, PLAYERS, RecordError)
        self.set = set
        self.options = options
        self.member = family[options.family]
        self.goals = [self.member]
        """In the order in which they go on show. A solo game has one."""
        self.lessons = {lesson.id: lesson for lesson in set.lessons}
        self.fish = {card.id: card.fish for card in set.lake}
        """The fish on each Lake Card, by its id."""

    @property
    def format(self) -> int:
        return self.set.format

    @property
    def players(self) -> int:
        return self.options.players

    def start(self) -> LessonsState:
        return LessonsState(RAMP if self.options.boat_ramp else CENTRE)

    def on_show(self, catches: int) -> FamilyMember:
        """Whose goal counts after so many catches."""
        return self.goals[catches % len(self.goals)]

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
            case Phase.CHOOSE:
                return [Step("flip", n=n) for n in range(1, len(self.choices(state)) + 1)]
            case Phase.REVEAL:
                return [Step("reveal", id) for id in self.fish if id not in state.lake]
            case Phase.OVER:
                return []

    def chance_due(self, state: LessonsState) -> bool:
        return state.phase in (Phase.DEAL, Phase.REVEAL)

    def is_over(self, state: LessonsState) -> bool:
        return state.phase is Phase.OVER

    def is_forced(self, state: LessonsState) -> bool:
        return state.phase is Phase.MOVE and len(self.legal(state)) == 1

    def replacements_left(self, state: LessonsState) -> int | None:
        """None when there is no limit."""
        return NIGHT_REPLACEMENTS - len(state.discards) if self.options.night_fishing else None

    def live_effect(self, state: LessonsState) -> Effect:
        """An `either` whose list has been picked is that flip."""
        assert state.card is not None
        effect = self.lessons[state.row[state.card]].effects[state.effect]
        if isinstance(effect, Either) and state.choice is not None:
            return effect.flips[state.choice]
        return effect

    def choices(self, state: LessonsState) -> list[list[int]]:
        """The positions that each list of the live `either` would turn."""
        effect = self.live_effect(state)
        assert isinstance(effect, Either)
        return [self.flip_targets(state.boat, flip) for flip in effect.flips]

    def move_ends(self, boat: int, effect: Effect) -> list[int]:
        """Where an effect lets the player row, stopping at the edge."""
        match effect:
            case Move(distances, way):
                ends = (boat + sign * n for n in distances for sign in _WAYS[way])
                return sorted({max(1, min(LAKE_SIZE, end)) for end in ends})
            case Flip() | Either():
                return []
            case _:
                assert_never(effect)

    def stops_short(self, state: LessonsState, end: int) -> bool:
        """Whether the live effect ends there only because the edge cuts it short."""
        match effect := self.live_effect(state):
            case Move(distances):
                return abs(end - state.boat) not in distances
            case Flip() | Either():
                return False
            case _:
                assert_never(effect)

    def flip_targets(self, boat: int, effect: Effect) -> list[int]:
        """The positions that an effect is sure to turn, left to right, within the lake."""
        match effect:
            case Move() | Either():
                return []
            case Flip(offsets):
                return sorted(boat + n for n in offsets if 1 <= boat + n <= LAKE_SIZE)
            case _:
                assert_never(effect)

    def next_reveal(self, state: LessonsState) -> int | None:
        """The leftmost position that the live flip turns up for the first time."""
        targets = self.flip_targets(state.boat, self.live_effect(state))
        return next((place for place in targets if state.lake[place - 1] is None), None)

    def flips_after(self, state: LessonsState, step: Step) -> list[int]:
        """What a `flip` step turns, or the flip that directly follows a `move` step."""
        if step.verb == "flip":
            return self.choices(state)[step.n - 1]
        assert state.card is not None
        effects = [e for id in state.row[state.card :] for e in self.lessons[id].effects]
        following = effects[state.effect + 1 :]
        return self.flip_targets(step.n, following[0]) if following else []

    def showing(self, state: LessonsState) -> dict[int, tuple[str, ...] | None]:
        """The fish of each face-up card, by position."""
        return {p: self.fish.get(state.lake[p - 1] or "") for p in sorted(state.face_up)}

    def goal_report(self, state: LessonsState) -> GoalReport:
        off_ramp = self.options.boat_ramp and state.boat != RAMP
        return judge(self.on_show(state.catches), self.showing(state), off_ramp)

    def winning_cards(self, member: FamilyMember) -> list[frozenset[str]]:
        """Every choice of face-up Lake Cards, by id, that meets a goal if it is well spread."""
        ids = list(self.fish)
        ways = ways_to_meet(member, list(self.fish.values()))
        return [frozenset(ids[index] for index in way) for way in ways]

    def fish_on(self, cards: Iterable[str]) -> int:
        """How many fish some Lake Cards hold."""
        return sum(len(self.fish[id]) for id in cards)

    def checks_goal(self, turn: int, last_card: bool) -> bool:
        """Whether the goal is checked after a lesson in this turn."""
        difficulty = self.options.difficulty
        return difficulty == "easy" or (
            last_card and (difficulty == "medium" or turn == self.last_turn)
        )

    def to_move(self, state: LessonsState) -> int:
        return state.player

    def winners(self, state: LessonsState) -> list[int]:
        return [1] if state.result == "won" else []

    def progress(self, state: LessonsState) -> Standing:
        return Standing(state.turn, effort=self.effort(state))

    def effort(self, state: LessonsState) -> int:
        """What a par limits: the turns, or on Hard, which takes them all, the row's length."""
        return len(state.row) if self.options.difficulty == "hard" else state.turn

    def turns(self, states: Sequence[LessonsState]) -> int:
        return (states[-1].turn - 1) * self.players + states[-1].player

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
                    turn=state.turn + (bool(state.row) and state.player == 1),
                    phase=Phase.PLACE if len(hand) == HAND_SIZE else Phase.DEAL,
                )
            case "move":
                state = happen(moments, events.Rowed(state.boat, step.n), state, boat=step.n)
                state = self._next_effect(state, moments)
            case "flip":
                state = happen(moments, events.FlipChosen(), state, choice=step.n - 1)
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
                case Either():
                    return replace(state, phase=Phase.CHOOSE)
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
            return happen(out, events.EffectStarted(), state, effect=state.effect + 1, choice=None)
        following = state.card + 1
        last_card = following == len(state.row)
        met = False
        if self.checks_goal(state.turn, last_card):
            report = self.goal_report(state)
            out.append(Moment(events.GoalChecked(report), state))
            met = report.met
        state = replace(state, effect=0, choice=None)
        if not met and not last_card:
            return happen(out, events.EffectStarted(), state, card=following)
        return self._end_turn(replace(state, card=None), met, out)

    def _end_turn(self, state: LessonsState, met: bool, out: Moments) -> LessonsState:
        if met or state.turn == self.last_turn:
            result = "won" if met else "lost"
            return happen(out, events.GameEnded(met), state, phase=Phase.OVER, result=result)
        return happen(out, events.TurnEnded(), state, phase=Phase.DEAL)
