"""What must hold after every step of any game, on the house sets and on random valid ones."""

import json
from collections import Counter
from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from game.engine import describe, new_match, open_record, parse_step
from game.engine.hooked.trip import events as trip
from tests.engine.helpers import (
    clear_rules,
    derby_rules,
    hooked_rules,
    lessons_rules,
    play,
    seeded,
    trip_rules,
)

seeds = st.integers(-(2**70), 2**70)
any_rules = hooked_rules | clear_rules | trip_rules | lessons_rules | derby_rules


def hooked_tiles(rules, state):
    tiles = Counter(dict(zip(rules.tiles, state.bag, strict=True)))
    tiles.update([*state.discards, *state.drawn, *filter(None, [state.fish, *state.tops])])
    for angler in state.anglers:
        tiles.update([*angler.box, *["bait"] * angler.bait, *["lure"] * angler.lures])
    return +tiles


@seeded(60)
@given(hooked_rules | clear_rules, seeds)
def test_no_tile_is_created_or_lost(rules, seed):
    match = play(new_match(rules, seed), seed, decisions=500)
    copy = {f.id: f.count for f in rules.set.fish} | {
        "bait": rules.set.bait,
        "lure": rules.set.lures,
    }
    copies = -(-rules.options.players // 2)
    everything = +Counter({tile: count * copies for tile, count in copy.items()})
    for state in match.states:
        assert hooked_tiles(rules, state) == everything
        assert sum(state.stacks) == sum(state.bag) + sum(map(bool, state.tops))
        assert min(*state.stacks, *state.bag) >= 0
        assert rules.is_over(state) == any(len(a.box) == rules.set.box for a in state.anglers)


@seeded(40)
@given(trip_rules, seeds)
def test_a_trip_ends_and_its_events_account_for_every_tile_star_and_daylight(rules, seed):
    match = play(new_match(rules, seed), seed)
    assert match.is_over and len(set(match.state.crew.tackle)) == rules.trip.days
    copy = Counter({fish.id: fish.count for fish in rules.set.fish})
    stars = daylight = 0
    for event, state in (each for n in range(len(match.steps)) for each in match.moments(n)):
        match event:
            case trip.MorningCame():
                daylight = 0
            case trip.DayBegan():
                daylight = rules.trip.daylight
            case trip.TackleActed("lantern"):
                daylight += 5
            case trip.DaylightUsed():
                daylight -= 1
            case trip.FishScored(worth=worth):
                stars += worth.total
        assert (state.crew.stars, state.crew.daylight) == (stars, daylight) and daylight >= 0
        assert all(a is state.angler or not a.bait + a.lures for a in state.anglers)
        if isinstance(event, trip.DuskFell):
            landed = Counter(fish for angler in state.anglers for fish in angler.box)
            tiles = hooked_tiles(rules, state) - landed + Counter(state.crew.today)
            assert {fish: tiles[fish] for fish in copy} == copy
            assert not (daylight and any(state.stacks))


@seeded(60)
@given(lessons_rules, seeds)
def test_no_card_is_created_or_lost(rules, seed):
    match = play(new_match(rules, seed), seed)
    assert match.is_over
    for count, state in enumerate(match.states):
        steps = match.steps[:count]
        assert sorted(state.dealt) == sorted({s.id for s in steps if s.verb == "deal"})
        known = [card for card in state.lake if card]
        assert sorted(known) == sorted({s.id for s in steps if s.verb == "reveal"})
        assert all(state.lake[place - 1] for place in state.face_up)
        assert 1 <= state.boat <= 7 and 1 <= state.turn <= 6
        assert len(state.discards) <= (2 if rules.options.night_fishing else 5)
    assert rules.goal_report(match.state).met == (match.state.result == "won")


@seeded(40)
@given(derby_rules, seeds)
def test_a_derby_gives_everyone_six_turns_and_scores_only_catches(rules, seed):
    match = play(new_match(rules, seed), seed)
    placed = [
        (s.turn, s.player)
        for s, step in zip(match.states, match.steps, strict=False)
        if step.verb in ("insert", "replace")
    ]
    assert placed == list(product(range(1, 7), range(1, rules.players + 1)))
    for before, after in pairwise(match.states):
        for player, (was, now) in enumerate(zip(before.anglers, after.anglers, strict=True), 1):
            assert was == now or player == before.player
            assert len({*now.row, *now.hand, *now.discards}) == len(
                now.row + now.hand + now.discards
            )
        showing = sum(map(len, filter(None, rules.showing(after).values())))
        gained = sum(rules.scores(after)) - sum(rules.scores(before))
        assert gained == showing * (after.catches - before.catches)
    scores = rules.scores(match.state)
    assert [scores[n - 1] for n in rules.winners(match.state)] == [max(scores)] * scores.count(
        max(scores)
    )


@seeded(90)
@given(any_rules, seeds)
def test_there_is_a_legal_step_until_the_end_and_each_can_be_taken(rules, seed):
    for state in play(new_match(rules, seed), seed, decisions=150).states:
        legal = rules.legal(state)
        assert bool(legal) != rules.is_over(state)
        assert len(set(legal)) == len(legal)
        for step in legal:
            assert parse_step(str(step)) == step
            assert step.is_chance == rules.chance_due(state)
            for moment in rules.apply(state, step).moments:
                assert describe(rules, moment)[-1:] in ("", ".", "!")


@seeded(90)
@given(any_rules, seeds, st.integers(0, 60))
def test_a_record_replays_to_the_same_state_and_the_same_future(rules, seed, decisions):
    match = play(new_match(rules, seed), seed, decisions)
    reopened = open_record(json.loads(json.dumps(match.record())))
    assert reopened.states == match.states
    assert play(reopened, 1, 40).steps == play(match, 1, 40).steps
