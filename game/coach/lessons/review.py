"""Looks back over a turn of Fishing Lessons, and tells choices from luck by what was known then."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.coach.lessons.chances import chance_after, winning_chance
from game.coach.lessons.courses import coached
from game.coach.lessons.deals import Deal
from game.coach.lessons.facts import Better, Chance, Course, Swing, TurnReview, Verdict
from game.coach.lessons.hints import hint
from game.coach.lessons.ideas import missed_idea
from game.coach.lessons.plans import plan_for
from game.coach.lessons.position import Position
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.steps import Step

_TELLING, _TELLING_IF_SAMPLED = 0.005, 0.2
"""The least change in a chance that a verdict is based on."""


class _Decision(NamedTuple):
    number: int
    """How many steps come before it."""
    before: Chance
    after: Chance
    next: Chance
    """Once the cards that follow it have turned up."""
    is_hinted: bool
    hinted_now: Fraction
    now: Fraction
    """The chance of winning in this turn after the coach's step, and after the player's."""


class _Finding(NamedTuple):
    verdict: Verdict
    change: tuple[Chance, Chance]
    at: _Decision | None = None


def review_turn(
    rules: LessonsRules, steps: Sequence[Step], start: int, deal: Deal, last_turn: int = TURNS
) -> TurnReview:
    """The turn that `steps[start]` begins.

    The `deal` only turns up the cards that the coach's line comes to. No judgement depends on it.
    """
    states = [rules.start()]
    for step in steps:
        states.append(rules.apply(states[-1], step).state)
    played, _end = coached(rules, states[start], last_turn, steps[start:], deal)
    indexes = [i for i in range(start, len(steps)) if states[i].turn == states[start].turn]
    chosen = [index for index in indexes if not steps[index].is_chance]
    decisions = [
        _weigh(Position(rules, states[index], last_turn), index, steps[index], states[following])
        for index, following in zip(chosen, [*chosen[1:], indexes[-1] + 1], strict=True)
    ]
    gamble = _gamble(decisions, states, played.won)
    finding = _judge(decisions, gamble, played.won)
    at = finding.at or next((each for each in decisions if not each.is_hinted), None)
    better = None
    if at and finding.verdict not in (Verdict.SURE_WIN, Verdict.ALREADY_LOST):
        state, found = states[at.number], hint(rules, states[at.number], last_turn)
        to_the_end = bool(found.win_by) or finding.verdict is Verdict.MISSED_WIN
        shared = steps[start : at.number]
        courses = _coached_line(rules, states[start], last_turn, shared, deal)
        rest, _end = coached(rules, state, last_turn, steps[at.number :], deal)
        line = tuple(courses) if to_the_end else (next(courses),)
        better = Better(at.number, found, line, missed_idea(rules, state, rest, found))
    turn, first = states[start].turn, decisions[0].before
    swings = _swings(decisions)
    return TurnReview(turn, first, swings, played, gamble, finding.verdict, finding.change, better)


def _weigh(position: Position, index: int, step: Step, following: LessonsState) -> _Decision:
    rules, state, last_turn = position.rules, position.state, position.last_turn
    hinted = plan_for(rules, state, last_turn).step
    before = chance_after(position, hinted)
    after = before if step == hinted else chance_after(position, step)
    waits = rules.chance_due(rules.apply(state, step).state)
    then = winning_chance(rules, following, last_turn) if waits else after
    now = [_chance_now(position, each) for each in (hinted, step)]
    return _Decision(index, before, after, then, step == hinted, *now)


def _chance_now(position: Position, step: Step) -> Fraction:
    """Where solving is too much work, a rough figure stands in."""
    line = position.line_of(step)
    chances = position.chances_now([line])
    return chances[0] if chances else Fraction(position.known.chance(position.patterns(line)))


def _gamble(decisions: Sequence[_Decision], states: Sequence[LessonsState], won: bool) -> Fraction:
    """A try that the player gave up afterwards did not hang on the cards."""
    blind = [each for each in decisions if states[each.number + 1].phase is Phase.REVEAL]
    if won:
        return min((each.now for each in blind), default=Fraction(1))
    given_up = max((each.number for each in decisions if each.now < each.hinted_now), default=0)
    return next((each.now for each in blind if each.number >= given_up), Fraction(0))


def _swings(decisions: Sequence[_Decision]) -> tuple[Swing, ...]:
    """Only those that changed the chance."""
    swings, level = [], decisions[0].before
    for decision in decisions:
        for chance, is_luck in ((decision.after, False), (decision.next, True)):
            if chance.value != level.value:
                swings.append(Swing(level := chance, is_luck))
    return tuple(swings)


def _rise(before: Chance, after: Chance) -> float:
    """0 if it is too small to tell from the noise of sampling."""
    least = _TELLING if before.exact and after.exact else _TELLING_IF_SAMPLED
    rise = after.value - before.value
    return rise if abs(rise) >= least else 0


def _judge(decisions: Sequence[_Decision], gamble: Fraction, won: bool) -> _Finding:
    whole = decisions[0].before, decisions[-1].next
    if won:
        return _Finding(Verdict.SURE_WIN if gamble == 1 else Verdict.LUCKY_WIN, whole)
    if whole[0] == Chance(0) and not whole[1].value:
        return _Finding(Verdict.ALREADY_LOST, whole)
    worst = min(decisions, key=lambda each: _rise(each.before, each.after))
    if _rise(worst.before, worst.after) < 0:
        verdict = Verdict.MISSED_WIN if worst.before == Chance(1) else Verdict.SLIP
        return _Finding(verdict, (worst.before, worst.after), worst)
    timid = max(
        decisions, key=lambda each: (each.hinted_now == 1 > each.now, each.hinted_now - each.now)
    )
    if timid.hinted_now == 1 > timid.now:
        return _Finding(Verdict.MISSED_WIN, (timid.before, timid.after), timid)
    if timid.hinted_now - timid.now >= _TELLING_IF_SAMPLED:
        tries = Chance(float(timid.hinted_now)), Chance(float(timid.now))
        return _Finding(Verdict.MISSED_CHANCE, tries, timid)
    if gamble >= _TELLING_IF_SAMPLED:
        return _Finding(Verdict.FAILED_GAMBLE, whole)
    luck = max(decisions, key=lambda each: abs(_rise(each.after, each.next)))
    if rise := _rise(luck.after, luck.next):
        verdict = Verdict.GOOD_LUCK if rise > 0 else Verdict.BAD_LUCK
        return _Finding(verdict, (luck.after, luck.next))
    return _Finding(Verdict.SOUND, whole)


def _coached_line(
    rules: LessonsRules, state: LessonsState, last_turn: int, shared: Sequence[Step], deal: Deal
) -> Iterator[Course]:
    """Turn by turn to the end of the game. It begins with the steps `shared` with the player."""
    course, end = coached(rules, state, last_turn, shared, deal)
    yield course
    if not rules.is_over(end) and end.turn < last_turn:
        dealt = rules.apply(end, deal.answer(rules, end)).state
        yield from _coached_line(rules, dealt, last_turn, (), deal)
