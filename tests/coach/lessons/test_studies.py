"""How hard a goal is, and what can be said of a deal that a player has laid out."""

from statistics import mean

import pytest

from game.coach.studies.lessons.deals import Obstacle, dealer_for, obstacle
from game.coach.studies.lessons.goals import LOST, outcomes
from game.engine import Match, make_rules, parse_set
from game.engine.lessons.dealer import possible_goals
from game.storage.sets.drafts import data_of
from game.storage.sets.shelf import house_set
from tests.positions import LESSONS

NO_LAKE, NO_DECK = [None] * 7, [None] * 8
CARDS, DECK = [f"c{n}" for n in range(7)], [f"l{n}" for n in range(8)]


def pond(effects, trout=(0,), **goal):
    """Eight like lessons, and one trout on some cards. Zoe wants them all."""
    lake = [{"id": id, "fish": ["trout"] * (n in trout)} for n, id in enumerate(CARDS)]
    lessons = [{"id": id, "name": id, "effects": effects} for id in DECK]
    family = [{"id": "zoe", "name": "Zoe", "goal": {"trout": len(trout)}, **goal}]
    changed = {"format": 2, "lake": lake, "lessons": lessons, "family": family}
    return parse_set(data_of(house_set("lessons")) | changed)


def test_the_goal_with_one_way_is_the_hardest_at_home():
    found = outcomes(house_set("lessons"), range(60))
    turns = {id: mean(game.medium for game in games) for id, games in found.items()}
    assert max(turns, key=turns.get) == "walt"
    assert all(game.easy <= game.medium for games in found.values() for game in games)


def test_a_boat_that_cannot_move_wins_only_on_the_card_beneath_it():
    games = outcomes(pond([{"flip": [0]}]), range(70))["zoe"]
    assert set(games) == {(1, 1, 6), (LOST, LOST, LOST)}
    assert 3 <= games.count((1, 1, 6)) <= 20


def test_the_scout_does_not_peek():
    """Whoever knew the lake would always win on the first turn."""
    anywhere = pond([{"move": [0, 1, 2, 3]}, {"flip": [0]}])
    games = outcomes(anywhere, range(70))["zoe"]
    assert 3 <= sum(game.medium == 1 for game in games) <= 20


def test_batches_add_up_to_the_whole():
    first, rest, whole = (
        outcomes(house_set("lessons"), numbers)["zoe"]
        for numbers in (range(3), range(3, 8), range(8))
    )
    assert first + rest == whole


def test_empty_places_are_filled_at_random_so_that_the_goal_can_be_met():
    rules = make_rules(pond([{"flip": [0]}], (0, 1, 2), spread="together"), LESSONS)
    lake, deck = ["c1", *NO_LAKE[1:]], [None, "l5", *NO_DECK[2:]]
    dealers = [dealer_for(rules, lake, deck, seed) for seed in range(20)]
    assert all(each.lake[0] == "c1" and each.deck[1] == "l5" for each in dealers)
    assert all(possible_goals(rules, each.lake_number) for each in dealers)
    assert len({each.lake for each in dealers}) > 5 < len({each.deck for each in dealers})


def test_cards_that_cannot_lie_together_are_found_before_the_lake_is_whole():
    rules = make_rules(pond([{"flip": [0]}], (0, 1), spread="together"), LESSONS)
    assert obstacle(rules, ["c0", *NO_LAKE[1:]], NO_DECK) is None
    assert obstacle(rules, ["c0", "c5", *NO_LAKE[2:]], NO_DECK) is Obstacle.LAKE


@pytest.mark.parametrize(("place", "expected"), [(0, None), (1, Obstacle.LESSONS)])
def test_a_whole_deal_is_called_hopeless_only_if_no_play_wins(place, expected):
    """Moves of two from the ramp never reach an even position."""
    game_set = pond([{"move": [2]}, {"flip": [0]}])
    rules = make_rules(game_set, LESSONS | {"night_fishing": True, "boat_ramp": True})

    def can_win(dealer):
        """The lessons are alike, so only the length of the row matters."""
        match = Match(rules, dealer)
        match.settle()
        todo, met = [match.state], set()
        while todo:
            state = todo.pop()
            key = (state.turn, len(state.row), state.card, state.boat, state.face_up, state.phase)
            if state.result == "won":
                return True
            if key not in met:
                met.add(key)
                for step in rules.legal(state):
                    if step.verb == "move" or (step.n == 1 and step.id == state.hand[0]):
                        after = rules.apply(state, step).state
                        while rules.chance_due(after):
                            after = rules.apply(after, dealer.answer(after)).state
                        todo.append(after)
        return False

    lake = [*CARDS[1 : place + 1], "c0", *CARDS[place + 1 :]]
    assert obstacle(rules, lake, DECK) is expected
    assert can_win(dealer_for(rules, lake, DECK, 0)) == (expected is None)
