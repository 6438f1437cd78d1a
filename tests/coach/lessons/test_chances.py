"""Chances of winning, lost games, and the reasons that hints give."""

from fractions import Fraction
from itertools import count, permutations, product

import pytest

from game.coach.lessons.chances import last_chance, winning_chance
from game.coach.lessons.facts import Aim, Chance
from game.coach.lessons.hints import hint
from game.coach.lessons.plans import expert
from game.coach.lessons.position import Position
from game.coach.lessons.puzzles.finding import puzzle
from game.engine import Match, new_match
from game.engine.lessons.dealer import possible_goals
from game.engine.lessons.rules import TURNS
from game.scenes.lessons.coach_words import chance_figure, reason
from game.scenes.lessons.waters import set_of
from tests.coach.helpers import brute_force, decisions, lessons_rules, random_game, whole_lakes

FJORD = set_of("fjord")


def played_in_every_fresh_deal(match, state):
    """The share that the expert wins, with the real dealer and nothing but the engine."""
    rules, steps, results = match.rules, match.steps[: match.states.index(state)], []
    lakes = [lake for lake, is_offered in whole_lakes(rules, state) if is_offered]
    decks = permutations(id for id in rules.lessons if id not in state.dealt)
    for lake, deck in product(lakes, decks):
        game = Match(rules, match.dealer.laid_out(lake, state.dealt + deck), steps)
        while not game.is_over:
            game.play(expert(rules, game.state))
        results.append(game.state.result == "won")
    return Fraction(sum(results), len(results)), len(lakes)


@pytest.mark.parametrize("family", ["astrid", "ingrid"])
def test_exact_chances_are_those_of_the_deals_that_are_offered(family):
    rules, checked = lessons_rules(FJORD, "hard", family), set()
    for seed in count():
        match = random_game(rules, seed)
        for state in decisions(match):
            if state.turn < 5 or not 1 < state.lake.count(None) <= 4:
                continue
            if 0 < (chance := winning_chance(rules, state)).value < 1:
                truth, offered = played_in_every_fresh_deal(match, state)
                assert chance == Chance(float(truth))
                checked.add((state.turn, offered < len([*whole_lakes(rules, state)])))
        if {(5, True), (6, True)} <= checked:
            break


def test_a_typed_lake_number_may_rule_the_goal_out():
    rules = lessons_rules(FJORD, "medium", "ingrid")
    number = next(n for n in count(1) if not possible_goals(rules, n))
    match = new_match(rules, 1, lake_number=number)
    match.settle()
    while not match.is_over:
        found = hint(rules, match.state)
        assert not found.win_by
        said, chance = reason(rules, match.state, found), winning_chance(rules, match.state)
        match.play(found.step)
    assert said == "In this deal, no cards lie as your goal asks." and chance == Chance(0)


def test_a_game_is_called_lost_exactly_when_brute_force_finds_no_win():
    verdicts = set()
    for seed in range(40):
        rules = lessons_rules(FJORD, "hard", "eero", night=True, ramp=seed % 2 == 0)
        chance = brute_force(rules, TURNS)
        for state in decisions(random_game(rules, seed)):
            if state.turn >= 5 and len(state.row) <= 3 and state.lake.count(None) <= 1:
                lost = hint(rules, state).aim is Aim.LOST
                assert lost == (chance(state) == 0)
                verdicts.add((state.turn, lost))
        if len(verdicts) == 4:
            break
    assert len(verdicts) >= 3


@pytest.mark.parametrize(("number", "more_turns"), [(20, 0), (61, 1)])
def test_a_lost_puzzle_is_called_lost_and_leads_back_to_its_start(number, more_turns):
    found = puzzle(FJORD, number)
    start = found.match()
    rules, last_turn, lost = start.rules, start.state.turn + more_turns, 0
    for step in set(start.legal()) - {found.solution}:
        match = found.match()
        match.play(step)
        if not match.is_over:
            said = hint(rules, match.state, last_turn)
            assert said.aim is Aim.LOST and "no line gets there" in reason(rules, match.state, said)
            assert last_chance(rules, match.states, last_turn) == match.floor
            lost += 1
    assert lost


def test_what_a_hint_looks_for_is_there_as_often_as_it_says():
    rules, checked = lessons_rules(FJORD, "medium", "astrid"), 0
    for state in decisions(random_game(rules, 2)):
        found = hint(rules, state)
        if found.look and state.lake.count(None) <= 5:
            lakes = [lake for lake, is_offered in whole_lakes(rules, state) if is_offered]
            seen = [{lake[place - 1] for place in found.course.unseen} for lake in lakes]
            hits = sum(not cards.isdisjoint(found.look.cards) for cards in seen)
            assert found.look.chance == Fraction(hits, len(lakes))
            checked += 1
    assert checked


@pytest.mark.parametrize("water", ["home", "river", "lagoon", "fjord"])
def test_every_reason_of_an_open_game_names_a_card(water):
    game_set = set_of(water)
    for seed, difficulty in enumerate(("easy", "medium", "hard")):
        rules = lessons_rules(game_set, difficulty, game_set.family[-1].id)
        for state in decisions(random_game(rules, seed)):
            if not Position(rules, state).is_lost:
                assert "card" in reason(rules, state, hint(rules, state))


def test_a_sampled_chance_is_never_given_as_exact():
    figures = [chance_figure(Chance(value, exact=False)) for value in (0, 0.64, 1)]
    assert figures == ["under 10%", "about 65%", "over 90%"]
    assert chance_figure(Chance(0.64)) == "64%"
