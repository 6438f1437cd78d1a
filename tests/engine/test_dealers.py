"""The dealers are fair, and give the same deals in every release."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine import RecordError, Step, new_match, open_record
from game.engine.dealer import ScriptedDealer
from game.engine.hooked.dealer import HookedDealer
from game.engine.hooked.state import Phase as HookedPhase
from game.engine.lessons.dealer import LAKE_NUMBERS, LessonsDealer
from game.engine.lessons.state import Phase
from tests.engine.helpers import hooked, lessons, play, seeded

RULES = lessons().rules
PINNED = {
    1: (
        "inlet lily-pads shallows drop-off spring deep-hole old-log",
        "back-cast patience trolling long-cast read-water row-hard drop-a-line change-spots",
    ),
    2: (
        "lily-pads spring drop-off deep-hole inlet shallows old-log",
        "drop-a-line change-spots read-water long-cast patience trolling back-cast row-hard",
    ),
    123456: (
        "spring shallows deep-hole old-log drop-off inlet lily-pads",
        "row-hard change-spots back-cast long-cast trolling drop-a-line patience read-water",
    ),
    203212800: (
        "inlet drop-off lily-pads spring shallows deep-hole old-log",
        "back-cast row-hard long-cast change-spots patience drop-a-line read-water trolling",
    ),
}


def whole_deal(dealer):
    """The lake and the deck, asked for one card at a time."""
    start, deck = RULES.start(), []
    for _ in range(8):
        deck.append(dealer.answer(replace(start, hand=tuple(deck))).id)
    flipping = replace(start, phase=Phase.REVEAL, row=("patience",), card=0)
    return [dealer.answer(replace(flipping, boat=place)).id for place in range(1, 8)], deck


def is_fair(seen, weights):
    """Pearson's test. With up to nine degrees of freedom, chance passes 34 once in 10,000."""
    scale = sum(seen.values()) / sum(weights.values())
    misfit = sum((seen[k] - w * scale) ** 2 / (w * scale) for k, w in weights.items())
    return set(seen) == set(weights) and misfit < 34


def test_the_fairness_check_notices_a_loaded_die():
    assert not is_fair(Counter(a=1150, b=850), {"a": 1, "b": 1})


def test_spins_follow_the_wedges_and_not_the_spin_before():
    match = hooked()
    due = replace(match.state, phase=HookedPhase.SPUN)
    spins = [match.dealer.answer(replace(due, spins=n)).n for n in range(16_000)]
    wedges = Counter(match.rules.set.spinner)
    assert is_fair(Counter(spins), wedges)
    assert is_fair(Counter(spins[n + 1] for n, spin in enumerate(spins[:-1]) if spin < 0), wedges)


def test_tiles_follow_what_is_left_in_the_stacks():
    rules = hooked().rules
    bag = (6, 0, 5, 4, 1, 3, 3, 2, 5, 0)
    due = replace(rules.start(), phase=HookedPhase.TILE, bag=bag)
    seen = Counter(HookedDealer(rules, seed).answer(due).id for seed in range(8000))
    assert is_fair(seen, {tile: n for tile, n in zip(rules.tiles, bag, strict=True) if n})


@pytest.mark.parametrize("by", ["seed", "neighbouring lake numbers"])
def test_every_card_is_as_likely_in_every_place(by):
    dealers = (LessonsDealer(RULES, n, None if by == "seed" else n) for n in range(1, 2501))
    lakes, decks = zip(*map(whole_deal, dealers), strict=True)
    for orders, cards in ((lakes, RULES.fish), (decks, RULES.lessons)):
        for place in zip(*orders, strict=True):
            assert is_fair(Counter(place), dict.fromkeys(cards, 1))


@pytest.mark.parametrize("number", PINNED)
def test_a_lake_number_always_gives_the_same_deal(number):
    lake, deck = whole_deal(LessonsDealer(RULES, 0, number))
    assert (" ".join(lake), " ".join(deck)) == PINNED[number]


def test_a_seed_always_gives_the_same_lake_number():
    numbers = [lessons(seed).dealer.lake_number for seed in (0, 7, -7, 2**80)]
    assert numbers == [89858884, 137141335, 78960131, 57246726]


def test_a_seed_always_gives_the_same_tiles_and_spins():
    steps = play(hooked(7), decisions=40).steps
    assert [s.id for s in steps if s.verb == "tile"][:5] == [
        "minnow",
        "lure",
        "perch",
        "perch",
        "sunfish",
    ]
    assert [s.n for s in steps if s.verb == "spun"][:10] == [-2, -1, -1, 1, -1, 2, 4, 3, 3, -1]


@seeded(100)
@given(st.integers(1, LAKE_NUMBERS))
def test_a_deal_gives_back_its_lake_number(number):
    lake, deck = whole_deal(LessonsDealer(RULES, 0, number))
    seen = replace(RULES.start(), lake=tuple(lake))
    found = LessonsDealer(RULES, 99).agreeing_with([Step("deal", id) for id in deck], seen)
    assert found.lake_number == number


@pytest.mark.parametrize("number", [0, -1, LAKE_NUMBERS + 1])
def test_a_lake_number_out_of_range_is_refused(number):
    with pytest.raises(RecordError, match="lake_number"):
        new_match(RULES, 0, lake_number=number)


def test_chance_steps_outrank_the_seed_and_survive_undo():
    played = play(lessons(5, difficulty="hard"), decisions=8)
    record = played.record() | {"seed": 6}
    del record["lake_number"]
    match = open_record(record)
    while not match.undo_refusal:
        match.undo()
    while match.can_redo:
        match.redo()
    assert match.steps == played.steps


def test_a_script_comes_first_and_then_the_seed():
    match = hooked()
    match.dealer = ScriptedDealer(["tile pike"], match.dealer)
    match.play("draw 1")
    assert match.state.fish == "pike"
    match.play("spin")
    assert match.steps[-1].n in match.rules.set.spinner
    assert match.record()["seed"] == 1
