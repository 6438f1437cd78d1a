"""Puzzles and the Daily lake."""

import pickle
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise
from zlib import crc32

import pytest

from game.coach.lessons.daily import daily_match, daily_with_par
from game.coach.lessons.hints import hint
from game.coach.lessons.puzzles import composing, finding
from game.coach.lessons.puzzles.finding import puzzle
from game.coach.lessons.puzzles.hardness import tries
from game.coach.lessons.puzzles.kinds import CHAPTER, FIRST_BOOK, NUMBERS, kind_of
from game.engine import TackleBoxError, open_record
from game.engine.lessons.season import WATERS
from game.scenes.lessons.daily.sharing import share_text
from game.scenes.lessons.waters import set_of
from game.storage.sets import house_set
from tests.coach.helpers import brute_force, changed_set, random_lessons_set

HOUSE = house_set("lessons")
PINNED_PUZZLES = {
    1: ("zoe", 1628, "insert long-cast 2"),
    17: ("ruth", 25509, "insert read-water 2"),
    30: ("walt", 45001, "insert row-hard 4"),
    44: ("theo", 66011, "insert long-cast 3"),
    60: ("walt", 90000, "insert long-cast 3"),
}
PINNED_61 = [167143339, 104262045, 75497882, 122456603]
PINNED_DAYS = {
    "2027-01-01": ("zoe", "medium", 20702758),
    "2028-02-29": ("walt", "easy", 168744889),
    "2040-07-15": ("theo", "hard", 70232717),
}


def follow_hints(match):
    match.settle()
    while not match.is_over:
        match.play(hint(match.rules, match.state).step)
    return match


def winning_placements(match, turns=1):
    chance = brute_force(match.rules, match.state.turn + turns - 1)
    return [step for step in match.legal() if chance(match.rules.apply(match.state, step).state)]


@pytest.mark.parametrize("number", range(1, FIRST_BOOK + 1))
def test_each_house_puzzle_has_one_winning_placement(number):
    found = puzzle(HOUSE, number)
    match = found.match()
    assert all(match.state.lake) and len(match.state.row) == kind_of(number).row
    assert winning_placements(match) == [found.solution]
    assert follow_hints(match).state.result == "won"


@pytest.mark.parametrize("seed", [0, 1, 3, 4])
def test_puzzles_in_other_sets(seed):
    found = puzzle(random_lessons_set(seed), 15 + 10 * seed)
    assert winning_placements(found.match()) == [found.solution]


@pytest.mark.parametrize("water", WATERS)
@pytest.mark.parametrize("number", [2, 61, 75, 100, NUMBERS.high])
def test_puzzles_go_on_and_are_proved_on_every_water(water, number):
    found, kind = puzzle(set_of(water), number), kind_of(number)
    match = found.match()
    assert all(match.state.lake) and len(match.state.row) in {kind.row, max(2, kind.row)}
    assert open_record(match.record()).dealer.saved() == match.dealer.saved()
    assert winning_placements(match, kind.turns) == [found.solution]
    turn = match.state.turn
    assert follow_hints(match).state.result == "won" and match.state.turn == turn + kind.turns - 1
    assert puzzle(set_of(water), number, quick=True) in (found, None)


@pytest.mark.parametrize("water", WATERS)
@pytest.mark.parametrize("first", [1, 13, 61, 73])
def test_the_composed_puzzles_of_a_chapter_differ(water, first):
    found = [composing.compose(set_of(water), n, quick=True) for n in range(first, first + CHAPTER)]
    gists = [(one.options.family, one.match().state.row, one.solution) for one in found]
    assert len(set(gists)) == CHAPTER and len({family for family, *_ in gists}) >= 4
    for one, following in pairwise(gists):
        assert all(a != b for a, b in zip(one, following, strict=True))


def test_a_puzzle_is_the_same_whichever_were_opened_before_it():
    in_order = [puzzle(set_of("fjord"), number) for number in range(1, CHAPTER + 1)]
    composing._search.cache_clear()
    assert [puzzle(set_of("fjord"), number) for number in range(CHAPTER, 0, -1)] == in_order[::-1]
    for found in in_order:
        assert winning_placements(found.match()) == [found.solution]


def test_composed_puzzles_never_change():
    found = [puzzle(set_of(water), 61) for water in WATERS]
    assert [one.lake_number for one in found] == PINNED_61


@pytest.mark.parametrize("number", PINNED_PUZZLES)
def test_puzzles_never_change(number):
    found = pickle.loads(pickle.dumps(puzzle(HOUSE, number)))
    assert (found.options.family, found.seed, str(found.solution)) == PINNED_PUZZLES[number]


def test_a_puzzle_is_one_turn_of_a_legal_game():
    found = puzzle(HOUSE, 13)
    match = found.match()
    start = match.state
    assert open_record(match.record()).state == start
    assert match.undo_refusal
    match.play(next(step for step in match.legal() if step != found.solution))
    while not match.is_over:
        match.play(match.legal()[0])
    assert match.state.result != "won" and match.state.turn == start.turn
    while not match.undo_refusal:
        match.undo()
    assert match.state == start


def test_rows_grow_with_the_number():
    lengths = [kind_of(number).row for number in range(1, FIRST_BOOK + 1)]
    assert lengths == sorted(lengths) and set(lengths) == {1, 2, 3, 4, 5}
    for number in (0, NUMBERS.high + 1):
        with pytest.raises(TackleBoxError):
            puzzle(HOUSE, number)


def test_a_set_that_cannot_be_won_has_no_puzzle_but_has_a_daily_lake(monkeypatch):
    monkeypatch.setattr(finding, "ATTEMPTS", 50)
    lessons = [{"id": f"l{n}", "name": "Still", "effects": [{"flip": [0]}]} for n in range(8)]
    still = changed_set("lessons", lessons=lessons)
    assert puzzle(still, 1) is None
    assert follow_hints(daily_match(still, date(2027, 1, 1))).state.result == "lost"


@pytest.mark.parametrize("day", PINNED_DAYS)
def test_daily_lakes_never_change(day):
    match = daily_match(HOUSE, date.fromisoformat(day))
    options = match.rules.options
    assert (options.family, options.difficulty, match.dealer.lake_number) == PINNED_DAYS[day]


def test_good_play_wins_a_fortnight_of_different_daily_lakes():
    days = [date(2027, 3, 1) + timedelta(n) for n in range(14)]
    games = [follow_hints(daily_match(HOUSE, day)) for day in days]
    assert {match.state.result for match in games} == {"won"}
    assert len({match.dealer.lake_number for match in games}) == len(days)


def test_the_shared_result_spoils_nothing():
    day = date(2027, 3, 3)
    match = follow_hints(daily_match(HOUSE, day))
    text = share_text(day, match, assisted=True, streak=4)
    assert "2027-03-03" in text and "\n" not in text
    assert text.endswith(f"Won on turn {match.state.turn} of 6, with help, 4-day streak")
    assert share_text(day, match, assisted=False, streak=1).endswith("of 6")
    secrets = [*match.rules.fish, *(lesson.name for lesson in HOUSE.lessons)]
    assert not any(secret in text for secret in secrets)


def test_a_year_of_daily_lakes_keeps_its_deals():
    days = (date(2027, 1, 1) + timedelta(n) for n in range(0, 365, 5))
    matches = [daily_match(HOUSE, day) for day in days]
    deals = [(match.rules.options.family, match.dealer.lake_number) for match in matches]
    assert crc32(repr(deals).encode()) == 240091679


def test_a_daily_par_is_what_the_coach_needed():
    for day in (date(2027, 3, 1) + timedelta(n) for n in range(7)):
        match, par = daily_with_par(HOUSE, day)
        assert match.steps == []
        effort = match.rules.effort(follow_hints(match).state)
        is_hard = match.rules.options.difficulty == "hard"
        assert 2 <= par <= effort if is_hard else par == max(2, effort)


def chance_by_lot(rules, state, match):
    if rules.is_over(state) or (match.stop and state is not match.state and match.stop(state)):
        return Fraction(state.result == "won")
    after = [rules.apply(state, step).state for step in rules.legal(state)]
    return sum(chance_by_lot(rules, each, match) for each in after) / len(after)


@pytest.mark.parametrize(("water", "number"), [("home", 4), ("home", 30), ("fjord", 61)])
def test_hardness_is_the_chance_of_solving_by_lot(water, number):
    found = puzzle(set_of(water), number)
    match = found.match()
    assert tries(found) == round(1 / chance_by_lot(match.rules, match.state, match))
