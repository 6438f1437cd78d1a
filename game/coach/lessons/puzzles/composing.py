"""Composes a puzzle: first some turns that show every card, then a lake that leaves one way to win.

What a row flips does not depend on the cards, so one opening can be tried with many lakes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.coach.lessons.bitsets import PATTERNS, FlipBits, lane, turned
from game.coach.lessons.knowledge import Knowledge, goal_of
from game.coach.lessons.puzzles.kinds import Kind, Puzzle, only_win
from game.coach.lessons.reach import Cards, Reach, reach_for
from game.engine.dealer import roll
from game.engine.lessons.dealer import LAKE_NUMBERS, LessonsDealer
from game.engine.lessons.rules import HAND_SIZE, LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions, LessonsState
from game.engine.match import Match
from game.engine.steps import Step

_OPENINGS_A_GOAL, _LAKES_AN_OPENING = 20, 20
_ROUTES = 48
"""The most that are followed at once, of those that have seen most."""
_EVERY_CARD = PATTERNS - 1


class _Route(NamedTuple):
    boat: int
    pattern: int
    choices: tuple[int, ...]
    """At each decision after a placement, the index of the legal step."""


class _Opening(NamedTuple):
    placements: list[Step]
    route: _Route
    cards: Cards
    """When the puzzle begins."""


def compose(game_set: LessonsSet, number: int, kind: Kind, attempts: int) -> Puzzle | None:
    family = game_set.family
    # The challenges cut down the wins of a long row or of two turns, which have too many.
    hard = kind.turns > 1
    for attempt in range(attempts):
        seed = roll(number, "composed", attempt, 2**48)
        batch = attempt // _OPENINGS_A_GOAL
        member = family[(number - 1 + batch) % len(family)]
        ramp = (hard or kind.row > 2) and roll(number, "composed ramp", batch, 2) == 1
        options = LessonsOptions(member.id, "hard" if hard else "medium", hard, ramp)
        rules = LessonsRules(game_set, options)
        dealer = LessonsDealer(rules, seed, roll(seed, "composed deck", 0, LAKE_NUMBERS) + 1)
        reach = reach_for(LessonsRules(game_set, replace(options, family=family[0].id)))
        if opening := _open(reach, dealer.deck, seed, kind):
            for lake in _lakes(rules, reach, opening, seed, kind):
                match = _played(rules, dealer.laid_out(lake), opening)
                if not match.is_over and (only := only_win(rules, match.state, kind)):
                    steps, lake_number = tuple(match.steps), match.dealer.saved()["lake_number"]
                    return Puzzle(number, game_set, options, seed, steps, only, lake_number)
    return None


def _open(reach: Reach, deck: tuple[str, ...], seed: int, kind: Kind) -> _Opening | None:
    """Some turns after which the row has its length and the whole lake has been seen."""
    routes = {(reach.rules.start().boat - 1, 0): _Route(reach.rules.start().boat - 1, 0, ())}
    cards, placements = Cards(0, (), frozenset(deck[: HAND_SIZE - 1]), (), 0), list[Step]()
    last = reach.rules.last_turn + 1 - kind.turns
    for turn in range(1, last + 1):
        dealt = HAND_SIZE - 1 + turn
        cards = cards._replace(turn=turn, hand=cards.hand | {deck[dealt - 1]}, deck=deck[dealt:])
        whole = [route for (_boat, seen), route in routes.items() if seen == _EVERY_CARD]
        if whole and len(cards.row) == kind.row and (kind.turns == 1 or turn == last):
            return _Opening(placements, whole[roll(seed, "composed route", 0, len(whole))], cards)
        verb = "insert" if len(cards.row) < kind.row else "replace"
        options = [each for each in reach.placements(cards) if each[0].verb == verb]
        if turn == last or not options:
            break
        first = roll(seed, "composed placement", turn, len(options))
        # A row of one sees so little that it has to be given the most far-sighted lesson.
        tried = (options[first:] + options[:first])[: HAND_SIZE if kind.row == 1 else 1]
        outcomes = [(step, after, _run(reach, after, routes)) for step, after in tried]
        step, cards, routes = max(outcomes, key=lambda each: _most_seen(each[2]))
        placements.append(step)
    return None


def _most_seen(routes: dict[tuple[int, int], _Route]) -> int:
    return max(seen.bit_count() for _boat, seen in routes)


def _run(
    reach: Reach, cards: Cards, routes: dict[tuple[int, int], _Route]
) -> dict[tuple[int, int], _Route]:
    """One route for each place of the boat and set of cards seen."""
    for effect, _checked in reach.actions(cards.row, cards.turn):
        after: dict[tuple[int, int], _Route] = {}
        for (boat, seen), (_boat, pattern, choices) in routes.items():
            for index, (end, flipped) in enumerate(effect.outcomes[boat]):
                made = choices if isinstance(effect, FlipBits) else (*choices, index)
                after.setdefault((end, seen | flipped), _Route(end, pattern ^ flipped, made))
        routes = dict(sorted(after.items(), key=lambda item: -item[0][1].bit_count())[:_ROUTES])
    return routes


def _lakes(
    rules: LessonsRules, reach: Reach, opening: _Opening, seed: int, kind: Kind
) -> Iterator[tuple[str, ...]]:
    """Orders of the Lake Cards in which just one placement can reach the goal."""
    ends = []
    for _step, cards in reach.placements(opening.cards):
        then = reach.prospects(cards, 1)[0] if kind.turns > 1 else 0
        bits = reach.layers(cards, reach.home, then)[0]
        ends.append(turned(lane(bits, opening.route.boat), opening.route.pattern))
    for n in range(_LAKES_AN_OPENING):
        left = list(rules.fish)
        ranks = [roll(seed, f"composed lake {n}", size, size) for size in range(len(left), 0, -1)]
        lake = tuple(left.pop(rank) for rank in ranks)
        sure = Knowledge(goal_of(rules, 0), lake).sure
        if sum(bool(patterns & sure) for patterns in ends) == 1:
            yield lake


def _played(rules: LessonsRules, dealer: LessonsDealer, opening: _Opening) -> Match[LessonsState]:
    """It is over if the opening happens to win on this lake."""
    match, choices = Match(rules, dealer), iter(opening.route.choices)
    match.settle()
    for placement in opening.placements:
        if not match.is_over:
            match.play(placement)
        while match.state.card is not None:
            match.play(match.legal()[next(choices)])
    return match
